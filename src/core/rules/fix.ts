import type { ChangelogChange } from '../changelog/change.ts';
import type { DecisionChange } from '../decisions/change.ts';
import type { Problem } from '../files/problem.ts';
import type { Entry } from '../logs/entry.ts';
import type { Message } from '../messages/message.ts';

/** A mending that needs no judgement. `entry` is as the change has it, and `earlier` as it was before. */
export type Fix =
  | { kind: 'dropCopy' | 'renumber' | 'reorder' | 'archive'; entry: Entry }
  // `usurper` was written over it, and stays as a new entry.
  | { kind: 'putBack'; earlier: Entry; usurper?: Entry }
  | { kind: 'correct'; entry: Entry; earlier: Entry }
  | FileFix;

/** A mending of any one file, which the rule makes itself. */
interface FileFix {
  kind: 'rewrite';
  path: string;
  /** Tells it from other fixes to the file, even after those have moved its lines. */
  subject: string;
  rewrite: (text: string) => string;
  done: Message[];
}

/** What the findings were made from. */
export interface Judged {
  decisions: DecisionChange;
  changelogs: ChangelogChange[];
  changed: string[];
}

/** The entries are left out where their log is too broken to be mended. */
export interface Mendable extends Judged {
  /** The entry that stands at the problem's place. */
  entry?: Entry;
  /** The entry that stood there, and is gone. */
  lost?: Entry;
  /** A warning may be a change that the team allows, so no fix undoes one. */
  isError: boolean;
}

export type Fixer = (problem: Problem, mendable: Mendable) => Fix | null;
