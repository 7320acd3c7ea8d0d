import type { Finding } from '../core/check/findings.ts';
import { message, type Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { shorten } from '../core/text/strings.ts';
import { hasTag, ruleOf } from '../core/rules/index.ts';

/** A hook's answer is cut at about 2,500 tokens in Codex. */
const MOST_SHOWN = 6;
const WIDTH = 500;

function listed(findings: Finding[], say: Say, textOf: (finding: Finding) => string): string[] {
  const rows = findings
    .slice(0, MOST_SHOWN)
    .map((finding) => `- ${shorten(textOf(finding), 2 * WIDTH)} [${finding.rule}]`);
  return findings.length > MOST_SHOWN ? [...rows, say('guard.more', { count: findings.length - MOST_SHOWN })] : rows;
}

/** A finding's own hint says how to undo an edit, and this one has not been made. */
const instead = (finding: Finding): Message =>
  ruleOf(finding).instead ??
  (finding.id ? message('guard.instead.decision', { id: finding.id }) : message('guard.instead.entry'));

/** Why an agent's edit is refused, and what to do in its place. */
export const renderRefusal = (findings: Finding[], say: Say): string =>
  [
    say('guard.editRefused'),
    ...listed(findings, say, ({ path = '', message: problem }) => `${path}: ${shorten(say(problem), WIDTH)}`),
    ...new Map(
      findings
        .map(instead)
        .reverse()
        .map((advice) => [advice.id, say(advice)]),
    ).values(),
    ...(findings.some((finding) => hasTag(finding, 'lost')) ? [say('guard.toMove')] : []),
    say('guard.meant'),
  ].join('\n');

/** What an agent must mend before it ends its turn. */
export const renderSentBack = (findings: Finding[], say: Say): string =>
  [
    say('guard.sentBack'),
    ...listed(findings, say, ({ path = '', line, message: problem, hint }) =>
      [`${path}${line ? `:${line}` : ''}:`, shorten(say(problem), WIDTH), hint && say(hint)].join(' '),
    ),
    say('guard.notYours'),
  ].join('\n');
