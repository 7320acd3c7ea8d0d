import { describe, expect, test } from 'vitest';
import { claudeCode } from '../../../src/core/agents/claude-code.ts';
import { codex } from '../../../src/core/agents/codex.ts';
import { geminiCli } from '../../../src/core/agents/gemini-cli.ts';
import { withHooks, withServer } from '../../../src/core/agents/settings.ts';
import { english } from '../../../src/core/messages/say.ts';
import { agentInstructions, withInstructions } from '../../../src/render/agent-setup.ts';

const hook = (command, matcher) => ({ matcher, hooks: [{ type: 'command', command }] });
const server = { command: 'tinjau', args: ['mcp'] };

describe('hooks', () => {
  test('are added beside all that the file has, in its layout', () => {
    const own = hook('lint', 'Edit');
    const settings = { permissions: { allow: ['Bash(ls)'] }, hooks: { PostToolUse: [own], Stop: [own] } };
    const saved = `\ufeff${JSON.stringify(settings, null, '\t').replaceAll('\n', '\r\n')}`;
    const text = withHooks(saved, claudeCode, 'tinjau hook');
    expect(JSON.parse(text)).toMatchObject({
      ...settings,
      hooks: {
        PostToolUse: [own, { matcher: 'Read|Edit|MultiEdit|Write' }],
        Stop: [own, {}],
        SessionStart: [{}],
        PreToolUse: [{}],
      },
    });
    expect(text).toBe(JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n'));
    expect(withHooks(text, claudeCode, 'tinjau hook')).toBe(text);
  });

  test('keep comments', () => {
    const text = withHooks('{\n  // Ours.\n  "theme": "dark", /* For now. */\n}\n', geminiCli, 'tinjau hook');
    expect(text).toMatch(/^\{\n {2}\/\/ Ours\.\n {2}"theme": "dark",[^]*"AfterAgent"/);
    expect(text).toContain('/* For now. */');
  });

  test("that are there stay, and the new ones follow their owner's spelling", () => {
    const old = JSON.stringify({ hooks: { SessionStart: [hook('npx tinjau hook')] } });
    const command = 'npx tinjau hook ; exit 0';
    expect(JSON.parse(withHooks(old, codex, 'tinjau hook')).hooks).toEqual({
      SessionStart: [hook('npx tinjau hook')],
      PreToolUse: [hook(command, 'apply_patch')],
      PostToolUse: [hook(command, 'apply_patch')],
      Stop: [hook(command)],
    });
  });

  test.each([
    ['Read', ['Read', 'Edit|MultiEdit|Write']],
    ['Write|Read|MultiEdit|Edit', ['Write|Read|MultiEdit|Edit']],
    ['.*', ['.*']],
    [undefined, [undefined]],
  ])('for the tools %s gain only those that are lacking', (matcher, wanted) => {
    const old = JSON.stringify({ hooks: { PostToolUse: [hook('tinjau hook', matcher)] } });
    const text = withHooks(old, claudeCode, 'tinjau hook');
    expect(JSON.parse(text).hooks.PostToolUse.map((group) => group.matcher)).toEqual(wanted);
    expect(withHooks(text, claudeCode, 'tinjau hook')).toBe(text);
  });

  test.each(['{"hooks": {"SessionStart": "odd"}}', '{"hooks": []}', '[]', '{"hooks": '])(
    'are not added to %s',
    (text) => expect(withHooks(text, codex, 'tinjau hook')).toBeNull(),
  );
});

test('the server is added once, beside others, to JSON and to TOML', () => {
  const json = withServer('{"mcpServers": {"db": {"command": "db"}}}', claudeCode, server);
  expect(JSON.parse(json).mcpServers).toEqual({ db: { command: 'db' }, tinjau: server });
  const toml = withServer('model = "m" # Ours.', codex, server);
  expect(toml).toBe('model = "m" # Ours.\n\n[mcp_servers.tinjau]\ncommand = "tinjau"\nargs = ["mcp"]\n');
  expect([withServer(json, claudeCode, server), withServer(toml, codex, server)]).toEqual([json, toml]);
  expect(withServer('mcp_servers = { db = { command = "db" } }', codex, server)).toBeNull();
});

describe('the block in AGENTS.md', () => {
  const block = agentInstructions(null, { changelog: true, commitStyle: true }, english);

  test('goes at the end, with the line ends of the file, and covers the whole cycle', () => {
    const text = withInstructions('# Agents\r\n\r\nBe brief.', block);
    expect(text).toMatch(/^# Agents\r\n\r\nBe brief\.\r\n\r\n<!-- tinjau -->\r\n[^]*Read first/);
    expect(text).toMatch(/read --budget \d+[^]*tinjau tried[^]*task start[^]*tinjau note[^]*changelog[^]*Commit/);
    expect(withInstructions(text, block)).toBe(text);
  });

  test('replaces an earlier one, and nothing around it', () => {
    const old = agentInstructions(null, { changelog: false, commitStyle: false }, english);
    expect(withInstructions(`Above.\n\n${old}\nBelow.\n`, block)).toBe(`Above.\n\n${block}\nBelow.\n`);
  });

  test('leaves one alone whose end is not marked', () =>
    expect(withInstructions('<!-- tinjau -->\n\nRead first.\n\n## Ours\n', block)).toBeNull());
});
