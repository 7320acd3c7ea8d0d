import { groupBy } from '../text/collections.ts';
import type { Problem } from '../files/problem.ts';
import { editedMessage, excerptEdit } from '../files/excerpt.ts';
import type { TextFile, UnreadableFile } from '../files/files.ts';
import { scanMarkdown, tooDeepFile, type Scan } from '../markdown/scan.ts';
import { sameWords } from '../markdown/words.ts';
import { message } from '../messages/message.ts';
import { shorten } from '../text/strings.ts';
import { stepsIn } from './parse.ts';
import type { Step } from './tasks.ts';

const TWINS_COMPARED = 10;

export const headingOf = ({ time, kind }: Step) => `${time} ${kind}`;

/** For each old entry, the later one with its heading and words. */
export function matchSteps(old: Step[], now: Step[]): Map<Step, Step> {
  const matches = new Map<Step, Step>();
  // Bytes first: entries of one second share a heading, and comparing words is slow.
  const bytesOf = (step: Step) => `${headingOf(step)}\n${step.body}`;
  const copies = groupBy(now.toReversed(), bytesOf);
  for (const step of old) {
    const copy = copies.get(bytesOf(step))?.pop();
    if (copy) matches.set(step, copy);
  }
  const taken = new Set(matches.values());
  const unmatched = groupBy(now, (step) => (taken.has(step) ? null : headingOf(step)));
  for (const step of old.filter((candidate) => !matches.has(candidate))) {
    const twins = unmatched.get(headingOf(step)) ?? [];
    const index = twins.slice(0, TWINS_COMPARED).findIndex(({ body }) => sameWords(step.body, body));
    for (const twin of index < 0 ? [] : twins.splice(index, 1)) matches.set(step, twin);
  }
  return matches;
}

/** A file of timed entries, before and after a change. */
export interface WorklogChange {
  path: string;
  isNew: boolean;
  removed: boolean;
  /** Set where the later version cannot be scanned to its end. */
  tooDeep?: UnreadableFile;
  scans: { before: Scan; after: Scan };
  old: Step[];
  now: Step[];
  /** For each old entry, the same one now, or else the one that took its heading. */
  kept: Map<Step, Step>;
  rewritten: Map<Step, Step>;
  fresh: Set<Step>;
}

export function compareWorklogs(before: TextFile | undefined, after: TextFile | undefined): WorklogChange {
  const path = (after ?? before)?.path ?? '';
  const scans = { before: scanMarkdown(before?.text ?? ''), after: scanMarkdown(after?.text ?? '') };
  const [old, now] = [stepsIn(scans.before), stepsIn(scans.after)];
  const kept = matchSteps(old, now);
  const fresh = new Set(now);
  for (const step of kept.values()) fresh.delete(step);
  const byHeading = groupBy(fresh, headingOf);
  const rewritten = new Map<Step, Step>();
  for (const step of old) {
    const twin = kept.has(step) ? undefined : byHeading.get(headingOf(step))?.shift();
    if (twin && fresh.delete(twin)) rewritten.set(step, twin);
  }
  const tooDeep = scans.after.tooDeep === null ? undefined : tooDeepFile(path, scans.after.tooDeep);
  return { path, isNew: !before, removed: !after, tooDeep, scans, old, now, kept, rewritten, fresh };
}

/** The old entries that were moved, edited or taken out. */
export function stepEdits({ path, old, kept, rewritten }: WorklogChange): Problem[] {
  const shared = { path, hint: message('worklog.edited.hint') };
  let above = 0;
  return old.flatMap((step): Problem[] => {
    const [same, twin, heading] = [kept.get(step), rewritten.get(step), shorten(headingOf(step))];
    if (same) {
      const moved = same.line < above;
      above = same.line;
      return moved ? [{ ...shared, line: same.line, message: message('worklog.moved', { heading }) }] : [];
    }
    if (!twin) return [{ ...shared, message: message('worklog.gone', { heading, text: shorten(step.text) }) }];
    const [name, edit] = [message('worklog.entry', { heading }), excerptEdit(step.text, twin.text)];
    const headline = message('check.edited', { name });
    return [{ ...shared, line: twin.line, message: editedMessage(name, edit), edit: { ...edit, headline } }];
  });
}

const markersIn = ({ lines, kinds }: Scan) =>
  lines.flatMap((line, index) => (kinds[index] === 'text' && /^(?:<{7}|>{7}) /.test(line) ? [index + 1] : []));

/** Conflict markers, or a block left open, that the change brings. */
export function brokenMarkup({ path, scans: { before, after } }: WorklogChange): Problem | null {
  const markers = markersIn(after);
  if (markers.length > markersIn(before).length)
    return { path, line: markers[0], message: message('worklog.conflict'), hint: message('worklog.conflict.hint') };
  if (!after.unclosed || before.unclosed) return null;
  return {
    path,
    line: after.unclosed.index + 1,
    message: message('worklog.unclosed'),
    hint: message('worklog.unclosed.hint'),
  };
}
