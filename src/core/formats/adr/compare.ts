import { diffArrays } from 'diff';
import { groupBy } from '../../text/collections.ts';
import { differenceOf, type Difference } from '../../logs/difference.ts';
import { hasEnded, partOffset, type Entry } from '../../logs/entry.ts';
import { changedHunks, type Hunk } from '../../markdown/changes.ts';
import { answeredFromNow } from '../../markdown/fenced-code.ts';
import { leavesWrapperOpen } from '../../markdown/wrappers.ts';
import { remembering } from '../../text/remember.ts';
import { oneLine } from '../../text/strings.ts';
import type { DifferenceOptions } from '../format.ts';
import { overwritten, type Prose } from '../foreign/overwritten.ts';
import {
  besideStatus,
  freeSpans,
  frozenLines,
  hasAllOf,
  openingWords,
  type FrozenLine,
  type Reading,
} from './frozen.ts';
import { indentOf, scanRecord, withCellsMarked } from './markup.ts';
import { resolvePath } from './names.ts';
import { isStatusSection, lineAt, type Outline, type Span } from './outline.ts';
import { readRecord } from './parse.ts';
import { withSameTargets, wordyLinks } from './references.ts';
import { isRecord, type RecordEntry } from './record.ts';
import { sameYaml } from '../../text/front-matter.ts';
import { pastHeading } from '../../markdown/scan.ts';
import { posix } from 'node:path';

/** The keys that decide a record's status and its review do not come in as an afterthought. */
const GOVERNING_KEY = /^(?:$|status|review|revisit|cancel|tinjau|batal|watch|pantau)/;

/** Where the frozen words of a record differ. */
export function recordDifference(before: Entry, after: Entry, { entries }: DifferenceOptions = {}): Difference | null {
  if (!isRecord(before) || !isRecord(after)) return { before: before.heading, after: after.heading, offset: 0 };
  if (before.text === after.text && before.record.markup === after.record.markup) return null;
  const [oldText, newText] = withSameTargets(before.text, after.text, (target) => {
    const path = resolvePath(posix.dirname(after.path), target) ?? '';
    return entries?.find((entry) => [path, `${path.replace(/\.html$/, '')}.md`].includes(entry.path))?.path;
  });
  const titlesOf = (number: number) =>
    (entries ?? [])
      .filter(isRecord)
      .flatMap(({ record, title }) => (Number(record.digits) === number ? [title, record.slug] : []));
  const wordy = entries ? wordyLinks(after.text, titlesOf).filter((words) => !before.text.includes(words)) : [];
  const facts = [before, after].map(({ path, record, settings, status, heading }) => [
    path,
    record,
    settings,
    status,
    heading,
  ]);
  const key = `${JSON.stringify([facts, wordy, oldText.length])}${oldText}${newText}`;
  const compare = () => {
    const prose: Prose = {
      scan: (text) => scanRecord(after.record.markup, text),
      hunks: (old, now) => frozenHunks({ ...before, text: old }, { ...after, text: now }, wordy),
    };
    const hunks = overwritten({ entry: before, text: oldText }, { entry: after, text: newText }, prose);
    return differenceOf([...hunks, ...numberHunks(before, after)]);
  };
  return compared(key, compare, answeredFromNow());
}

/** Matching, the rules and the search of history all ask about the same two versions. */
const compared = remembering<Difference | null>(10_000_000);

/** The number may leave the title, or follow the file's. */
function numberHunks(before: RecordEntry, after: RecordEntry): Hunk[] {
  const number = after.record.numberInTitle;
  const isOwn = number === null || number === before.record.numberInTitle || number === Number(after.record.digits);
  return isOwn ? [] : [{ before: before.heading, after: after.heading, line: partOffset(after, 'heading') }];
}

/** `wordy` are the words of new links, which are free only in the change that ends the record. */
function frozenHunks(before: RecordEntry, after: RecordEntry, wordy: string[]): Hunk[] {
  const statuses = before.settings?.statuses;
  const [old, now] = [readRecord(before.text, before.record, statuses), readRecord(after.text, after.record, statuses)];
  const ends = hasEnded(after) && before.status !== after.status;
  const [oldReasons, newReasons] = ends ? reasonSpans(old, now) : [[], []];
  const saysMore = ({ from, to }: Span) => !ends && wordy.some((words) => after.text.slice(from, to).includes(words));
  const was = frozenParts(old.outline, [...freeSpans(old), ...oldReasons]);
  const is = frozenParts(now.outline, [...freeSpans(now).filter((span) => !saysMore(span)), ...newReasons]);
  const inMarkdown = old.name.markup === 'markdown' && now.name.markup === 'markdown';
  const inBody = (inMarkdown ? markdownHunks : plainHunks)(was.body, is.body);
  return [...keyHunks(was.keys, is.keys, ends), ...inBody.filter((hunk) => !(ends && isReason(hunk, now)))];
}

/** The change that ends a record may say why beside its status, if what stood there stays. */
function reasonSpans(old: Reading, now: Reading): [Span[], Span[]] {
  const words = ({ outline }: Reading, span?: Span) => outline.text.slice(span?.from ?? 0, span?.to ?? 0);
  const earlier = besideStatus(old);
  const kept = besideStatus(now)
    .map((span, n) => [earlier[n], span] as const)
    .filter(([was, is]) => hasAllOf(words(now, is), words(old, was)));
  return [
    [...openingWords(old), ...kept.flatMap(([was]) => was ?? [])],
    [...openingWords(now), ...kept.map(([, is]) => is)],
  ];
}

/** Or in new paragraphs: in the Status section, in the head, or straight below the title or the status. */
function isReason({ before, after, line }: Hunk, { outline, places }: Reading): boolean {
  if (before !== '' || /^\s{0,3}#/m.test(after) || leavesWrapperOpen(after)) return false;
  const { sections, bodyStart, title, frontMatter, lines } = outline;
  const inSection = sections.find(isStatusSection)?.blocks.some(({ start, end }) => start <= line && line < end);
  if (inSection || (line < bodyStart && bodyStart < lines.length)) return true;
  const anchors = places.map(({ deciding }) => lineAt(outline, deciding.to) + 1);
  return [title ? pastHeading(title) : frontMatter, ...anchors].some(
    (anchor) => anchor <= line && lines.slice(anchor, line).every((between) => between.trim() === ''),
  );
}

/** A key of the front matter with its value, or a line there that belongs to no key. */
interface Key {
  name: string;
  text: string;
  line: number;
}

function frozenParts(outline: Outline, free: Span[]): { keys: Key[]; body: FrozenLine[] } {
  const { frontMatter, properties, offsets } = outline;
  const lines = frozenLines(outline, free);
  const keyAt = ({ index }: FrozenLine) =>
    properties.find(({ line, to }) => line <= index && (offsets[index] ?? 0) <= to);
  const inFront = lines.filter(({ index, text }) => index > 0 && index < frontMatter - 1 && text.trim() !== '');
  const keys = [...groupBy(inFront, keyAt)].map(([key, own]) => ({
    name: key?.name ?? '',
    text: own.map(({ text }) => text).join('\n'),
    line: own[0]?.index ?? 0,
  }));
  return { keys, body: lines.filter(({ index }) => index >= frontMatter) };
}

/** The front matter is compared key by key, so their order is layout. */
function keyHunks(before: Key[], after: Key[], ends: boolean): Hunk[] {
  const [old, now] = [groupBy(before, ({ name }) => name), groupBy(after, ({ name }) => name)];
  return [...new Set([...old.keys(), ...now.keys()])].flatMap((name) => {
    const [was = '', is = ''] = [old, now].map((keys) =>
      keys
        .get(name)
        ?.map(({ text }) => text)
        .join('\n'),
    );
    const isSame = sameYaml(was, is) || (was === '' && ends && /reason|alasan/.test(name));
    const isAmendment = was === '' && !GOVERNING_KEY.test(name);
    return isSame ? [] : { before: was, after: is, line: now.get(name)?.[0]?.line ?? 0, isAmendment };
  });
}

/** How many of the indents that are still open are smaller. It keeps `open` up to date. */
function depthOf(indent: number, open: number[]): number {
  while ((open.at(-1) ?? -1) >= indent) open.pop();
  return open.push(indent) - 1;
}

function markdownHunks(before: FrozenLine[], after: FrozenLine[]): Hunk[] {
  const [was = '', is = ''] = [before, after].map((lines) => lines.map(({ text }) => text).join('\n'));
  return changedHunks(was, is).map((hunk) => ({ ...hunk, line: (after[hunk.line] ?? after.at(-1))?.index ?? 0 }));
}

/** Past this many changed paragraphs, aligning them takes long, and the whole counts as one change. */
const MAX_ALIGNED = 400;

/** In reStructuredText and AsciiDoc, only wrapping, the width of an indent, bullets and underlines are layout. */
function plainHunks(before: FrozenLine[], after: FrozenLine[]): Hunk[] {
  const [old, now] = [plainBlocks(before), plainBlocks(after)];
  const comparator = (a: PlainBlock, b: PlainBlock) => a.text === b.text && a.depth === b.depth;
  const steps = diffArrays(old, now, { comparator, maxEditLength: MAX_ALIGNED }) ?? [
    { removed: true, added: false, value: old },
    { removed: false, added: true, value: now },
  ];
  const hunks: Hunk[] = [];
  let [open, at] = [false, 0];
  for (const { added, removed, value } of steps) {
    if ((added || removed) && !open) hunks.push({ before: '', after: '', line: (now[at] ?? now.at(-1))?.line ?? 0 });
    open = added || removed;
    const hunk = hunks.at(-1);
    if (hunk && open) hunk[added ? 'after' : 'before'] = value.map(({ text }) => text).join('\n\n');
    if (!removed) at += value.length;
  }
  return hunks;
}

interface PlainBlock {
  text: string;
  depth: number;
  line: number;
}

/** How AsciiDoc names the language of a listing. */
const SOURCE_MARK = /^\[(?:source|(?:source)?, ?[\w+#-]+)\]\s*$/;
const PLAIN_ITEM = /^\s*(?:[-*+•.]+|\d+[.)]|#\.|h?\||:[\w -]+:)(?:\s|$)/;

function plainBlocks(typed: FrozenLine[]): PlainBlock[] {
  const lines = withCellsMarked(typed);
  const runs: [FrozenLine, ...FrozenLine[]][] = [];
  lines.forEach((line, n) => {
    if (line.kind === 'blank' || line.kind === 'rule' || (line.kind === 'text' && SOURCE_MARK.test(line.text))) return;
    const [run, above] = [runs.at(-1), lines[n - 1]];
    const startsItem = line.kind === 'text' && PLAIN_ITEM.test(line.text) && PLAIN_ITEM.test(run?.[0].text ?? '');
    if (run && above?.kind === line.kind && !line.level && !above.level && !startsItem) run.push(line);
    else runs.push([line]);
  });
  const indents: number[] = [];
  return runs.map((run) => {
    const [{ text: first, kind, level, index: line }] = run;
    const texts = run.map(({ text }) => text.replaceAll('\t', '        ').trimEnd());
    const margin = texts.reduce((least, text) => (text ? Math.min(least, indentOf(text)) : least), Infinity);
    const words = oneLine(texts.join(' '))
      .replace(/^[-*+•] /, '- ')
      .replace(/^\.\. (?:code|code-block|sourcecode)::(?: [\w+#-]+)?$/, '::')
      .replace(/ ?\| ?/g, '|');
    const text = level
      ? `${'#'.repeat(level)} ${words.replace(/^[=#]+ /, '')}`
      : kind === 'fence'
        ? texts.map((one) => one.slice(margin)).join('\n')
        : words;
    return { text: text.normalize('NFC'), depth: depthOf(level ? 0 : Math.max(indentOf(first), 0), indents), line };
  });
}
