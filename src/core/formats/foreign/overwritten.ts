import type { Entry } from '../../logs/entry.ts';
import { changedHunks, type Hunk } from '../../markdown/changes.ts';
import { withInlineLinks } from '../../markdown/references.ts';
import { scanMarkdown, type Scan } from '../../markdown/scan.ts';
import { losesWord } from '../../markdown/words.ts';
import { withoutAmendments } from './amendments.ts';
import { withPathsMoved } from './moved-paths.ts';
import { isRelationLine } from './status-line.ts';
import { withTicksOf } from './ticks.ts';

// The one comparison of all logs that Tinjau does not write itself. Each harmless edit is taken out of the two texts,
// and what then differs was overwritten. So a rewrite cannot hide beside one.

/** How a shape of log reads and compares its text. */
export interface Prose {
  scan: (text: string) => Scan;
  hunks: (before: string, after: string) => Hunk[];
}

/** An entry, and the text of it that is to be compared. */
export interface Version {
  entry: Pick<Entry, 'id' | 'path' | 'date' | 'settings'>;
  text: string;
}

/** Where the later version overwrites the earlier. A hunk may be marked as a move, or as an amendment that is not allowed. */
export function overwritten(
  before: Version,
  after: Version,
  { scan, hunks }: Prose = markdownOf(before.entry),
): Hunk[] {
  const changed = hunks(before.text, after.text);
  if (changed.length === 0) return [];
  const [earlier, later] = [withInlineLinks(before.text), withInlineLinks(after.text)];
  const { text: old, moves } = withPathsMoved(
    { text: earlier, path: before.entry.path },
    { text: later, path: after.entry.path },
    (mention) => changed.some((hunk) => hunk.before.includes(mention)),
  );
  const oldScan = scan(old);
  const against = (now: string) => {
    const ticked = withTicksOf(oldScan, now);
    return ticked === earlier && now === later ? changed : hunks(ticked, now);
  };
  const edits = against(later);
  const mayAmend = before.entry.settings?.amendments;
  if (edits.length === 0 || (!mayAmend && edits.some((hunk) => losesWord(hunk.before, hunk.after))))
    return [...moves, ...edits];
  const lines = withoutAmendments(oldScan, scan(later), before.entry.date);
  const kept = lines.flatMap((line, index) => line?.split('\n').map((text) => ({ text, index })) ?? []);
  const unamended = kept.map(({ text }) => text).join('\n');
  const rest = (unamended === later ? edits : against(unamended)).map((hunk) => ({
    ...hunk,
    line: kept[hunk.line]?.index ?? hunk.line,
  }));

  const rewrites = rest.filter(({ isAmendment }) => !isAmendment);
  if (!mayAmend)
    return [...moves, ...(rewrites.length > 0 ? edits : edits.map((hunk) => ({ ...hunk, isAmendment: true })))];
  // An old amendment that was edited must not be quoted as if it were gone.
  const replaced = edits.filter((hunk) => hunk.before);
  return [...moves, ...(rewrites.some((hunk) => hunk.before) && replaced.length > 0 ? replaced : rewrites)];
}

const markdownOf = ({ id }: Version['entry']): Prose => ({
  scan: scanMarkdown,
  hunks(before, after) {
    const changed = changedHunks(before, after);
    if (changed.length === 0) return [];
    const [old, now] = [withoutRelations(before, after, id), withoutRelations(after, before, id)];
    if (old.text === before && now.text === after) return changed;
    return changedHunks(old.text, now.text).map((hunk) => ({ ...hunk, line: now.indexes[hunk.line] ?? hunk.line }));
  },
});

const ALERT = /^> ?\[!(?:NOTE|IMPORTANT|WARNING|CAUTION)\]\s*$/;

/** Two such lines could strike out the old words between them. */
const leavesMarkOpen = (line: string) => ['~~', '`'].some((mark) => line.split(mark).length % 2 === 0);

/** Without the lines that only name a related entry, and that the other version does not have. */
function withoutRelations(text: string, other: string, id: string | null): { text: string; indexes: number[] } {
  const [{ lines, kinds }, shared] = [scanMarkdown(text), new Set(other.split('\n'))];
  const isFree = (line: string, index: number) =>
    kinds[index] === 'text' &&
    !shared.has(line) &&
    /^\P{L}*\p{Lu}/u.test(line) &&
    isRelationLine(line, id) &&
    !leavesMarkOpen(line);
  const opensFree = (line: string, index: number) => ALERT.test(line) && isFree(lines[index + 1] ?? '', index + 1);
  const indexes = lines.flatMap((line, index) => (isFree(line, index) || opensFree(line, index) ? [] : index));
  return { text: indexes.map((index) => lines[index]).join('\n'), indexes };
}
