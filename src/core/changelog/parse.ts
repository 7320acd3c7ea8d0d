import { hasDate } from '../dates.ts';
import type { TextFile, UnreadableFile } from '../files.ts';
import { unescapeMarkdown } from '../markdown/escapes.ts';
import { tooDeepFile, scanMarkdown, type Heading, type Scan } from '../markdown/scan.ts';
import { oneLine, plainHyphens, wordsOf } from '../text.ts';

export const UNRELEASED = 'Unreleased';

export interface Item {
  line: number;
  source: string;
  /** The item's words, so that layout makes no difference. */
  words: string;
  /** The headings between the release and the item, outermost first. */
  groups: string[];
}

export interface Release {
  /** Without a `v`, or `UNRELEASED`. */
  version: string;
  dated: boolean;
  line: number;
  source: string;
  items: Item[];
}

export interface Changelog {
  path: string;
  releases: Release[];
}

const NUMBER = String.raw`\d+(?:\.[\dx]+)+(?:[-+.]?[a-z\d]+(?:[-+.][a-z\d]+){0,8})?`;
const STARTS_WITH_VERSION = new RegExp(String.raw`^(?:v\.? ?)?(${NUMBER})`);
const NAME_THEN_VERSION = new RegExp(String.raw`^(\S{1,100}?)[ @/-]v?(${NUMBER})`);
const OTHER_VERSIONS = [
  new RegExp(String.raw`^\d{4}-\d\d-\d\d\W+(?:version |v)?(${NUMBER})`),
  /^(\d{4}-\d\d-\d\d)/,
  /^(?:v|version |versi |release )(\d+)\b/,
  /^(\d+) (?:- |\()/,
];
const NO_PACKAGE_NAME = /^(?:version|versi|release|rilis)$/;
const USUAL_GROUP = /^(?:added|changed|deprecated|removed|fixed|security)$/;
/** What templates leave in a group until it has an item. */
const PLACEHOLDER =
  /^(?:n a|tbd|todo|(?:none|nothing|no (?:unreleased )?changes)(?: here)?(?: yet)?|(?:belum|tidak) ada)$/;
const BOLD_LINE = /^(\*\*|__)([^*_]{1,80})\1:?\s*$/;

/** Makes `Bug Fixes:`, `🐛 bug fixes` and `:bug: [Bug fixes](#bugs)` one group. */
export const groupKey = (name: string): string => wordsOf(name.replace(/:\w{1,40}:|\]\([^)\s]*\)?/g, ' ')).join(' ');

/** A heading's text without its links' targets and its marks. */
const readable = (heading: string) =>
  oneLine(plainHyphens(unescapeMarkdown(heading.slice(0, 1000))).replace(/\]\([^)\s]*\)?|<[^>]*>|[[\]*`]/g, ' '))
    .replace(/^[^\p{L}\p{N}]+/u, '')
    .toLowerCase();

function versionIn(heading: Heading, current: Heading | undefined): string | null {
  const text = readable(heading.text);
  // Under a release, a deeper heading is a group unless it plainly is a version, as some tools write patches.
  const mayBeGroup = current !== undefined && heading.level > current.level;
  if (/\b(?:unreleased|belum dirilis)\b/.test(text) && (!mayBeGroup || /^\w+$/.test(text))) return UNRELEASED;
  const plain = STARTS_WITH_VERSION.exec(text)?.[1];
  if (plain) return !mayBeGroup || text === plain || hasDate(heading.text) ? plain : null;
  if (mayBeGroup) return null;
  const other = OTHER_VERSIONS.map((form) => form.exec(text)?.[1]);
  const [, name, version] = NAME_THEN_VERSION.exec(text) ?? [];
  const named = name && version && (NO_PACKAGE_NAME.test(name) ? version : `${name} ${version}`);
  return other[0] ?? named ?? other.find(Boolean) ?? null;
}

export function parseChangelog({ path, text }: TextFile): Changelog | UnreadableFile {
  const scan = scanMarkdown(text);
  if (scan.tooDeep !== null) return tooDeepFile(path, scan.tooDeep);
  const headings = new Map(scan.headings.map((heading) => [heading.index, heading]));
  const itemStarts = new Set(scan.items);
  const releases: Release[] = [];
  let current: Heading | undefined;
  let groups: { level: number; name: string }[] = [];
  const enterGroup = (level: number, name: string) =>
    (groups = [...groups.filter((group) => group.level < level), { level, name }]);

  scan.lines.forEach((source, index) => {
    const heading = headings.get(index);
    const version = heading && heading.level <= 3 ? versionIn(heading, current) : null;
    if (heading && version) {
      releases.push({ version, dated: isDated(scan, heading, version), line: index + 1, source, items: [] });
      [current, groups] = [heading, []];
    } else if (heading && current) {
      if (heading.level > current.level || USUAL_GROUP.test(groupKey(heading.text)))
        enterGroup(heading.level, heading.text);
      else current = undefined;
    } else if (current && itemStarts.has(index)) {
      const words = itemWords(scan, index, itemStarts);
      if (words && !PLACEHOLDER.test(words))
        releases.at(-1)?.items.push({ line: index + 1, source, words, groups: groups.map(({ name }) => name) });
    } else if (current && scan.kinds[index] === 'text') {
      const name = BOLD_LINE.exec(source)?.[2];
      if (name) enterGroup(7, name);
    }
  });
  return { path, releases };
}

/** The date may stand in the heading, or on the line below it. */
function isDated({ lines }: Scan, { index, text, underlined }: Heading, version: string): boolean {
  const start = index + (underlined ? 2 : 1);
  const below = lines.slice(start, start + 2).find((line) => line.trim()) ?? '';
  const isDateLine = below.length < 80 && !/^\s*(?:#|[-*+]\s)/.test(below);
  const isCalendarVersion = /^\d{4}\D/.test(version);
  const rest = isCalendarVersion ? readable(text) : readable(text).replace(version, '');
  return hasDate(rest) || (isDateLine && hasDate(below));
}

function itemWords({ lines, kinds }: Scan, start: number, itemStarts: Set<number>): string {
  let end = start + 1;
  while (kinds[end] === 'text' && !itemStarts.has(end)) end += 1;
  const text = kinds[start] === 'hidden' ? '' : lines.slice(start, end).join(' ');
  return wordsOf(text.replace(/^\s*\d+[.)]/, '')).join(' ');
}

export const countReleases = (changelog: Changelog): number =>
  changelog.releases.filter(({ version }) => version !== UNRELEASED).length;
