import { groupBy } from '../text/collections.ts';
import { isActive, type Entry } from '../logs/entry.ts';
import { citedKeys } from '../logs/ids.ts';
import type { StandingRule } from '../logs/standing-rules.ts';
import { rule } from './rule.ts';
import { sameWords } from '../markdown/words.ts';
import { message } from '../messages/message.ts';
import { likeness, SAME_TOPIC, topicOf } from '../search/likeness.ts';
import { shorten } from '../text/strings.ts';

export default rule({
  id: 'rule-changed',
  level: 'warning',
  about:
    'A standing rule was reworded, qualified by a line below it or deleted, and no decision stands behind that: its entry is not cancelled or superseded, and no new entry cites it or brings a rule on the same subject in its place.',
  needs: ['standingRules', 'decisions'],
  modes: ['change'],
  *check({ standingRules: { before, after }, decisions }) {
    const isIn = (rules: StandingRule[], { written, keys }: StandingRule) =>
      rules.some((other) => other.written === written) ||
      rules.some((other) => other.keys.join() === keys.join() && sameWords(other.written, written));
    const gone = before.filter((old) => old.keys.length > 0 && !isIn(after, old));
    if (gone.length === 0) return;
    const entries = groupBy(decisions.after.entries, ({ key }) => key);
    const wasActive = (entry: Entry) => isActive(decisions.earlier.get(entry) ?? entry);
    const citedAnew = citedKeys(decisions.added.map(({ text }) => text).join('\n'));
    const comesFromNewEntry = ({ keys }: StandingRule) => decisions.added.some(({ key }) => keys.includes(key ?? ''));
    const brought = after.filter((now) => now.keys.length > 0 && !isIn(before, now));

    for (const old of gone) {
      const sources = old.keys.flatMap((key) => entries.get(key) ?? []);
      const [id] = sources.flatMap((entry) => entry.id ?? []);
      const isWithdrawn = sources.some(({ status }) => status === 'cancelled' || status === 'superseded');
      // `reopen` takes a promotion back.
      const isDecisionAgain = sources.every((entry) => isActive(entry) && !wasActive(entry));
      if (!id || isWithdrawn || isDecisionAgain || old.keys.some((key) => citedAnew.has(key))) continue;
      const reworded = brought.find(({ keys }) => keys.some((key) => old.keys.includes(key)));
      const replacesIt = (now: StandingRule) => likeness(topicOf(old.text), topicOf(now.text)) >= SAME_TOPIC;
      if ((reworded ? [reworded] : brought.filter(replacesIt)).some(comesFromNewEntry)) continue;
      yield {
        path: (reworded ?? old).path,
        line: reworded?.line,
        id,
        message: message(reworded ? 'notes.ruleChanged' : 'notes.ruleDeleted', { id, text: shorten(old.text) }),
        hint: message('notes.ruleChanged.hint', { id }),
      };
    }
  },
});
