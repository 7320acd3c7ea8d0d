import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { CLI, tinjau, tinjauJson } from '../support/cli.js';
import { git, makeRepo, readFile, writeFiles } from '../support/repos.js';
import { step, WORKLOG } from '../support/samples.js';
import { madeUp, PASSWORD, TOKEN } from '../support/secrets.js';

const started = step(1, 'start', 'The import stops early.');
const FAIL = `console.log(...process.argv.slice(2), process.env.CHAT, 'Toko%23' + 2026, require('fs').readFileSync('.env', 'utf8'));
process.exitCode = 1;`;
const withWorklog = (text) => makeRepo([{ files: text ? { [WORKLOG]: text } : {} }]);
const show = (dir) => tinjauJson(dir, ['task', 'show', 'import-7']);

describe.concurrent('a step', () => {
  test.each([
    ['', ['run', 'import-7', '--', 'git', 'init', 'made'], /due is start/],
    [started, ['close', 'import-7', '--summary=Done'], /unknown option/],
    [started, ['close', 'import-7', 'All', 'done'], /too many arguments.*\nPut text that has spaces in quotes/],
  ])('that is forbidden changes nothing, and says what is due (%#)', async (worklog, args, message) => {
    const dir = withWorklog(worklog);
    expect(await tinjau(dir, ['task', ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    expect(git(dir, 'status', '--porcelain')).toBe('');
  });

  test.each([['- A bullet.'], ['---\nkind: close\n---'], ['--', '--force']])(
    'may begin with a dash: %j',
    async (...args) => {
      const dir = withWorklog(started);
      await tinjau(dir, ['task', 'error', 'import-7', ...args]);
      await tinjau(dir, ['memory', 'set', 'dash', '--category', 'skill', '--tags', 'a', ...args]);
      expect((await show(dir)).lastError).toBe(args.at(-1));
      expect((await tinjauJson(dir, ['memory', 'get', 'dash'])).content).toBe(args.at(-1));
    },
  );
});

describe.concurrent('task run', () => {
  const run = (dir, script, args = [], options) =>
    tinjau(dir, ['task', 'run', 'import-7', '--', process.execPath, '-e', script, '--', ...args], options);

  test('passes input, arguments and output through with no shell, and records no success', async () => {
    const dir = withWorklog(started);
    const script = 'console.error(process.argv.slice(1).join()); process.stdin.pipe(process.stdout)';
    const ran = await run(dir, script, ['$HOME', '*', '--help', '-C'], { input: '\u001b[31mred\r\n' });
    expect(ran).toEqual({ status: 0, stdout: '\u001b[31mred\r\n', stderr: '$HOME,*,--help,-C\n' });
    expect(readFile(dir, WORKLOG)).toBe(started);
  });

  test('masks the password within a longer credential, and that of MYSQL_PWD', async () => {
    const dir = withWorklog(started);
    await tinjau(dir, [
      'memory',
      'set',
      'db',
      '--category',
      'credentials',
      '--tags',
      'db',
      'user: robert\npassword: tigerlily',
    ]);
    writeFiles(dir, { output: 'No login for robert/tigerlily or root/snapdragon' });
    const script = "process.stdout.write(fs.readFileSync('output')); process.exitCode = 1";
    await run(dir, script, [], { env: { MYSQL_PWD: 'snapdragon' } });
    expect((await show(dir)).lastError.split('\n').at(-1)).toBe('No login for robert/[secret] or root/[secret]');
  });

  test('records the end of a failure with secrets masked, and says so before a retry', async () => {
    const dir = withWorklog(started);
    const [variable, stored] = [madeUp(9), madeUp(10)];
    await tinjau(dir, ['memory', 'set', 'db', '--category', 'credentials', '--tags', 'db', stored]);
    writeFiles(dir, {
      output: `${'early\n'.repeat(50_000)}${TOKEN} ${variable} ${stored}\n10%\r\u001b[31mrow 4100\u001b[0m\n`,
    });
    const script = "process.stdout.write(fs.readFileSync('output')); process.exitCode = +!fs.existsSync('mended') * 3";
    const attempt = () => run(dir, script, ['--password', PASSWORD], { env: { SHOP_TOKEN: variable } });

    const first = await attempt();
    expect(first).toMatchObject({ status: 3, stdout: readFile(dir, 'output') });
    expect(first.stderr).not.toContain('before');
    const { lastError } = await show(dir);
    expect(lastError).toMatch(
      /^Failed with exit status 3: .* --password \[secret\]\n\n(early\n){38}(\[secret\] ?){3}\nrow 4100$/,
    );
    expect((await attempt()).stderr).toMatch(/^This command has failed in import-7 before: 1 time/);
    writeFiles(dir, { mended: '' });
    expect(await attempt()).toMatchObject({ status: 0, stderr: expect.stringContaining('before: 2 times') });
    expect((await show(dir)).entries.map(({ kind }) => kind)).toEqual(['start', 'error', 'error', 'progress']);
    expect((await tinjau(dir, ['check'])).status).toBe(0);
  });

  test('keeps the words that the repository has, and hides the rest of the command and its environment', async () => {
    const dir = makeRepo([{ files: { [WORKLOG]: started, 'fail.js': FAIL, 'README.md': 'Impor pesanan' } }]);
    const [joined, hook, local] = [madeUp(9), madeUp(24), madeUp(13)];
    await tinjau(dir, [
      'memory',
      'set',
      'ads',
      '--category',
      'credentials',
      '--tags',
      'ads',
      'a@toko.example / Toko#2026',
    ]);
    writeFiles(dir, { '.env': `export SHOP="${local}" # live\r\n` });
    const args = ['-k', 'pesanan', '-b', 'main', `-p${joined}`, '-a', 'tigerlily'];
    const env = { CHAT: `https://chat.example/hooks/${hook}` };
    await tinjau(dir, ['task', 'run', 'import-7', '--', 'node', 'fail.js', ...args], { env });
    const shown = '-k pesanan -b main -p[secret] -a [secret]';
    expect((await show(dir)).lastError.split('\n')).toEqual([
      `Failed with exit status 1: node fail.js ${shown}`,
      '',
      `${shown} https://chat.example/hooks/[secret] [secret] export SHOP="[secret]" # live`,
    ]);
    expect((await tinjau(dir, ['task', 'progress', 'import-7', 'Typed Toko#2026'])).stderr).toContain('credential ads');
  });

  test('records a command that is not there', async () => {
    const dir = withWorklog(started);
    expect((await tinjau(dir, ['task', 'run', 'import-7', '--', './absent'])).status).toBe(127);
    expect((await show(dir)).lastError).toContain('./absent: command not found');
  });

  test('hands a signal on, and records it', async () => {
    const dir = withWorklog(started);
    const waiting = [process.execPath, '-e', "console.log('up'); setTimeout(() => {}, 60_000)"];
    const child = spawn(process.execPath, [CLI, 'task', 'run', 'import-7', '--', ...waiting], { cwd: dir });
    await once(child.stdout, 'data');
    child.kill('SIGTERM');
    expect((await once(child, 'close'))[0]).toBe(143);
    expect((await show(dir)).lastError).toMatch(/^Failed with signal SIGTERM/);
  });
});
