import type { Config } from '../../core/config/config.ts';
import type { Entry } from '../../core/logs/entry.ts';
import type { Message } from '../../core/messages/message.ts';
import type { Drift } from '../../core/ties/drift.ts';
import type { Task } from '../../core/worklog/tasks.ts';
import type { ContentsData } from './contents.ts';

/** With its secrets masked. shared/share.ts chooses what a reader outside the team gets of it. */
export interface PageData extends ContentsData {
  /** Of the logs that were asked for, or else the repository's. */
  name: string;
  /** No file was left out because it could not be read. */
  isComplete: boolean;
  /** Null on a shared page. */
  team: TeamData | null;
}

/** What only the team's own page shows. */
export interface TeamData {
  /** Each log's bytes, by its path. */
  sizes: Map<string, number>;
  reads: Config['reads'];
  /** The cycles that had a commit. */
  cycles: string[];
  hasReceipts: boolean;
  /** Whether `init` has been run. */
  hasConfig: boolean;
  tasks: Task[];
  drift: Drift[];
  undecided: Entry[];
  /** Why the page may be incomplete. */
  notes: Message[];
}
