import { describe, expect, test } from 'vitest';
import { readHookCall } from '../../../src/core/agents/index.ts';
import { isOrdinarySource } from '../../../src/core/agents/source-files.ts';

const call = (hook_event_name, fields) => readHookCall(JSON.stringify({ hook_event_name, ...fields }));
const tool = (name, tool_name) => (input, tool_response) =>
  call(name, { tool_name, tool_input: { file_path: 'a.md', ...input }, tool_response });
const [claudeRead, geminiRead] = [tool('PostToolUse', 'Read'), tool('AfterTool', 'read_file')];

test.each([
  [claudeRead({}), 1, 2000],
  [claudeRead({ offset: 11, limit: '7' }, 'plain text'), 11, 17],
  [claudeRead({ offset: 0, limit: null }), 1, 2000],
  [claudeRead({}, { file: { startLine: 1, numLines: 12 } }), 1, 12],
  [claudeRead({}, { error: 'Too large.' }), 1, 0],
  [geminiRead({ start_line: 11, end_line: 24 }), 11, 24],
  [geminiRead({ start_line: 1, end_line: 9000 }), 1, 9000],
  [geminiRead({ offset: 11, limit: 14 }), 12, 25],
  [geminiRead({}, { error: { message: 'Gone.' } }), 1, 0],
])('a read gives the lines that were shown (%#)', ({ event }, first, last) =>
  expect(event).toEqual({ name: 'read', file: 'a.md', first, last }),
);

test.each([
  ['PostToolUse', { tool_name: 'Edit', tool_input: { file_path: 'a.md' } }],
  ['PreToolUse', { tool_name: 'Bash', tool_input: { command: 'rm a.md' } }],
  ['PreToolUse', { tool_name: 'Edit', tool_input: { file_path: 7 } }],
  ['Notification', {}],
])('%s with %j is passed over', (name, fields) => expect(call(name, fields)).toBeNull());

test('each agent is answered in its own form', () => {
  const answer = ({ agent, event }) => agent.answers[event.name]('No.');
  expect(answer(call('Stop'))).toEqual({ decision: 'block', reason: 'No.' });
  expect(answer(call('AfterAgent'))).toEqual({ decision: 'deny', reason: 'No.' });
  expect(answer(tool('BeforeTool', 'write_file')({ content: '' }))).toEqual({ decision: 'deny', reason: 'No.' });
  expect(answer(tool('PreToolUse', 'apply_patch')({ command: '' }))).toEqual({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: 'No.' },
  });
  expect(call('Stop', { stop_hook_active: true, cwd: '/shop' })).toMatchObject({
    event: { sentBack: true },
    cwd: '/shop',
  });
});

describe('an edit', () => {
  const OLD = 'one\n  “two”\nthree\none\n';
  const result = ({ event }, text = OLD) => {
    const texts = event.edit.apply(new Map([['a.md', text]]));
    return texts && Object.fromEntries(texts);
  };
  const [edit, replace] = [tool('PreToolUse', 'Edit'), tool('BeforeTool', 'replace')];
  const swap = (old_string, new_string) => ({ old_string, new_string });
  const patch = (...lines) =>
    tool('PreToolUse', 'apply_patch')({ command: ['*** Begin Patch', ...lines, '*** End Patch', ''].join('\n') });
  const update = (...lines) => patch('*** Update File: a.md', ...lines);

  test.each([
    [edit(swap('three', '$& 3')), 'one\n  “two”\n$& 3\none\n'],
    [edit(swap('"two"\nthree', '2')), 'one\n  2\none\n'],
    [edit({ ...swap('one', '1'), replace_all: true }), '1\n  “two”\nthree\n1\n'],
    [tool('PreToolUse', 'MultiEdit')({ edits: [swap('three', '3'), swap('3\none', '31')] }), 'one\n  “two”\n31\n'],
    [tool('PreToolUse', 'Write')({ content: '' }), ''],
    [replace({ ...swap('one', '1'), allow_multiple: true }), '1\n  “two”\nthree\n1\n'],
    [replace(swap('one \n“two”', '12')), '12\nthree\none\n'],
    [replace(swap('one “two” three', '123')), '123\none\n'],
    [replace(swap('  “two”\nthrea\n', '23\n')), 'one\n23\none\n'],
    [update('@@', '-one', '+1'), '1\n  “two”\nthree\none\n'],
    [update('@@ three', '-one', '+1'), 'one\n  “two”\nthree\n1\n'],
    [update('-one', '+1', '*** End of File'), 'one\n  “two”\nthree\n1\n'],
    [update('@@', ' "two"', '+2.5', '@@', '-one'), 'one\n"two"\n2.5\nthree\n'],
    [update('@@', '+', '+four'), `${OLD}\nfour\n`],
    [patch('*** Add File: a.md', '+new', '++1'), 'new\n+1\n'],
    [patch('*** Delete File: a.md'), null],
  ])('is worked out as its tool would, whatever the line ends (%#)', (sent, text) => {
    expect(result(sent)).toEqual({ 'a.md': text });
    expect(result(sent, `\uFEFF${OLD.replaceAll('\n', '\r\n')}`)).toEqual({ 'a.md': text });
  });

  test('may move a file', () => {
    const sent = update('*** Move to: b.md', '@@', '-three');
    expect(sent.event.edit.files).toEqual(['a.md', 'b.md']);
    expect(result(sent)).toEqual({ 'a.md': null, 'b.md': 'one\n  “two”\none\n' });
  });

  test.each([
    [edit(swap('one', '1'))],
    [edit(swap('four', '4'))],
    [edit(swap('', 'all'))],
    [edit(swap('  “two”\nthrea', '23'))],
    [replace(swap('three and four', '34'))],
    [update('@@ four', '-one')],
    [update('-four')],
  ])('that its tool would refuse has no result (%#)', (sent) => expect(result(sent)).toBeNull());
});

test.each([
  ['/shop/src/cart.ts', '', true],
  [
    '/shop/src/cart.ts',
    'changelog:\n  ignore:\n    - src/**\n    - "*.ts"\ndecisions:\n  logs: [log/*.md] # not src\n',
    true,
  ],
  ['/shop/decisions/ads.MD', '', false],
  ['C:\\shop\\doc\\0001-a.rst', '', false],
  ['/shop/.adr-dir', '', false],
  ['/shop/HISTORY', '', false],
  ['/shop/.tinjau/config.yml', '', false],
  ['/shop/a/why.log', 'decisions:\n  logs: ["**/*.log"]', false],
  ['/shop/a/why.log', 'decisions:\n  logs: ["a/*.{md,log}"]', false],
  ['/shop/team/journal/why.log', 'decisions:\n  logs:\n    - path: team/journal/**\n', false],
])('%s under the config %j is ordinary source: %s', (file, config, wanted) =>
  expect(isOrdinarySource(file, config)).toBe(wanted),
);
