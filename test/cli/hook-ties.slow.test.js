import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tinjau } from '../support/cli.js';
import { git, makeRepo, scratchFolder, writeFiles } from '../support/repos.js';
import { CONFIG } from '../support/samples.js';
import { CODE, record, RECORDS } from '../support/ties.js';

const shop = (more) => makeRepo([{ files: { ...RECORDS, ...CODE, ...more } }]);
const swap = (file_path) => ({ file_path, old_string: 'Math.floor', new_string: 'Math.round' });
const claude = (file, more) => ({ hook_event_name: 'PostToolUse', tool_name: 'Edit', tool_input: swap(file), ...more });

async function told(dir, event, env) {
  const input = JSON.stringify({ cwd: dir, session_id: 's1', ...event });
  const { stdout, stderr, status } = await tinjau(scratchFolder(), ['hook'], { input, env });
  expect([status, stderr]).toEqual([0, '']);
  if (!stdout) return null;
  const { hookEventName, additionalContext } = JSON.parse(stdout).hookSpecificOutput;
  expect(hookEventName).toBe(event.hook_event_name);
  return additionalContext;
}

describe.concurrent('after an edit', () => {
  const patch = '*** Begin Patch\n*** Update File: src/price.js\n@@\n-Math.floor\n+Math.round\n*** End Patch\n';
  test.each([
    ['Claude Code', claude('src/price.js')],
    [
      'Codex',
      {
        hook_event_name: 'PostToolUse',
        tool_name: 'apply_patch',
        tool_input: { command: patch },
        tool_response: 'Done',
      },
    ],
    ['Gemini CLI', { hook_event_name: 'AfterTool', tool_name: 'replace', tool_input: swap('src/price.js') }],
  ])('%s is told of a decision once in a session', async (_, event) => {
    const dir = shop();
    expect(await told(dir, event)).toMatch(
      /adr-0002 {2}Store money as cents {2}docs\/adr\/0002.*\n +src\/price.js:1 cites it/,
    );
    expect(await told(dir, event)).toBeNull();
    expect(await told(dir, { ...event, session_id: '../s2' })).toContain('adr-0002');
    expect(git(dir, 'status', '--porcelain').trim()).toBe('');
  });

  test('another decision and a subagent are news, and an untied file or a failed edit is none', async () => {
    const dir = shop();
    expect(await told(dir, claude('src/banner.js'))).toBeNull();
    expect(await told(dir, claude('src/price.js', { tool_response: { error: 'No match.' } }))).toBeNull();
    expect(await told(dir, claude('src/price.js'))).toContain('adr-0002');
    expect(await told(dir, claude('src/queue/worker.js'))).toContain('adr-0001');
    expect(await told(dir, claude('src/price.js', { agent_id: 'a1' }))).toContain('adr-0002');
    expect(await told(dir, claude(join(scratchFolder(), 'outside.js')))).toBeNull();
  });

  test('no git is needed once a session has started, until a record is added or ends', async () => {
    const dir = shop();
    await told(dir, { hook_event_name: 'SessionStart' });
    expect(await told(dir, claude('src/price.js'), { PATH: '' })).toContain('adr-0002');
    writeFiles(dir, { 'docs/adr/0005-red.md': record('Stay red', 'In src/banner.js.') });
    expect(await told(dir, claude('src/banner.js'))).toContain('adr-0005');
    writeFiles(dir, { 'docs/adr/0005-red.md': record('Stay red', 'In src/banner.js.', 'Rejected') });
    expect(await told(dir, claude('src/banner.js', { session_id: 's2' }))).toBeNull();
    writeFiles(dir, { '.git/tinjau-hook/index-3.json': '{"cut' });
    expect(await told(dir, claude('src/queue/worker.js'))).toContain('adr-0001');
  });

  test('a linked work tree follows its config', async () => {
    const linked = join(scratchFolder(), 'linked');
    git(shop({ [CONFIG]: 'language: id\n' }), 'worktree', 'add', '--quiet', '--detach', linked);
    expect(await told(linked, claude('src/price.js'))).toContain('Disebut di src/price.js:1.');
    expect(await told(linked, claude('src/queue/worker.js'))).toContain('Isinya menyebut src/queue');
    writeFiles(linked, { [CONFIG]: 'decisions:\n  related: false\n' });
    expect(await told(linked, claude('src/price.js', { session_id: 's2' }))).toBeNull();
  });
});
