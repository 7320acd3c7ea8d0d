import { context } from '@actions/github';
import { runAction } from './github/action.ts';
import { actionsRunner } from './github/runner.ts';

async function main(): Promise<void> {
  const { GITHUB_REF: ref = '', GITHUB_SHA: sha, GITHUB_REPOSITORY: repository = '' } = process.env;
  const { eventName: name, payload, serverUrl, apiUrl } = context;
  const passed = await runAction({
    event: { name, payload, ref, sha, repository },
    workspace: process.env.GITHUB_WORKSPACE ?? process.cwd(),
    serverUrl,
    apiUrl,
    now: new Date(),
    runner: actionsRunner(process.env),
  });
  process.exitCode = passed ? 0 : 1;
}

void main();
