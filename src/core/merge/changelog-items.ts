import { itemsBeyond, itemsOf } from '../changelog/change.ts';
import { groupKey, UNRELEASED } from '../changelog/headings.ts';
import { parseChangelog, type Item, type Release } from '../changelog/parse.ts';
import { commonEnds, groupBy } from '../collections.ts';
import { isUnreadable } from '../files.ts';
import { scanMarkdown } from '../markdown/scan.ts';
import { editLines, splitLines, type LineEdit } from '../text.ts';

/** An item on its way to another place, with the lines that open its groups, outermost first. */
export interface LiftedItem {
  lines: string[];
  groups: { key: string; lines: string[] }[];
}

function releasesIn(text: string): Release[] {
  const changelog = parseChangelog({ path: '', text });
  return isUnreadable(changelog) ? [] : changelog.releases;
}

const UNDERLINE = /^ {0,3}(?:=+|-{2,}) *$/;
const isBlank = (line = '') => line.trim() === '';
const headingAt = (lines: string[], index: number) =>
  lines.slice(index, index + (UNDERLINE.test(lines[index + 1] ?? '') ? 2 : 1));

/** The line indexes of the Unreleased section, up to the next release. */
function unreleasedIn(text: string): { start: number; end: number; items: Item[] } | undefined {
  const releases = releasesIn(text);
  const index = releases.findIndex(({ version }) => version === UNRELEASED);
  const [section, next] = [releases[index], releases[index + 1]];
  return (
    section && { start: section.line - 1, end: next ? next.line - 1 : splitLines(text).length, items: section.items }
  );
}

export function liftItems(text: string, items: Item[]): LiftedItem[] {
  const lines = splitLines(text);
  return items.map(({ line, endLine, groups }) => ({
    lines: lines.slice(line - 1, endLine),
    groups: groups.map((name) => {
      const key = groupKey(name);
      const index = lines.findLastIndex((above, n) => n < line - 1 && above.includes(name) && groupKey(above) === key);
      return { key, lines: index < 0 ? [`### ${name}`] : headingAt(lines, index) };
    }),
  }));
}

export const withoutItems = (text: string, items: Item[]): string =>
  editLines(
    text,
    items.map(({ line, endLine }) => ({ start: line - 1, end: endLine, lines: [] })),
  );

/** The changelog with more items in its Unreleased section, each at the end of its group. What is missing is made. */
export function withUnreleasedItems(text: string, items: LiftedItem[], heading?: string[]): string {
  if (items.length === 0) return text;
  let result = unreleasedIn(text) ? text : withUnreleased(text, heading);
  for (const together of groupBy(items, ({ groups }) => groups.map(({ key }) => key).join('/')).values()) {
    const lines = together.flatMap((item) => item.lines);
    result = editLines(result, [placeInGroup(result, { lines, groups: together[0]?.groups ?? [] })]);
  }
  return result;
}

/** New lines, set off by a blank line from those around them. */
function asBlock(lines: string[], start: number, end: number, block: string[]): LineEdit {
  const gapAt = (index: number) => (isBlank(lines[index]) ? [] : ['']);
  return { start, end, lines: [...gapAt(start - 1), ...block, ...gapAt(end)] };
}

function withUnreleased(text: string, heading?: string[]): string {
  const [lines, [newest]] = [splitLines(text), releasesIn(text)];
  const start = newest ? newest.line - 1 : lines.findLastIndex((line) => !isBlank(line)) + 1;
  const marks = /^#+/.exec(newest?.source ?? '')?.[0] ?? '##';
  return editLines(text, [asBlock(lines, start, start, heading ?? [`${marks} ${UNRELEASED}`])]);
}

function placeInGroup(text: string, { lines: added, groups }: LiftedItem): LineEdit {
  const { lines, headings, items: bullets } = scanMarkdown(text);
  const { start, end, items } = unreleasedIn(text) ?? { start: 0, end: 0, items: [] };
  const keys = groups.map(({ key }) => key);
  const shared = (item: Item) => commonEnds(item.groups.map(groupKey), keys).start;
  const sibling = items.findLast((item) => item.groups.length === keys.length && shared(item) === keys.length);
  if (sibling) return { start: sibling.endLine, end: sibling.endLine, lines: added };

  // The innermost of its groups that the section has, or else the section itself.
  let [opening, closing, depth] = [start, end, 0];
  for (const key of keys) {
    const index = lines.findIndex(
      (line, n) => n > opening && n < closing && !bullets.includes(n) && groupKey(line) === key,
    );
    if (index < 0) break;
    const level = headings.find((heading) => heading.index === index)?.level ?? Infinity;
    const next = headings.find((heading) => heading.index > index && heading.level <= level);
    [opening, closing, depth] = [index, Math.min(closing, next?.index ?? closing), depth + 1];
  }
  const block = [...groups.slice(depth).flatMap((group) => [...group.lines, '']), ...added];
  const last = depth < keys.length ? items.findLast((item) => shared(item) >= depth) : undefined;
  if (last) return asBlock(lines, last.endLine, last.endLine, block);
  const below = opening + headingAt(lines, opening).length;
  const first = lines.findIndex((line, n) => n >= below && !isBlank(line));
  // A bullet that is no item is a template's "Nothing yet".
  const isPlaceholder = first < end && bullets.includes(first) && !items.some(({ line }) => line - 1 === first);
  return isPlaceholder ? asBlock(lines, first, first + 1, block) : asBlock(lines, below, below, block);
}

/**
 * Parts one side of a merge into the Unreleased items that it added, and its text without them, which git can merge
 * with the other side. Null where the side cut a release, or wrote more than items in that section.
 */
export function splitOffNewItems(ancestor: string, side: string, other: string) {
  const [old, now] = [unreleasedIn(ancestor), unreleasedIn(side)];
  const cutsRelease = (text: string) => {
    const known = new Set([UNRELEASED, ...releasesIn(ancestor).map(({ version }) => version)]);
    return releasesIn(text).some(({ version }) => !known.has(version));
  };
  if (!now || cutsRelease(side)) return null;
  const [added, removed] = [itemsBeyond(now.items, old?.items ?? []), itemsBeyond(old?.items ?? [], now.items)];
  // Taking such an item out would edit the other side's release.
  if (removed.length > 0 && cutsRelease(other)) return null;

  const kept = withoutItems(ancestor, removed);
  const [lines, before] = [splitLines(side), unreleasedIn(kept)];
  const section = before ? splitLines(kept).slice(before.start, before.end) : [];
  const heading = headingAt(lines, now.start);
  const lifted = liftItems(side, added).flatMap((item) => [
    ...item.groups.flatMap((group) => group.lines),
    ...item.lines,
  ]);
  const accounted = new Set([...section, ...lifted, ...(old ? [] : heading)].map((line) => line.trim()));
  if (lines.slice(now.start, now.end).some((line) => !isBlank(line) && !accounted.has(line.trim()))) return null;

  // After a squash merge, the other side has some of them already.
  const theirs = itemsBeyond(itemsOf(releasesIn(other)), itemsOf(releasesIn(ancestor)));
  if (now.end === lines.length && section.at(-1) === '') section.pop();
  const rest = editLines(side, [{ start: now.start, end: now.end, lines: section }]);
  const otherLines = new Set(splitLines(other));
  const isShared = splitLines(rest).every((line) => otherLines.has(line));
  return { rest, isShared, heading, items: liftItems(side, itemsBeyond(added, theirs)) };
}
