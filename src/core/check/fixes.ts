import type { DecisionChange } from '../decisions/change.ts';
import { logOf, type Entry } from '../logs/entry.ts';
import type { MessageId } from '../messages/message.ts';
import type { Fix, Judged } from '../rules/fix.ts';
import { hasTag, ruleOf } from '../rules/index.ts';
import { groupBy } from '../text/collections.ts';
import { commandsFor } from '../formats/index.ts';
import { once } from '../text/remember.ts';
import { isError, type Finding } from './findings.ts';

/** What only a merge would do is mended by merging. */
const ONLY_AFTER_MERGE = new Set<MessageId>([
  'check.afterMerge',
  'decision.mergeRestates',
  'decision.mergeLoses',
  'decision.mergeDoubles',
]);

/** The fix for each finding whose rule has one. */
export function planFixes(findings: Finding[], judged: Judged): Map<Finding, Fix> {
  const { decisions } = judged;
  const [present, gone] = [entryFinder(decisions.after.entries), entryFinder(decisions.gone)];
  const ifSound = (entry?: Entry) =>
    entry && decisions.after.unreadable.length === 0 && !isBroken(logOf(entry), decisions) ? entry : undefined;
  const fixes = new Map<Finding, Fix>();
  for (const finding of findings.filter(({ message }) => !ONLY_AFTER_MERGE.has(message.id))) {
    const fix = ruleOf(finding).fix?.(finding, {
      ...judged,
      entry: ifSound(present(finding)),
      lost: ifSound(gone(finding)),
      isError: isError(finding),
    });
    if (fix && isPossible(fix)) fixes.set(finding, fix);
  }
  // An entry is moved only when its words are settled, so that a person finds the edit where it was made.
  const unsettled = new Set(findings.filter((one) => hasTag(one, 'edited') && isError(one)).map(present));
  for (const [finding, fix] of fixes)
    if ((fix.kind === 'archive' || fix.kind === 'reorder') && unsettled.has(fix.entry)) fixes.delete(finding);
  return fixes;
}

/** A format refuses what it cannot write. */
function isPossible(fix: Fix): boolean {
  if (fix.kind === 'rewrite') return true;
  const [entry, step] = fix.kind === 'putBack' ? [fix.usurper, 'correct' as const] : [fix.entry, fix.kind];
  return !entry || commandsFor(entry, [step]).length > 0;
}

function entryFinder(entries: Entry[]): (place: Finding) => Entry | undefined {
  const byPath = once(() => groupBy(entries, ({ path }) => path));
  return ({ path = '', line = 0 }) =>
    byPath()
      .get(path)
      ?.find((entry) => entry.line <= line && line <= entry.endLine);
}

/** In conflict, or with a block left open, a log does not show which entries it has. */
function isBroken(path: string, { after }: DecisionChange): boolean {
  const log = after.logs.find((one) => one.path === path);
  const defects = log ? [log, ...log.entries].flatMap(({ problems }) => problems) : [];
  return defects.some(({ kind }) => kind === 'conflict' || kind === 'openFence' || kind === 'openHtml');
}
