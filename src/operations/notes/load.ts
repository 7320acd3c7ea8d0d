import { addMonths, monthOf } from '../../core/text/dates.ts';
import { historyKey, isActive, type Entry } from '../../core/logs/entry.ts';
import { rulesIn, type StandingRule } from '../../core/logs/standing-rules.ts';
import { isText, isUnreadable, type UnreadableFile } from '../../core/files/files.ts';
import { message, sentences, type Message } from '../../core/messages/message.ts';
import { followUps, isInForce, type FollowUp, type FollowUpOf } from '../../core/notes/follow-ups.ts';
import { NOTES_GLOB, parseNotes } from '../../core/notes/notes.ts';
import { readFiles } from '../../repo/tree.ts';
import { livesOf } from '../lives.ts';
import type { Workspace } from '../workspace.ts';

/** What has become of the decisions of one version of a repository. */
export interface FollowUps {
  of: FollowUpOf;
  all: FollowUp[];
  /** Of the active entries and the standing rules. */
  inForce: FollowUp[];
  /** All that the rulebooks have, whether or not they cite a decision. */
  rules: StandingRule[];
  /** Notes files and rulebooks that are left out. */
  unreadable: UnreadableFile[];
}

/** With `repo` and `sources`, as a workspace has them, an entry with no date is dated by the commit that added it. */
type Version = Pick<Workspace, 'tree' | 'config' | 'decisions'> & Partial<Pick<Workspace, 'repo' | 'sources'>>;

export async function loadFollowUps(
  version: Version,
  defaultMonths = version.config.review['default-months'],
): Promise<FollowUps> {
  const { tree, config, decisions } = version;
  const [files, rulebooks, defaultReview] = await Promise.all([
    readFiles(tree, [NOTES_GLOB]),
    readFiles(tree, config.decisions.rulebook),
    defaultMonths ? defaultReviews(version, defaultMonths) : () => null,
  ]);
  const rules = rulebooks.filter(isText).flatMap(rulesIn);
  const notesFiles = files.filter(isText).map(parseNotes);
  const of = followUps({ entries: decisions.entries, notesFiles, rules, defaultReview });
  const all = decisions.entries.map(of);
  return { of, all, inForce: all.filter(isInForce), rules, unreadable: [...files, ...rulebooks].filter(isUnreadable) };
}

/** The review month that `review.default-months` gives. Many records state no date. */
async function defaultReviews({ repo, sources, decisions }: Version, months: number) {
  const undated = decisions.entries.filter((entry) => isActive(entry) && !entry.date && !entry.review);
  const wanted = new Set(undated.map(historyKey));
  const written =
    repo && sources && wanted.size > 0 ? await livesOf(repo, ['--ignore-missing', 'HEAD'], sources, wanted) : [];
  const added = new Map(written.toReversed().map(({ entry, commit }) => [historyKey(entry), commit.date]));
  return (entry: Entry) => {
    const date = entry.date ?? added.get(historyKey(entry));
    return date ? monthOf(addMonths(date, months)) : null;
  };
}

/** How many decisions with no review month would be due or overdue, were `review.default-months` set to `months`. */
export async function countDueByDefault(version: Version, months: number, today: string): Promise<number> {
  const [without, withDefault] = await Promise.all([loadFollowUps(version, null), loadFollowUps(version, months)]);
  const due = withDefault.all.filter(({ nextReview }) => nextReview !== null && nextReview <= monthOf(today));
  return due.filter(({ entry }) => without.of(entry).nextReview === null).length;
}

export const leftOutNotes = ({ unreadable }: FollowUps): Message[] =>
  unreadable.map(({ problem, fix }) => sentences(problem, message('review.fileLeftOut'), fix));
