import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runAction } from '../../../src/github/action.ts';
import { jobOf, openCheckout } from '../../../src/github/job.ts';
import { BUILD, TODAY } from '../cli.js';
import { readFile, scratchFolder, writeFiles } from '../repos.js';
import { REPOSITORY, TOKENS } from './server.js';

const withDefaults = (inputs) => ({ token: TOKENS.actions, today: TODAY, ...inputs });
const decode = (text) => text.replace(/%(?:25|0A|0D|3A|2C)/g, decodeURIComponent);

/** The workflow commands in a log, as the runner would find them. */
function commandsIn(stdout) {
  return [...stdout.matchAll(/^\s*::([\w-]+) ?(.*?)::(.*)$/gm)].map(([, level, properties, message]) => {
    const fields = properties.split(',').flatMap((field) => (field ? [field.split(/=(.*)/, 2).map(decode)] : []));
    return { level, message: decode(message), ...Object.fromEntries(fields) };
  });
}

/** Runs the built Action as a runner does, with GitHub's real waits, in a fresh checkout unless `dir` is given. */
export async function builtAction(hub, event, { dir = hub.checkout(event.ref), ...inputs } = {}) {
  const temp = scratchFolder();
  writeFiles(temp, { 'event.json': JSON.stringify(event.payload), output: '', summary: '' });
  const given = Object.entries(withDefaults(inputs)).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]);
  const env = {
    ...process.env,
    ...Object.fromEntries(given),
    GIT_TERMINAL_PROMPT: '0',
    GITHUB_API_URL: hub.url,
    GITHUB_SERVER_URL: hub.url,
    GITHUB_REPOSITORY: event.repository ?? REPOSITORY,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_REF: event.ref,
    GITHUB_SHA: event.sha,
    GITHUB_WORKSPACE: dir,
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    RUNNER_TEMP: temp,
    ...event.env,
  };
  const run = await new Promise((resolve) => {
    execFile(
      process.execPath,
      [join(BUILD, 'action.js')],
      { cwd: dir, env, maxBuffer: 1 << 28 },
      (error, stdout, stderr) => resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
  const set = [...readFile(temp, 'output').matchAll(/^(\w+)<<.*\n(.*)$/gm)];
  const outputs = Object.fromEntries(set.map(([, name, value]) => [name, value]));
  const commands = commandsIn(run.stdout);
  return {
    ...run,
    dir,
    temp,
    outputs,
    commands,
    annotations: commands.filter(({ level }) => level !== 'add-mask'),
    summary: readFile(temp, 'summary'),
    report: existsSync(outputs.report ?? '') ? JSON.parse(readFileSync(outputs.report, 'utf8')) : null,
  };
}

const AT_ONCE = { key: () => ({ schedule: (_, job) => job() }) };
const NO_WAITS = { write: AT_ONCE, notifications: AT_ONCE, retryAfterBaseValue: 1 };

/** What the Action takes from the world, without the waits that GitHub asks for, and the record of what it says. */
function quickWorld(hub, event, { dir = hub.checkout(event.ref), ...inputs } = {}) {
  const run = { dir, status: 1, stdout: '', summary: '', annotations: [] };
  const runner = {
    input: (name) => withDefaults(inputs)[name] ?? '',
    mask: () => {},
    log: (text) => (run.stdout += `${text}\n`),
    annotate: (annotation) => run.annotations.push(annotation),
    summarise: async (markdown) => (run.summary += markdown),
    output: (outputs, report) => Object.assign(run, { outputs, report }),
  };
  const world = { workspace: dir, serverUrl: hub.url, apiUrl: hub.url, now: new Date(), runner, pacing: NO_WAITS };
  return { run, world: { ...world, event: { repository: REPOSITORY, ...event } } };
}

/** Runs the Action in this process. */
export async function action(hub, event, inputs) {
  const { run, world } = quickWorld(hub, event, inputs);
  return Object.assign(run, { status: (await runAction(world)) ? 0 : 1 });
}

/** For tests that call one part of the Action. */
export async function jobFor(hub, event, inputs) {
  const { world } = quickWorld(hub, event, { dir: hub.work, ...inputs });
  return jobOf(world, await openCheckout(world));
}

/** All that a run's annotations say. */
export const said = ({ annotations }) => annotations.map(({ message }) => message).join('\n');
