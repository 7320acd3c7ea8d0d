import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { BUILD } from '../support/cli.js';
import { git, scratchFolder, writeFiles } from '../support/repos.js';

// In a process of its own, since this one blocks while a job runs.
const NOT_FOUND = `require('node:http').createServer((_, answer) => answer.writeHead(404).end())
  .listen(0, '127.0.0.1', function () { console.log(this.address().port); });`;
const server = spawn(process.execPath, ['--eval', NOT_FOUND], { stdio: ['ignore', 'pipe', 'inherit'] });
const [port] = await once(server.stdout, 'data');
const url = `http://127.0.0.1:${Number(port)}`;
server.stdout.destroy();
server.unref();
process.on('exit', () => server.kill());

/** The Action's bundle on the pull request from `work` to `main`, with no comment, and an API that answers at once. */
export function actionJob(cwd) {
  const temp = scratchFolder();
  const end = (ref) => ({ ref, sha: git(cwd, 'rev-parse', ref).trim() });
  const event = { number: 1, pull_request: { number: 1, base: end('main'), head: end('work') } };
  writeFiles(temp, { 'event.json': JSON.stringify(event), output: '', summary: '' });
  const env = {
    GITHUB_API_URL: url,
    GITHUB_SERVER_URL: url,
    GITHUB_REPOSITORY: 'owner/shop',
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_WORKSPACE: cwd,
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    RUNNER_TEMP: temp,
    INPUT_COMMENT: 'false',
  };
  return { cwd, env, args: [join(BUILD, 'action.js')] };
}
