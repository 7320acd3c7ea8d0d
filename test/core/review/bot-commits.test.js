import { expect, test } from 'vitest';
import { sayIn } from '../../../src/core/messages/say.ts';
import { commandIn, commitMessageOf, withoutReplaced } from '../../../src/github/bot/stored.ts';
import { renderAnswers } from '../../../src/render/markdown/bot.ts';
import { commitFindings } from '../../support/judge.js';

const findings = (message) => commitFindings({ sha: '', parents: [], author: 'bot', date: '2026-12-25', message });
const stored = (answer, comment = 1) => ({ version: 2, comment, issue: 12, by: 'sari', date: '2026-12-25', answer });
const answers = (id) => [
  { action: 'done', id },
  { action: 'cancel', id },
  { action: 'keep', id, review: '2027-03', because: 'Fine.' },
  { action: 'promote', id, rule: 'Bid low.' },
  { action: 'note', id, text: 'Fine.' },
  { action: 'watch', id, condition: 'a/b#1 is closed' },
  { action: 'watch', id, condition: null },
  { action: 'read', log: `decisions/${id}.md`, ids: [id] },
  { action: 'retire', log: `decisions/${id}.md`, ids: [id] },
];

test.each(['en', 'id'])("the bot's commits and pull request pass the commit rules in %s", async (language) => {
  const say = await sayIn(language);
  for (const command of ['ads-001', `${'long-'.repeat(20)}1`].flatMap(answers).map((answer) => stored(answer))) {
    const text = commitMessageOf(command, { say, maxLength: 71 });
    expect([await findings(text), commandIn(text)], text).toEqual([[], command]);
    expect(commitMessageOf(command, { say, maxLength: 50 }).indexOf(' (#12)')).toBeLessThanOrEqual(50);
  }
  const line = { id: 'bot.commit.done.why' };
  const body = renderAnswers([{ issue: 12, by: 'sari', summary: line, reason: line }], [12], say);
  expect(await findings(`${say('bot.pull.title')}\n\n${body}`)).toEqual([]);
});

test('of the commands for one entry, only an ending or a keep replaces another', () => {
  const commands = answers('ads-001').slice(0, -1).toReversed();
  const left = withoutReplaced(commands.map((answer, n) => stored(answer, n)));
  expect(left.map(({ answer }) => answer.action)).toEqual(['read', 'watch', 'watch', 'note', 'done']);
});
