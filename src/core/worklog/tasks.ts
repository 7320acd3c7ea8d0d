import { nameOfFile } from '../files/names.ts';

export const WORKLOG_FOLDER = '.tinjau/worklog';
export const WORKLOG_GLOB = `${WORKLOG_FOLDER}/*.md`;

export const STEP_KINDS = ['start', 'progress', 'error', 'close', 'complete'] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/** One entry of a worklog. */
export interface Step {
  /** As written. */
  time: string;
  date: string | null;
  /** In lower case, and not always a known one. */
  kind: string;
  text: string;
  /** The Markdown below the heading. */
  body: string;
  line: number;
}

export interface Task {
  id: string;
  path: string;
  status: 'open' | 'closed' | 'complete';
  /** What its worklog calls the log that it is an action item of. Empty where it has none. */
  logNames: string[];
  /** The text of its start. */
  goal: string | null;
  /** The text of its last close, unless more work has reopened it. */
  summary: string | null;
  lastError: string | null;
  /** The times of its first and last entries. */
  started: string | null;
  updated: string | null;
  steps: Step[];
}

export const isStepKind = (kind: string): kind is StepKind => STEP_KINDS.some((known) => known === kind);

export function describeTask(path: string, steps: Step[], logNames: string[] = []): Task {
  const last = steps.findLast(({ kind }) => isStepKind(kind))?.kind;
  const status = last === 'complete' ? 'complete' : last === 'close' ? 'closed' : 'open';
  const latest = (wanted: StepKind) => steps.findLast(({ kind }) => kind === wanted)?.text ?? null;
  return {
    id: nameOfFile(path),
    path,
    status,
    logNames,
    goal: steps.find(({ kind }) => kind === 'start')?.text ?? null,
    summary: status === 'open' ? null : latest('close'),
    lastError: latest('error'),
    started: steps[0]?.time ?? null,
    updated: steps.at(-1)?.time ?? null,
    steps,
  };
}
