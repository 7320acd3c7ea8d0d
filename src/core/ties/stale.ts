import { isOwnPage } from '../files/own-page.ts';
import { isActive, type Entry } from '../logs/entry.ts';
import { followUps } from '../notes/follow-ups.ts';
import { citationsOf } from './citations.ts';
import { lineNumbers, type Touched } from './patch.ts';
import { successorFinder } from './profile.ts';

/** A line that leans on a decision which no longer holds. */
export interface StaleCitation {
  entry: Entry;
  /** The active decision that took its place, or else the next. */
  successor?: Entry;
  path: string;
  line: number;
  /** With its mark. */
  text: string;
}

/** A comment that wraps may name the successor this many lines away, and say on the next that the decision ended. */
const LINES_AROUND = 3;
const SAYS_IT_ENDED =
  /super[sc]ed|deprecat|obsolete|reject|withdr[ae]w|retired|revert|overturn|cancell?ed|replaced|formerly|no longer|diganti|dibatalkan|ditolak|dihentikan/i;
/** An export, a migration and whatever has a date in its path tell how things stood on their day. */
const OF_ITS_DAY =
  /\.(?:csv|tsv|jsonl|log)$|(?:^|\/)migrations\/|(?<!\d)20\d\d(?:[-_/](?:[01]\d|q[1-4])|[01]\d[0-3]\d)/i;

/** So does a page that `report` wrote. */
const isReport = ({ lines }: Touched) => isOwnPage(lines.map((line) => line.slice(1)).join('\n'));

/** The decisions that were cancelled or replaced. One that is done was carried out, and one that was kept goes on. */
export function overturned(entries: Entry[]): Set<Entry> {
  const ended = entries.filter(({ status }) => status === 'cancelled' || status === 'superseded');
  if (ended.length === 0) return new Set();
  const followUpOf = followUps({ entries, notesFiles: [], rules: [], defaultReview: () => null });
  const successors = successorFinder(entries);
  const lastKept = (entry: Entry) => [entry, ...successors(entry)].find((one) => !followUpOf(one).keptAs);
  const isEnded = new Set<Entry | undefined>(ended);
  return new Set(ended.filter((entry) => isEnded.has(lastKept(entry))));
}

/** The lines that cite an overturned decision, and neither name what followed it nor say that it ended. */
export function staleCitations(entries: Entry[], files: Touched[]): StaleCitation[] {
  const ended = overturned(entries);
  if (ended.size === 0) return [];
  const [citations, successors] = [citationsOf(entries), successorFinder(entries)];
  const inFile = (file: Touched): StaleCitation[] => {
    const { path, lines } = file;
    const citedIn = (text: string) => citations.in(text, path).flatMap((position) => entries[position] ?? []);
    const numbers = lineNumbers(file);
    return lines.flatMap((text, at) => {
      const cited = citations.hint.test(text) ? citedIn(text) : [];
      return cited.flatMap((entry) => {
        // Where two records share a number, the line means the one that holds.
        if (!ended.has(entry) || cited.some((other) => other.key === entry.key && !ended.has(other))) return [];
        const near = (count: number) =>
          lines
            .slice(Math.max(at - count, 0), at + count + 1)
            .filter((line) => line[0] === text[0] || line.startsWith(' '))
            .join('\n');
        const later = successors(entry);
        if (SAYS_IT_ENDED.test(near(1)) || citedIn(near(LINES_AROUND)).some((one) => later.includes(one))) return [];
        return { entry, successor: later.find(isActive) ?? later[0], path, line: numbers[at] ?? 1, text };
      });
    });
  };
  return files.filter((file) => !OF_ITS_DAY.test(file.path) && !isReport(file)).flatMap(inFile);
}

/** Those that a change brings. To move or reword a line that cited the decision already brings none. */
export function newlyStale(entries: Entry[], files: Touched[]): StaleCitation[] {
  const all = staleCitations(entries, files);
  const [added, removed] = ['+', '-'].map((mark) => all.filter(({ text }) => text.startsWith(mark))) as [
    StaleCitation[],
    StaleCitation[],
  ];
  const take = (isSame: (old: StaleCitation) => boolean) => {
    const at = removed.findIndex(isSame);
    return at >= 0 && removed.splice(at, 1).length > 0;
  };
  const words = ({ text }: StaleCitation) => text.slice(1).trim();
  return added
    .filter((one) => !take((old) => old.entry === one.entry && words(old) === words(one)))
    .filter((one) => !take((old) => old.entry === one.entry && old.path === one.path));
}
