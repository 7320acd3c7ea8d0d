import { rulesIn, type StandingRule } from '../../core/decisions/standing-rules.ts';
import { isText, isUnreadable, type UnreadableFile } from '../../core/files.ts';
import { followUps, isInForce, type FollowUp, type FollowUpOf } from '../../core/notes/follow-ups.ts';
import { NOTES_GLOB, parseNotes } from '../../core/notes/notes.ts';
import { readFiles } from '../../repo/tree.ts';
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

export async function loadFollowUps({
  tree,
  config,
  decisions: { entries },
}: Pick<Workspace, 'tree' | 'config' | 'decisions'>): Promise<FollowUps> {
  const [files, rulebooks] = await Promise.all([
    readFiles(tree, [NOTES_GLOB]),
    readFiles(tree, config.decisions.rulebook),
  ]);
  const rules = rulebooks.filter(isText).flatMap(rulesIn);
  const notesFiles = files.filter(isText).map(parseNotes);
  const of = followUps({ entries, notesFiles, rules, defaultMonths: config.review['default-months'] });
  const all = entries.map(of);
  return { of, all, inForce: all.filter(isInForce), rules, unreadable: [...files, ...rulebooks].filter(isUnreadable) };
}
