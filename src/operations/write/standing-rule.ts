import { outcomeAmong } from '../../core/conditions/watched.ts';
import type { Entry } from '../../core/logs/entry.ts';
import { livesOnAsRule, rulesIn, type StandingRule } from '../../core/logs/standing-rules.ts';
import { withoutRules, withRule } from '../../core/decisions/write/rulebook.ts';
import { languageOf } from '../../core/logs/style.ts';
import { WORDING } from '../../core/logs/wording.ts';
import { UserError } from '../../core/messages/errors.ts';
import { isText } from '../../core/files/files.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { isInForce } from '../../core/notes/follow-ups.ts';
import { quoted } from '../../core/text/strings.ts';
import { appendNote, type NoteTime } from '../notes/append.ts';
import { loadFollowUps } from '../notes/load.ts';
import { refuseSecrets } from '../secrets.ts';
import { checkWatches } from '../watches/check.ts';
import { moveToArchive } from './archive.ts';
import { requireWords } from './arguments.ts';
import type { Draft, Drafted } from './draft.ts';

export async function promote(draft: Draft, entry: Entry, rule: string, when: NoteTime): Promise<Drafted> {
  await refuseSecrets({ rule: requireWords(rule, 'rule') }, draft.repo);
  const [id, wording] = [entry.id ?? '', WORDING[languageOf(entry) ?? 'en']];
  const existing = draft.rulebooks.map(({ path }) => path);
  const places =
    existing.length > 0 ? existing : draft.config.decisions.rulebook.filter((glob) => !/[*?!{]/.test(glob));
  const path = places.find((place) => place === wording.rulebook) ?? places[0];
  if (!path) throw new UserError(message('writing.noRulebook'), message('writing.noRulebook.fix'));

  draft.texts.set(path, withRule(draft.textOf(path) ?? wording.rulebookTitle, rule, id));
  const archive = moveToArchive(draft, entry, { status: 'done', supersededBy: null });
  const promoted = message('writing.promoted', { id, path, archive });

  // An expectation that is still open stays watched, as the rule does.
  const inForce = [(await loadFollowUps(draft)).of(entry)].filter(isInForce);
  const outcome = outcomeAmong(await checkWatches(draft.tree, inForce, when.today, undefined, ['expect']));
  if (!outcome) return { summary: [promoted] };
  await appendNote(draft, entry, { kind: 'note', outcome }, when);
  return { summary: [promoted, message('expect.outcome', { outcome: message(`outcome.${outcome}`) })] };
}

/** The rules that come from an entry, in the rulebooks as the draft has them. */
const rulesFrom = ({ rulebooks, texts }: Draft, { key }: Entry): StandingRule[] =>
  rulebooks
    .filter(isText)
    .flatMap(({ path, text }) => rulesIn({ path, text: texts.get(path) ?? text }))
    .filter(({ keys }) => keys.includes(key ?? ''));

export const isStandingRule = (draft: Draft, entry: Entry): boolean =>
  livesOnAsRule(entry) && rulesFrom(draft, entry).length > 0;

/** Takes a promoted entry's rule out of the rulebook. One that rests on other decisions too is left, and named. */
export function withdrawRule(draft: Draft, entry: Entry): { summary: Message[]; warnings: Message[] } {
  const rules = rulesFrom(draft, entry);
  const own = rules.filter(({ keys }) => livesOnAsRule(entry) && keys.length === 1);
  for (const path of new Set(own.map((rule) => rule.path))) {
    const inFile = own.filter((rule) => rule.path === path);
    draft.texts.set(path, withoutRules(draft.textOf(path) ?? '', inFile));
  }
  const named = ({ path, text }: StandingRule) => ({ id: entry.id ?? '', path, rule: quoted(text, 200) });
  return {
    summary: own.map((rule) => message('writing.ruleWithdrawn', named(rule))),
    warnings: rules.filter((rule) => !own.includes(rule)).map((rule) => message('writing.ruleStays', named(rule))),
  };
}
