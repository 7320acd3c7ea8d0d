import { itemsBeyond, itemsOf, rewords, type ChangelogChange } from '../changelog/change.ts';
import type { Item } from '../changelog/parse.ts';
import { groupBy } from '../text/collections.ts';
import type { DecisionChange } from '../decisions/change.ts';
import { firstDifference, sameEntryWords, sameStatus } from '../decisions/compare.ts';
import { isActive, logOf, type Entry } from '../logs/entry.ts';
import { newDefects } from '../logs/problems.ts';
import { isPlaceholder } from '../logs/vague.ts';
import { isError, type Finding } from '../check/findings.ts';
import { formatOf } from '../formats/index.ts';
import type { MessageId } from '../messages/message.ts';
import { keyWords } from '../search/words.ts';

/** A mending that needs no judgement. `entry` is as the change has it, and `earlier` as it was before. */
export type Fix =
  | { kind: 'dropCopy' | 'renumber' | 'reorder' | 'archive'; entry: Entry }
  | { kind: 'putBack'; earlier: Entry }
  | { kind: 'correct'; entry: Entry; earlier: Entry }
  | { kind: 'unrelease'; path: string; all: Item[]; items: Item[] };

/** What the findings were made from. */
export interface Judged {
  decisions: DecisionChange;
  changelogs: ChangelogChange[];
  changed: string[];
}

/** What only a merge would do is mended by merging. */
const ONLY_AFTER_MERGE = new Set<MessageId>([
  'check.afterMerge',
  'decision.mergeRestates',
  'decision.mergeLoses',
  'decision.mergeDoubles',
]);

/** The fix for each finding that has one. A warning may be a change that the team allows, so it is never undone. */
export function planFixes(findings: Finding[], { decisions, changelogs, changed }: Judged): Map<Finding, Fix> {
  const [present, gone] = [entryFinder(decisions.after.entries), entryFinder(decisions.gone)];
  const fixFor = (finding: Finding): Fix | null => {
    if (finding.rule === 'changelog-released') return isError(finding) ? unrelease(finding, changelogs) : null;
    const entry = (finding.rule === 'decision-deleted' ? gone : present)(finding);
    if (!entry || decisions.after.unreadable.length > 0 || isBroken(logOf(entry), decisions)) return null;
    switch (finding.rule) {
      case 'decision-deleted':
        return isError(finding) && canPutBack(entry, decisions, changed) ? { kind: 'putBack', earlier: entry } : null;
      case 'decision-edited':
        return isError(finding) ? correction(entry, decisions) : null;
      case 'decision-duplicate-id':
        return undouble(entry, decisions);
      case 'decision-order':
        return isError(finding) ? { kind: 'reorder', entry } : null;
      case 'decision-not-archived':
        return { kind: 'archive', entry };
      default:
        return null;
    }
  };
  const fixes = new Map<Finding, Fix>();
  for (const finding of findings) {
    const fix = ONLY_AFTER_MERGE.has(finding.message.id) ? null : fixFor(finding);
    if (fix) fixes.set(finding, fix);
  }
  // An entry is moved only when its words are settled, so that a person finds the edit where it was made.
  const unsettled = new Set(findings.filter((one) => one.rule === 'decision-edited' && isError(one)).map(present));
  for (const [finding, fix] of fixes)
    if ((fix.kind === 'archive' || fix.kind === 'reorder') && unsettled.has(fix.entry)) fixes.delete(finding);
  return fixes;
}

function entryFinder(entries: Entry[]): (place: Finding) => Entry | undefined {
  let byPath: Map<string, Entry[]> | undefined;
  return ({ path = '', line = 0 }) =>
    (byPath ??= groupBy(entries, (entry) => entry.path))
      .get(path)
      ?.find((entry) => entry.line <= line && line <= entry.endLine);
}

/** In conflict, or with a block left open, a log does not show which entries it has. */
function isBroken(path: string, { after }: DecisionChange): boolean {
  const log = after.logs.find((one) => one.path === path);
  const defects = log ? [log, ...log.entries].flatMap(({ problems }) => problems) : [];
  return defects.some(({ kind }) => kind === 'conflict' || kind === 'openFence' || kind === 'openHtml');
}

/** Not where the entry is still there in another shape, or its file is still there and no longer a log. */
function canPutBack(lost: Entry, { before, after, added, earlier }: DecisionChange, changed: string[]): boolean {
  const { hasFields, filePerEntry } = formatOf(lost);
  if (!changed.includes(lost.path)) return false;
  if (filePerEntry && after.entries.some(({ path }) => path === lost.path)) return false;
  const isRecast = (entry: Entry) =>
    entry.style === lost.style &&
    (hasFields
      ? entry.heading === lost.heading
      : entry.title === lost.title || (!filePerEntry && entry.date !== null && entry.date === lost.date));
  const [was, log] = [before, after].map(({ logs }) => logs.find(({ path }) => path === lost.path));
  const lostItsHeading =
    newDefects(log?.problems ?? [], was?.problems).length > 0 ||
    log?.entries.some((entry) => {
      const old = earlier.get(entry);
      if (!old || old.text === entry.text) return false;
      return entry.text.includes(lost.text.slice(lost.text.indexOf('\n') + 1).trim()) && !sameEntryWords(old, entry);
    });
  return !added.some(isRecast) && !lostItsHeading;
}

/** The edited words must make a sound new entry, and the old ones must mean what they did once they are back. */
function correction(entry: Entry, { earlier: earlierOf, before, tip }: DecisionChange): Fix | null {
  const earlier = earlierOf.get(entry);
  if (!earlier?.key || earlier.key !== entry.key || !formatOf(entry).appendable) return null;
  // It is another old entry, which has been given this one's id.
  if (before.entries.some((old) => old !== earlier && old.heading === entry.heading && old.why === entry.why))
    return null;
  if (isAnotherDecision(entry, earlier)) return { kind: 'putBack', earlier };
  const onTip = tip.entries.find(({ key }) => key === entry.key);
  if (![earlier, entry, onTip].every((version) => version && isActive(version))) return null;
  if (entry.problems.length > 0 || entry.cancelIf === null || isPlaceholder(entry.cancelIf)) return null;
  const redefined = [...(earlier.links ?? [])].some(([label, text]) => (entry.links?.get(label) ?? text) !== text);
  const ownWordsDiffer = firstDifference(earlier, { ...entry, links: earlier.links, wrappers: earlier.wrappers });
  const sameWrappers = (entry.wrappers ?? '') === (earlier.wrappers ?? '');
  return ownWordsDiffer && !redefined && sameWrappers ? { kind: 'correct', entry, earlier } : null;
}

/** Written over the old one, as by keeping one side of a conflict. It corrects nothing, and only needs an id of its own. */
function isAnotherDecision(entry: Entry, earlier: Entry): boolean {
  const oldWords = new Set(keyWords(earlier.title));
  const sameSubject = keyWords(entry.title).some((word) => oldWords.has(word));
  return !sameSubject && entry.why !== earlier.why && entry.expect !== earlier.expect;
}

function undouble(entry: Entry, { after, earlier }: DecisionChange): Fix | null {
  const { appendable, editInPlace } = formatOf(entry);
  const twin = after.entries.find(
    (other) => other !== entry && other.key === entry.key && sameEntryWords(other, entry),
  );
  // Which of two statuses is meant takes a person.
  if (twin) return appendable && sameStatus(twin, entry) ? { kind: 'dropCopy', entry } : null;
  return !earlier.has(entry) && !entry.joined && (appendable || editInPlace) ? { kind: 'renumber', entry } : null;
}

/** The items that an old release has gained, where they can be told from those that were only reworded. */
function unrelease({ path = '', line }: Finding, changelogs: ChangelogChange[]): Fix | null {
  const change = changelogs.find((one) => one.path === path);
  for (const [version, releases] of change?.after ?? []) {
    const [now, old] = [itemsOf(releases), itemsOf(change?.before.get(version))];
    if (!now.some((item) => item.line === line)) continue;
    const missing = itemsBeyond(old, now);
    const items = itemsBeyond(now, old).filter((item) => !missing.some((was) => rewords(item, was)));
    return items.length > 0 && items.length === now.length - old.length
      ? { kind: 'unrelease', path, all: now, items }
      : null;
  }
  return null;
}
