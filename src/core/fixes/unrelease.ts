import { groupKey, UNRELEASED } from '../changelog/headings.ts';
import { parseChangelog, type Item, type Release } from '../changelog/parse.ts';
import { isUnreadable } from '../files.ts';
import { scanMarkdown, type Scan } from '../markdown/scan.ts';
import { editLines, type LineEdit } from '../text.ts';

/** The changelog with these of its items under Unreleased, each in its group. What they need there is made. */
export function moveToUnreleased(text: string, items: Item[]): string {
  const [scan, releases] = [scanMarkdown(text), releasesIn(text)];
  const moved = items.map((item) => ({
    lines: scan.lines.slice(item.line - 1, item.endLine),
    groups: item.groups.map((name) => ({ name, line: scan.lines[groupLine(scan, item, name)] ?? name })),
  }));
  let result = editLines(text, removals(scan, releases, items));
  if (!releases.some(({ version }) => version === UNRELEASED)) result = withUnreleased(result, releases);
  return moved.reduce(withItem, result);
}

function releasesIn(text: string): Release[] {
  const changelog = parseChangelog({ path: '', text });
  return isUnreadable(changelog) ? [] : changelog.releases;
}

const isLabel = (line: string, name: string) => line.includes(name) && !/^\s*(?:[-*+]|\d+[.)])\s/.test(line);
const groupLine = ({ lines }: Scan, item: Item, name: string) =>
  lines.slice(0, item.line - 1).findLastIndex((line) => isLabel(line, name));

/** A group that is left empty goes too, and no two blank lines come together. */
function removals(scan: Scan, releases: Release[], items: Item[]): LineEdit[] {
  const going = new Set<number>();
  const leaving = new Set(items.map(({ line }) => line));
  for (const item of items) {
    for (let index = item.line - 1; index < item.endLine; index += 1) going.add(index);
    const staying = releases
      .find((release) => release.items.some(({ line }) => line === item.line))
      ?.items.filter(({ line }) => !leaving.has(line));
    for (const name of item.groups) {
      const index = groupLine(scan, item, name);
      const hasItems = staying?.some((other) => other.groups.includes(name) && groupLine(scan, other, name) === index);
      const next = scan.kinds.findIndex((kind, n) => n > index && kind !== 'blank');
      if (!hasItems && (going.has(next) || scan.kinds[next] === 'heading')) going.add(index);
    }
  }
  let [above, removed] = [-1, false];
  scan.kinds.forEach((kind, index) => {
    if (going.has(index)) removed = true;
    else if (removed && kind === 'blank' && scan.kinds[above] === 'blank')
      going.add(index === scan.kinds.length - 1 ? above : index);
    else [above, removed] = [index, false];
  });
  return [...going].map((start) => ({ start, end: start + 1, lines: [] }));
}

function withUnreleased(text: string, [first]: Release[]): string {
  const start = (first?.line ?? 1) - 1;
  const marks = /^#+/.exec(first?.source ?? '')?.[0] ?? '##';
  const heading = `${marks} ${/^#+ \[/.test(first?.source ?? '') ? '[Unreleased]' : 'Unreleased'}`;
  return editLines(text, [{ start, end: start, lines: [heading, ''] }]);
}

function withItem(
  text: string,
  { lines, groups }: { lines: string[]; groups: { name: string; line: string }[] },
): string {
  const [scan, releases] = [scanMarkdown(text), releasesIn(text)];
  const at = releases.findIndex(({ version }) => version === UNRELEASED);
  const section = releases[at];
  if (!section) throw new Error('A changelog has lost its Unreleased section.');
  const insert = (start: number, added: string[]) => {
    const gap = scan.kinds[start] === 'heading' ? [''] : [];
    return editLines(text, [{ start, end: start, lines: [...added, ...gap] }]);
  };
  const keyOf = (names: string[]) => names.map(groupKey).join('/');
  const sibling = section.items.findLast((item) => keyOf(item.groups) === keyOf(groups.map(({ name }) => name)));
  if (sibling) return insert(sibling.endLine, lines);

  const top = section.line + (scan.kinds[section.line] === 'rule' ? 1 : 0);
  if (groups.length === 0) return insert(top, ['', ...lines]);
  const level = scan.headings.find(({ index }) => index === section.line - 1)?.level ?? 2;
  const next = scan.headings.find((heading) => heading.index >= top && heading.level <= level)?.index;
  let end = Math.min(next ?? Infinity, (releases[at + 1]?.line ?? Infinity) - 1, scan.lines.length);
  const wanted = groups.length === 1 ? keyOf(groups.map(({ name }) => name)) : null;
  const empty = scan.headings.find(({ index, text: name }) => index >= top && index < end && groupKey(name) === wanted);
  if (empty) return insert(empty.index + (empty.underlined ? 2 : 1), ['', ...lines]);

  while (end > top && /^\s*$|^[-*_ ]{3,}$|^\[[^\]]+\]:/.test(scan.lines[end - 1] ?? '')) end -= 1;
  const headings = groups.flatMap(({ line }, n) => ['', line.replace(/^#+/, '#'.repeat(level + 1 + n))]);
  return insert(end, [...headings, '', ...lines]);
}
