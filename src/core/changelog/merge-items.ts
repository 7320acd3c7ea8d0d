import { itemsBeyond, itemsOf } from './change.ts';
import { groupKey } from './groups.ts';
import { UNRELEASED } from './headings.ts';
import { parseChangelog, type Item, type Release } from './parse.ts';
import { commonEnds, groupBy } from '../text/collections.ts';
import { isUnreadable } from '../files/files.ts';
import { scanMarkdown } from '../markdown/scan.ts';
import { editLines, oneLine, splitLines, type LineEdit } from '../text/strings.ts';

/** An item on its way to another place, with the lines that open its groups, outermost first. */
interface LiftedItem {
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

/**
 * The changelog with more items in its Unreleased section, each at the end of its group. What is missing is made.
 * `model` is that section where the items come from: it gives the heading, and tells whether a placeholder stays.
 */
export function withUnreleasedItems(text: string, items: LiftedItem[], model?: string[]): string {
  if (items.length === 0) return text;
  let result = unreleasedIn(text) ? text : withUnreleased(text, model && headingAt(model, 0));
  for (const together of groupBy(items, ({ groups }) => groups.map(({ key }) => key).join('/')).values()) {
    const lines = together.flatMap((item) => item.lines);
    result = editLines(result, [placeInGroup(result, { lines, groups: together[0]?.groups ?? [] }, model)]);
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

function placeInGroup(text: string, { lines: added, groups }: LiftedItem, model: string[] = []): LineEdit {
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
  if (!isPlaceholder) return asBlock(lines, below, below, block);
  return asBlock(lines, first, first + 1, model.includes(lines[first] ?? '') ? [...block, lines[first] ?? ''] : block);
}

/** What one side of a merge did to the items of the Unreleased section. A reworded or moved item is in both lists. */
interface ItemChanges {
  added: LiftedItem[];
  removed: Item[];
  /** The side's text without these changes, which git can merge with the other side. */
  rest: string;
  /** The side's own Unreleased section. */
  section: string[];
}

/** Null where the side cut a release, wrote more than items in that section, or changed an item that the other did too. */
export function itemChanges(ancestor: string, side: string, other: string): ItemChanges | null {
  const [old, now, oldReleases] = [unreleasedIn(ancestor), unreleasedIn(side), releasesIn(ancestor)];
  const oldVersions = new Set([UNRELEASED, ...oldReleases.map(({ version }) => version)]);
  if (!now || releasesIn(side).some(({ version }) => !oldVersions.has(version))) return null;
  const [lines, oldLines] = [splitLines(side), splitLines(ancestor)];
  const [before, after] = [asWritten(oldLines, old?.items ?? []), asWritten(lines, now.items)];
  const added = itemsBeyond(after, before).flatMap(({ line }) => now.items.find((item) => item.line === line) ?? []);
  const removed = itemsBeyond(before, after).flatMap(({ line }) => old?.items.find((item) => item.line === line) ?? []);

  const [section, oldSection] = [lines.slice(now.start, now.end), old ? oldLines.slice(old.start, old.end) : []];
  const ofItems = liftItems(side, added).flatMap((item) => [...item.groups.flatMap((one) => one.lines), ...item.lines]);
  const known = new Set([...oldSection, ...ofItems, ...(old ? [] : headingAt(section, 0))].map(oneLine));
  if (section.some((line) => !isBlank(line) && !known.has(oneLine(line)))) return null;

  // After a squash merge, the other side has made some of these changes already.
  const othersItems = itemsOf(releasesIn(other));
  const fresh = itemsBeyond(added, itemsBeyond(othersItems, itemsOf(oldReleases)));
  const outOfReach = itemsBeyond(removed, unreleasedIn(other)?.items ?? []);
  const isReleased = itemsBeyond(outOfReach, othersItems).length < outOfReach.length;
  const isRewordedTwice = (item: Item) => {
    const versions = added.filter((version) => resembles(item, version));
    return versions.length > 0 && versions.every((version) => fresh.includes(version));
  };
  if (isReleased || outOfReach.some(isRewordedTwice)) return null;

  if (now.end === lines.length && oldSection.at(-1) === '') oldSection.pop();
  const rest = editLines(side, [{ start: now.start, end: now.end, lines: oldSection }]);
  return { added: liftItems(side, fresh), removed, rest, section };
}

/** Items that are twins only where their groups and their whole text are the same. */
const asWritten = (lines: string[], items: Item[]) =>
  items.map((item) => ({
    ...item,
    words: oneLine([...item.groups.map(groupKey), ...lines.slice(item.line - 1, item.endLine)].join(' ')),
  }));

function resembles(item: Item, other: Item): boolean {
  const [words, others] = [item.words.split(' '), new Set(other.words.split(' '))];
  return words.filter((word) => others.has(word)).length * 2 > words.length;
}

export function withItemChanges(text: string, { added, removed, section }: ItemChanges): string {
  const items = unreleasedIn(text)?.items ?? [];
  const staying = new Set(itemsBeyond(items, removed));
  const edits = items.flatMap((item) =>
    staying.has(item) ? [] : { start: item.line - 1, end: item.endLine, lines: [] },
  );
  return withUnreleasedItems(editLines(text, edits), added, section);
}

/** Whether two texts have the same items unreleased, in whatever order. */
export function sameUnreleased(a: string, b: string): boolean {
  const [own = [], others = []] = [unreleasedIn(a)?.items, unreleasedIn(b)?.items];
  return own.length === others.length && itemsBeyond(own, others).length === 0;
}
