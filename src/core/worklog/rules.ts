import { english } from '../messages/say.ts';
import { groupBy } from '../collections.ts';
import { describeEdit, excerptEdit } from '../excerpt.ts';
import type { TextFile } from '../files.ts';
import type { Fault } from '../findings.ts';
import { tooDeepFile, scanMarkdown, type Scan } from '../markdown/scan.ts';
import { sameWords } from '../markdown/words.ts';
import { isName, NAME_RULE } from '../names.ts';
import { quoted } from '../text.ts';
import { parseWorklog, stepsIn } from './parse.ts';
import { describeTask, isStepKind, STEP_KINDS, taskOfPath, type Step } from './tasks.ts';

const TWINS_COMPARED = 10;
const APPEND_ONLY = 'Put it back as it was. To correct it, add an entry below.';
const SAMPLE = '`## [2026-12-25T08:30:00Z] start`';

export const headingOf = ({ time, kind }: Step) => `${time} ${kind}`;
const mention = (step: Step) => `The entry ${quoted(headingOf(step))}`;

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

export function removalFaults({ path, text }: TextFile): Fault[] {
  const { id, status, steps } = describeTask(path, parseWorklog(text));
  if (status === 'complete' || steps.length === 0) return [];
  const hint = 'Put it back. A worklog may be removed once its task is complete on the base branch.';
  return [{ rule: 'worklog-edited', path, message: `The worklog of ${id} is gone, and the task is ${status}.`, hint }];
}

/** What a change to a worklog, or a new one, does wrong. */
export function worklogFaults(before: TextFile | undefined, { path, text }: TextFile): Fault[] {
  const [oldScan, scan] = [scanMarkdown(before?.text ?? ''), scanMarkdown(text)];
  if (scan.tooDeep !== null) {
    const { problem, fix } = tooDeepFile(path, scan.tooDeep);
    return [{ rule: 'file-unreadable', path, line: scan.tooDeep + 1, message: english(problem), hint: english(fix) }];
  }
  const [old, now] = [stepsIn(oldScan), stepsIn(scan)];
  const matches = matchSteps(old, now);
  const kept = new Set(matches.values());
  const added = now.filter((step) => !kept.has(step));
  const edits = editFaults(old, matches, added);
  const edited = new Set(edits.map(({ line }) => line));
  const fresh = new Set(added.filter(({ line }) => !edited.has(line)));
  const inForm = [...stepProblems(now, fresh), ...fileProblems(scan, oldScan, now, before ? null : taskOfPath(path))];
  return [
    ...edits.map((fault): Fault => ({ rule: 'worklog-edited', path, ...fault, hint: APPEND_ONLY })),
    ...inForm.map((fault): Fault => ({ rule: 'worklog-format', path, ...fault })),
  ];
}

type Problem = Pick<Fault, 'line' | 'message' | 'hint' | 'edit'>;

function editFaults(old: Step[], matches: Map<Step, Step>, added: Step[]): Problem[] {
  const rewritten = groupBy(added, headingOf);
  let above = 0;
  return old.flatMap((step): Problem[] => {
    const kept = matches.get(step);
    if (kept) {
      const moved = kept.line < above;
      above = kept.line;
      return moved ? [{ line: kept.line, message: `${mention(step)} was moved above an older one.` }] : [];
    }
    const twin = rewritten.get(headingOf(step))?.shift();
    if (!twin) return [{ message: `${mention(step)} is gone: ${quoted(step.text)}.` }];
    const edit = excerptEdit(step.text, twin.text);
    return [{ line: twin.line, message: `${mention(step)} was edited: ${describeEdit(edit)}.`, edit }];
  });
}

function stepProblems(steps: Step[], fresh: Set<Step>): Problem[] {
  const start = steps.findIndex(({ kind }) => kind === 'start');
  return steps.flatMap((step, n) => {
    const problem = (what: string, hint: string) => [{ line: step.line, message: `${mention(step)} ${what}.`, hint }];
    const previous = steps[n - 1];
    if (
      step.kind === 'complete' &&
      previous?.kind !== 'close' &&
      (fresh.has(step) || (previous && fresh.has(previous)))
    )
      return problem('has no close just before it', 'Close the task with a summary, then complete it.');
    if (!fresh.has(step)) return [];
    if (!isStepKind(step.kind)) return problem('is of no known kind', `The kinds are ${STEP_KINDS.join(', ')}.`);
    if (step.date === null) return problem('has no real date', `Write the heading like ${SAMPLE}.`);
    if (start < 0 || n < start) return problem('comes before the start', `Begin the worklog with ${SAMPLE}.`);
    if (step.kind === 'complete' || step.text.trim()) return [];
    return problem('is empty', `Write ${step.kind === 'close' ? 'the summary' : 'what happened'} below the heading.`);
  });
}

const markersIn = ({ lines, kinds }: Scan) =>
  lines.flatMap((line, index) => (kinds[index] === 'text' && /^(?:<{7}|>{7}) /.test(line) ? [index + 1] : []));

/** `newTask` is the id, where the file is new. */
function fileProblems(scan: Scan, oldScan: Scan, steps: Step[], newTask: string | null): Problem[] {
  const markers = markersIn(scan);
  if (markers.length > markersIn(oldScan).length)
    return [{ line: markers[0], message: 'The worklog has merge conflict markers.', hint: 'Run `tinjau resolve`.' }];
  if (scan.unclosed && !oldScan.unclosed) {
    const hint = 'Close it, or it hides every later entry.';
    return [{ line: scan.unclosed.index + 1, message: 'A code fence or comment is left open.', hint }];
  }
  if (newTask === null) return [];
  if (!isName(newTask)) return [{ message: "The file's name is no valid task id.", hint: NAME_RULE }];
  return steps.length === 0 ? [{ message: 'The worklog has no entry.', hint: `Begin it with ${SAMPLE}.` }] : [];
}
