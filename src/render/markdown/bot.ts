import { fieldWord } from '../../core/logs/vocabulary.ts';
import type { UserError } from '../../core/messages/errors.ts';
import type { Finding } from '../../core/check/findings.ts';
import { message, sentences, type Message } from '../../core/messages/message.ts';
import type { Say } from '../../core/messages/say.ts';
import { maskPatterns } from '../../core/secrets/mask.ts';
import { BODY_BYTES, bullet, fitted, paragraphs, section, type View } from './blocks.ts';
import { renderFindingList } from './gate.ts';
import { inert } from './inert.ts';

/** The terminal's fix may name a flag or a shell's quotes, which a comment does not have. */
function fixInComment({ problem, fix, field }: UserError, { language }: Say): UserError['fix'] {
  if (field === 'expect' || field === 'cancelIf')
    return message('bot.fieldLine.fix', { field: fieldWord(field, language) });
  if (field === 'condition') return message('bot.watch.fix');
  return problem.id === 'watch.none' || problem.id === 'expect.none' ? message('bot.notWatched.fix') : fix;
}

export const renderRefusal = (error: UserError, say: Say): string =>
  inert(say(maskPatterns(sentences(message('bot.nothingChanged'), error.problem, fixInComment(error, say)))), 2000);

export const renderFailure = (cause: Message, say: Say): string =>
  paragraphs(inert(say(sentences(message('bot.failed'), maskPatterns(cause))), 2000), say('bot.failed.fix'));

export function renderAccepted(
  results: { summary: Message; warnings: Message[]; committed: boolean }[],
  { doubts, pull, dryRun, openUrl }: { doubts: Message[]; pull: number | null; dryRun: boolean; openUrl: string },
  say: Say,
): string {
  if (results.length === 0) return say('bot.replaced');
  const warn = (warning: Message) => say('bot.warning', { text: inert(say(warning)) });
  const list = paragraphs(
    fitted(results, { say, bytes: BODY_BYTES }, ({ summary, warnings }) =>
      bullet(inert(say(summary)), ...warnings.map(warn)),
    ),
    ...new Set(doubts.map(warn)),
  );
  if (!results.some(({ committed }) => committed)) return paragraphs(say('bot.already', { pull }), list);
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

/** The reply to `/tinjau fix`. `pushed` is the branch's new tip, and null in a dry run or with nothing done. */
export function renderFixed(
  { done, left, findings, pushed }: { done: Message[]; left: Message[]; findings: Finding[]; pushed: string | null },
  view: View,
): string {
  const { say } = view;
  const room = { ...view, bytes: BODY_BYTES / 4 };
  const list = (lines: Message[]) => fitted(lines, room, (line) => bullet(inert(say(line))));
  const nothingPushed = done.length > 0 ? 'bot.fix.dryRun' : 'bot.fix.nothing';
  return paragraphs(
    pushed ? say('bot.fix.pushed', { commit: pushed.slice(0, 7) }) : say(nothingPushed),
    list(done),
    section(say('bot.fix.left'), paragraphs(list(left), renderFindingList(findings, room))),
    pushed && say('bot.fix.approve'),
  );
}

/** A branch's name may hold what a shell would run. */
const shellWord = (text: string) => (/^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`);

/** Why the bot leaves a pull request alone, and the commands that do its work. `remote` has the target branch. */
export function renderByHand(
  { reason, details }: { reason: Message; details: Message[] },
  { number, base, remote }: { number: number; base: { ref: string }; remote: string },
  say: Say,
): string {
  const script = (...commands: string[]) => ['```sh', ...commands, '```'].join('\n');
  const fetch = `git fetch ${shellWord(remote)} ${shellWord(`refs/heads/${base.ref}`)}`;
  const commit = `git commit -m ${shellWord(`${say('bot.commit.fix')} (#${number})`)} -m ${shellWord(say('bot.commit.fix.why'))}`;
  return paragraphs(
    inert(say(sentences(message('bot.nothingChanged'), reason)), 2000),
    fitted(details, { say, bytes: BODY_BYTES / 2 }, (detail) => bullet(inert(say(detail)))),
    say('bot.fix.byHand.merge'),
    script(fetch, 'git merge --no-commit FETCH_HEAD', 'tinjau resolve'),
    say('bot.fix.byHand.settle'),
    script('git commit --all --no-edit', 'git push'),
    say('bot.fix.byHand.findings'),
    script(fetch, 'tinjau check --fix --base FETCH_HEAD', 'git add --all', commit, 'git push'),
  );
}
