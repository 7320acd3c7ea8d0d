import { fieldWord } from '../../core/decisions/vocabulary.ts';
import type { UserError } from '../../core/errors.ts';
import { message, sentences, type Message, type Text } from '../../core/messages/message.ts';
import type { Say } from '../../core/messages/say.ts';
import { BODY_BYTES, bullet, fitted, paragraphs } from './blocks.ts';
import { inert } from './inert.ts';

/** The terminal's fix for a missing field names a flag, which a comment does not have. */
const fixInComment = ({ fix, field }: UserError, { language }: Say): Text | undefined =>
  field === 'expect' || field === 'cancelIf'
    ? message('bot.fieldLine.fix', { field: fieldWord(field, language) })
    : fix;

export const renderRefusal = (error: UserError, say: Say): string =>
  inert(say(sentences(message('bot.nothingChanged'), error.problem, fixInComment(error, say))), 2000);

export const renderFailure = (cause: Message, say: Say): string =>
  paragraphs(inert(say(sentences(message('bot.failed'), cause)), 2000), say('bot.failed.fix'));

export function renderAccepted(
  results: { summary: Message; warnings: Text[]; committed: boolean }[],
  { pull, dryRun, openUrl }: { pull: number | null; dryRun: boolean; openUrl: string },
  say: Say,
): string {
  if (results.length === 0) return say('bot.replaced');
  const list = fitted(results, { say, bytes: BODY_BYTES }, ({ summary, warnings }) =>
    bullet(inert(say(summary)), ...warnings.map((warning) => say('bot.warning', { text: inert(say(warning)) }))),
  );
  if (!results.some(({ committed }) => committed)) return paragraphs(say('bot.already'), list);
  if (dryRun) return paragraphs(say('bot.dryRun'), list);
  if (pull) return paragraphs(say('bot.inPull', { pull }), list);
  return paragraphs(say('bot.onBranch', { url: openUrl }), list, say('bot.onBranch.fix'));
}

/** The text of the bot's pull request. With the title, it passes the commit rules, as a squash merge needs. */
export function renderAnswers(
  answers: { issue: number; by: string; summary: Message; reason: Message }[],
  closes: number[],
  say: Say,
): string {
  return paragraphs(
    say('bot.pull.why'),
    fitted(answers, { say, bytes: BODY_BYTES - 10_000 }, ({ issue, by, summary, reason }) =>
      bullet(inert(say(summary)), `${inert(by)} (#${issue}): ${inert(say(reason), 500)}`),
    ),
    // GitHub's keyword, in any language.
    closes.map((number) => `Closes #${number}`).join('\n'),
    say('bot.pull.about'),
  );
}
