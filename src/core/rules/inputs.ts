import type { ChangelogChange } from '../changelog/change.ts';
import type { Commit, JudgedMessage } from '../commits/commit.ts';
import type { whyNoCommand } from '../commits/mood.ts';
import type { WatchChange } from '../conditions/changes.ts';
import type { DecisionChange } from '../decisions/change.ts';
import type { StandingRule } from '../logs/standing-rules.ts';
import type { UserError } from '../messages/errors.ts';
import type { TextFile, UnreadableFile } from '../files/files.ts';
import type { Memory } from '../memory/memory.ts';
import type { NotesChange } from '../notes/compare.ts';
import type { GainedSecret } from '../secrets/gained.ts';
import type { StaleCitation } from '../ties/stale.ts';
import type { WorklogChange } from '../worklog/compare.ts';
import type { Problem } from '../files/problem.ts';

/** All that rules can ask for. Each is loaded only where a rule that is on needs it. */
export interface Inputs {
  decisions: DecisionChange;
  /** The files that instruct agents, existed, and have changed. */
  editedInstructions: string[];
  /** Those that the change adds to code. */
  staleCitations: StaleCitation[];
  watchChanges: WatchChange[];
  notes: NotesChange[];
  /** Empty where no rulebook has changed. */
  standingRules: { before: StandingRule[]; after: StandingRule[] };

  /** The changelogs that differ, and what a clean merge would do to those of the base's tip. */
  changelogs: { changes: ChangelogChange[]; afterMerge: ChangelogChange[] };
  /** By changelog, the changed files that it has no new item for. */
  filesWithoutItem: Map<string, string[]>;
  /** Changelogs that a tool writes. Looked up only for those with a finding. */
  toolWritten: ReadonlySet<string>;

  /** All commits of the change. */
  commits: Commit[];
  /** The messages that the commit rules apply to. */
  messages: JudgedMessage[];
  /** The ids of the tasks that have a worklog. */
  tasks: ReadonlySet<string>;
  /** An input, because its word lists are slow to load. */
  judgeMood: typeof whyNoCommand;

  worklogs: WorklogChange[];
  /** The new and changed ones. */
  memories: { file: TextFile; memory: Memory | UserError }[];
  secrets: GainedSecret[];

  config: { problems: Problem[]; changed: boolean };
  unreadable: { file: UnreadableFile; changed: boolean }[];
}
