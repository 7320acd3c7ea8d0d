import { hasDate } from '../text/dates.ts';
import type { TextFile, UnreadableFile } from '../files/files.ts';
import { tooDeepFile, scanMarkdown, type Heading, type Scan } from '../markdown/scan.ts';
import { wordsOf } from '../text/strings.ts';
import { isUsualGroup } from './groups.ts';
import { plainHeading, UNRELEASED, versionOfHeading } from './headings.ts';

/** An item or a paragraph. */
export interface Passage {
  line: number;
  /** Its first line. */
  source: string;
  /** Its lines as one. */
  prose: string;
  /** Its words, so that layout makes no difference. */
  words: string;
}

export interface Item extends Passage {
  /** Its last line that is not blank, with all that is nested in it. */
  endLine: number;
  /** The headings between the release and the item, outermost first. */
  groups: string[];
}

export interface Release {
  /** Without a `v`, or `UNRELEASED` under whatever name the file has for that. */
  version: string;
  dated: boolean;
  line: number;
  source: string;
  items: Item[];
  /** Its paragraphs, such as a warning of a breaking change. */
  notices: Passage[];
}

export interface Changelog {
  path: string;
  releases: Release[];
}

/** What templates leave in a group until it has an item. */
const PLACEHOLDER =
  /^(?:n a|tbd|todo|(?:none|nothing|no (?:unreleased )?changes)(?: here)?(?: yet)?|your contribution here|(?:belum|tidak) ada)$/;
const SLOT_TO_FILL = /^[-*+] +\\?\[(?:\p{L}{1,30} ){3}[^\]]{0,200}\]\s*$/u;
const BOLD_LINE = /^(\*\*|__)([^*_]{1,80})\1:?\s*$/;
const LABEL_LINE = /^()(\p{L}[\p{L}&/-]{0,30}(?: [\p{L}&/-]{1,30}){0,2}):\s*$/u;
/** Part of an item, a link's definition or markup. */
const NO_NOTICE = /^(?:\s|\[[^\]]*\]:|<)/;
const NOTICE_WORDS = 4;
/** Below every level of heading. */
const LABEL_LEVEL = 7;

export function parseChangelog({ path, text }: TextFile): Changelog | UnreadableFile {
  const scan = scanMarkdown(text);
  if (scan.tooDeep !== null) return tooDeepFile(path, scan.tooDeep);
  const headings = new Map(scan.headings.map((heading) => [heading.index, heading]));
  const { versions, topLevel } = findSections(scan);
  const itemStarts = new Set(scan.items);
  const releases: Release[] = [];
  let current: Heading | undefined;
  let groups: { level: number; name: string }[] = [];
  const enterGroup = (level: number, name: string) =>
    (groups = [...groups.filter((group) => group.level < level), { level, name }]);

  scan.lines.forEach((source, index) => {
    const heading = headings.get(index);
    const version = heading && versions.get(heading);
    if (heading && version) {
      const above = releases.at(-1);
      // `## 2.0` with nothing but `### 2.0.1` below it names a series, and no release.
      if (above && current && current.level < heading.level && isSeriesOf(above, version)) releases.pop();
      releases.push({
        version,
        dated: isDated(scan, heading, version),
        line: index + 1,
        source,
        items: [],
        notices: [],
      });
      [current, groups] = [heading, []];
    } else if (heading && current) {
      if (heading.level > topLevel || isUsualGroup(heading.text)) enterGroup(heading.level, heading.text);
      else current = undefined;
    } else if (current && itemStarts.has(index)) {
      const passage = passageAt(scan, index, itemStarts);
      if (!passage.words || PLACEHOLDER.test(passage.words) || SLOT_TO_FILL.test(source)) return;
      const endLine = itemEnd(scan, index, itemStarts);
      releases.at(-1)?.items.push({ ...passage, endLine, groups: groups.map(({ name }) => name) });
    } else if (current && scan.kinds[index] === 'text') {
      const name = (BOLD_LINE.exec(source) ?? (scan.kinds[index - 1] === 'text' ? null : LABEL_LINE.exec(source)))?.[2];
      if (name) enterGroup(LABEL_LEVEL, name);
      else if (scan.kinds[index - 1] !== 'text' && !NO_NOTICE.test(source)) {
        const passage = passageAt(scan, index, itemStarts);
        if (isNotice(passage)) releases.at(-1)?.notices.push(passage);
      }
    }
  });
  return { path, releases };
}

/** The headings that open a release or the unreleased section, and the level of the outermost. */
function findSections(scan: Scan): { versions: Map<Heading, string>; topLevel: number } {
  const versions = new Map<Heading, string>();
  let current: { level: number; version: string } | undefined;
  let [topLevel, first] = [Infinity, true];
  for (const heading of scan.headings) {
    const { level, text } = heading;
    const within = current && level > current.level ? current.version : undefined;
    const mayOpen = level <= 3 || (level === 4 && (current?.level ?? 3) >= 3);
    const version = mayOpen ? versionOfHeading(text, { within, first, below: remarkBelow(scan, heading) }) : null;
    if (version) {
      versions.set(heading, version);
      [current, topLevel] = [{ level, version }, Math.min(topLevel, level)];
      first &&= version === UNRELEASED;
    } else if (level <= topLevel && !isUsualGroup(text)) current = undefined;
  }
  return { versions, topLevel };
}

const isSeriesOf = ({ version, dated, items }: Release, patch: string) =>
  !dated && items.length === 0 && patch.startsWith(`${version.replace(/\.x$/, '')}.`);

/** A short line of text right below a heading, where a date may stand, or the word Unreleased. */
function remarkBelow({ lines }: Scan, { index, underlined }: Heading): string {
  const start = index + (underlined ? 2 : 1);
  const below = lines.slice(start, start + 2).find((line) => line.trim()) ?? '';
  return below.length < 80 && !/^\s*(?:#|[-*+]\s)/.test(below) ? below : '';
}

function isDated(scan: Scan, heading: Heading, version: string): boolean {
  const text = plainHeading(heading.text);
  const isCalendarVersion = /^\d{4}\D/.test(version);
  const rest = isCalendarVersion ? text : text.replace(version, '');
  return hasDate(rest) || hasDate(remarkBelow(scan, heading));
}

/** A date, a link to the commits or a stand-in for notes to come tells the reader nothing to heed. */
const isNotice = ({ prose, words }: Passage) =>
  !PLACEHOLDER.test(words) &&
  !words.startsWith('unreleased') &&
  wordsOf(prose.replace(/\S*:\/\/\S*|\d+/g, '')).length >= NOTICE_WORDS;

function passageAt({ lines, kinds }: Scan, start: number, itemStarts: Set<number>): Passage {
  let end = start + 1;
  while (kinds[end] === 'text' && !itemStarts.has(end)) end += 1;
  const prose = (kinds[start] === 'hidden' ? '' : lines.slice(start, end).join(' ')).replace(/^\s*\d+[.)]/, '');
  return { line: start + 1, source: lines[start] ?? '', prose, words: wordsOf(prose).join(' ') };
}

/** An item runs on over indented lines, and over text that follows its own without a blank line. */
function itemEnd({ lines, kinds }: Scan, start: number, itemStarts: Set<number>): number {
  let last = start;
  for (let index = start + 1; index < lines.length && !itemStarts.has(index); index += 1) {
    if (!lines[index]?.trim()) continue;
    const continues = kinds[index] === 'text' && kinds[index - 1] === 'text';
    if (kinds[index] === 'heading' || (!continues && !/^\s/.test(lines[index] ?? ''))) break;
    last = index;
  }
  return last + 1;
}

export const countReleases = (changelog: Changelog): number =>
  changelog.releases.filter(({ version }) => version !== UNRELEASED).length;
