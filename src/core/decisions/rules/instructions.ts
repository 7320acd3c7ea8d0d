import type { Fault } from '../../findings.ts';
import type { DecisionChange } from '../change.ts';
import { citedKeys } from '../ids.ts';

/** `edited` are the instruction files that existed and have changed, `messages` those of the change's commits. */
export function instructionFaults({ after, added }: DecisionChange, edited: string[], messages: string[]): Fault[] {
  if (edited.length === 0 || after.entries.length === 0 || added.length > 0) return [];
  const cited = citedKeys(messages.join('\n'));
  if (after.entries.some(({ key }) => key !== null && cited.has(key))) return [];
  return edited.map((path) => ({
    rule: 'instructions-changed',
    path,
    message: `${path} instructs agents, and changed with no decision behind it.`,
    hint: "Record why with `tinjau add`, or cite a decision's id in a commit message.",
  }));
}
