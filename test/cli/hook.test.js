import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tinjau } from '../support/cli.js';
import { makeRepo, readFile, scratchFolder } from '../support/repos.js';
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

const hook = (dir, event) => tinjau(scratchFolder(), ['hook'], { input: JSON.stringify({ cwd: dir, ...event }) });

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
    expect(text).not.toContain('done-1');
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
    expect(stdout).not.toContain('done-1');
  });

  test.each([0, 100, 1500, 6000])('by `read` keeps to a budget of %i', async (budget) => {
    const { stdout } = await tinjau(makeRepo([{ files: crowded }]), ['read', '--budget', String(budget)]);
    expect(Buffer.byteLength(stdout)).toBeLessThanOrEqual(budget);
    if (budget === 6000) expect(stdout).toMatch(/id: ads-400[^]*job-[^]*fact-/);
  });
});

describe.concurrent('a read of a file', () => {
  // The entries stand on lines 3 to 9, 11 to 17 and 19 to 25.
  const claude = (input, response) => ({
    hook_event_name: 'PostToolUse',
    tool_name: 'Read',
    tool_input: input,
    tool_response: response,
  });
  const gemini = (input) => ({ hook_event_name: 'AfterTool', tool_name: 'read_file', tool_input: input });

  test.each([
    [claude({}), [['ads-001', 'ads-002', 'ads-003']]],
    [claude({ offset: 11, limit: 7 }), [['ads-002']]],
    [claude({ offset: 4, limit: 13 }), []],
    [claude({}, { file: { startLine: 1, numLines: 12 } }), [['ads-001']]],
    [claude({ file_path: MEMORY }), []],
    [{ ...claude({}), tool_name: 'Edit' }, []],
    [gemini({ file_path: LOG, start_line: 11, end_line: 24 }), [['ads-002']]],
    [gemini({ offset: 11, limit: 14 }), [['ads-003']]],
  ])('leaves one receipt for the entries shown whole, though it fires twice (%#)', async (event, wanted) => {
    const dir = makeRepo([{ files }]);
    const sent = { ...event, tool_input: { file_path: join(dir, LOG), ...event.tool_input } };
    for (const ran of await Promise.all([hook(dir, sent), hook(dir, sent)]))
      expect(ran).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(receipts(dir)).toEqual(wanted);
  });
});

test.each(['', 'not JSON', 'null', '{"hook_event_name":"Stop"}', '{"hook_event_name":"SessionStart"}'])(
  'the hook never stops the agent: %j outside a repository',
  async (input) => expect(await tinjau(scratchFolder(), ['hook'], { input })).toMatchObject({ status: 0, stdout: '' }),
);
