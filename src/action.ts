import { context } from '@actions/github';
import { describeError } from './core/errors.ts';
import { runAction } from './github/action.ts';
import { actionsRunner } from './github/runner.ts';

const runner = actionsRunner(process.env);
try {
  const { eventName: name, payload, serverUrl, apiUrl } = context;
  const { GITHUB_REF: ref = '', GITHUB_SHA: sha, GITHUB_REPOSITORY: repository = '' } = process.env;
  const passed = await runAction({
    event: { name, payload, ref, sha, repository },
    workspace: process.env.GITHUB_WORKSPACE ?? process.cwd(),
    serverUrl,
    apiUrl,
    now: new Date(),
    runner,
  });
  process.exitCode = passed ? 0 : 1;
} catch (error) {
  runner.annotate({ level: 'error', title: 'Tinjau could not finish', message: describeError(error) });
  process.exitCode = 1;
}
