import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tinjau } from '../support/cli.js';
import { makeRepo, readFile, scratchFolder, writeFiles } from '../support/repos.js';
import { entry, LOG, log, memory, MEMORY, step, WORKLOG } from '../support/samples.js';

const files = {
  [LOG]: log(entry(1, { review: '2999-01' }), entry(2, { review: '2020-01' }), entry(3, { review: '2999-01' })),
  [WORKLOG]: step(1, 'start', 'The import stops early.') + step(2, 'error', 'Two header rows.'),
  '.tinjau/worklog/done-1.md': step(1, 'start', 'Finished work.') + step(2, 'close', 'Done.'),
  [MEMORY]: memory(),
  '.tinjau/memory/owner.md': memory(
    'category: identity\ntags: [team]\npriority: critical\nconfidence: 1',
    'Ask first.',
  ),
};
const many = (count, make) => Array.from({ length: count }, (_, n) => make(n + 1));
const crowded = {
  [LOG]: log(
    ...many(400, (n) => entry(n, { title: `Tutup kampanye ${n} 名前`, review: n === 400 ? '2020-01' : '2999-01' })),
  ),
  ...Object.fromEntries(
    many(60, (n) => [`.tinjau/memory/fact-${n}.md`, memory(undefined, 'A long fact. '.repeat(80))]),
  ),
  ...Object.fromEntries(many(60, (n) => [`.tinjau/worklog/job-${n}.md`, files[WORKLOG]])),
};

const hook = (dir, event, env) =>
  tinjau(scratchFolder(), ['hook'], { input: JSON.stringify({ cwd: dir, ...event }), env });

function receipts(dir) {
  const names = existsSync(join(dir, '.tinjau/reads')) ? readdirSync(join(dir, '.tinjau/reads')) : [];
  return names.map((name) => JSON.parse(readFile(dir, `.tinjau/reads/${name}`)).ids);
}

async function index(dir) {
  const { hookSpecificOutput } = JSON.parse((await hook(dir, { hook_event_name: 'SessionStart' })).stdout);
  expect(hookSpecificOutput.hookEventName).toBe('SessionStart');
  return hookSpecificOutput.additionalContext;
}

describe.concurrent('the briefing', () => {
  test('at the start is an index, what is due first, and leaves no receipt', async () => {
    const dir = makeRepo([{ files }]);
    const text = await index(dir);
    expect(text).toMatch(/1 overdue[^]*tinjau read[^]*ads-002 .*overdue.*\n- ads-001 .*\n- ads-003/);
    expect(text).toMatch(/import-7: .*Two header rows[^]*owner .*verified[^]*header-rows .*assumed/);
    expect(text).toMatch(/done-1: .*Result: Done[^]*Open tasks/);
    expect(receipts(dir)).toEqual([]);
  });

  test('keeps to 9,000 bytes, with some of each kind and a count of the rest', async () => {
    const text = await index(makeRepo([{ files: crowded }]));
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(9000);
    expect(Buffer.byteLength(text)).toBeGreaterThan(8500);
    expect(text).toMatch(
      /- ads-400[^]*more: `tinjau list`[^]*job-[^]*more: `tinjau task list`[^]*fact-[^]*more: `tinjau memory find`/,
    );
  });

  test('by `read` has open tasks with their last error, then memories by priority', async () => {
    const { stdout } = await tinjau(makeRepo([{ files }]), ['read']);
    expect(stdout).toMatch(/ads-003[^]*import-7: .*Last error: Two header rows\.\n[^]*- owner .*\n- header-rows /);
    expect(stdout).toMatch(/done-1: .*Result: Done[^]*Open tasks/);
  });

  test.each([0, 100, 1500, 6000])('by `read` keeps to a budget of %i', async (budget) => {
    const { stdout } = await tinjau(makeRepo([{ files: crowded }]), ['read', '--budget', String(budget)]);
    expect(Buffer.byteLength(stdout)).toBeLessThanOrEqual(budget);
    if (budget === 6000) expect(stdout).toMatch(/id: ads-400[^]*job-[^]*fact-/);
  });
});

test('a read leaves a receipt, an edit is refused and a turn is sent back, unless the guard is off', async () => {
  const dir = makeRepo([{ files }]);
  const file_path = join(dir, LOG);
  const tool_input = { file_path, old_string: 'We got 1 leads', new_string: 'We got 90 leads' };
  const [edit, stop] = [{ hook_event_name: 'PreToolUse', tool_name: 'Edit', tool_input }, { hook_event_name: 'Stop' }];
  const silence = { status: 0, stdout: '', stderr: '' };
  expect(await hook(dir, { hook_event_name: 'AfterTool', tool_name: 'read_file', tool_input })).toEqual(silence);
  expect(receipts(dir)).toEqual([['ads-001', 'ads-002', 'ads-003']]);
  expect(JSON.parse((await hook(dir, edit)).stdout).hookSpecificOutput.permissionDecision).toBe('deny');
  expect(await hook(dir, edit, { TINJAU_GUARD: 'off' })).toEqual(silence);

  writeFiles(dir, { [LOG]: files[LOG].replace(tool_input.old_string, tool_input.new_string) });
  expect(JSON.parse((await hook(dir, stop)).stdout)).toEqual({
    decision: 'block',
    reason: expect.stringContaining('ads-001'),
  });
  expect(await hook(dir, stop, { TINJAU_GUARD: 'off' })).toEqual(silence);
  expect(await hook(dir, { ...stop, stop_hook_active: true })).toEqual(silence);
});

test.each(['', 'not JSON', 'null', '{"hook_event_name":"Stop"}', '{"hook_event_name":"SessionStart"}'])(
  'the hook never stops the agent: %j outside a repository',
  async (input) =>
    expect(await tinjau(scratchFolder(), ['hook', '--later'], { input })).toMatchObject({ status: 0, stdout: '' }),
);
