import { UserError } from '../core/errors.ts';
import { explain } from './failures.ts';
import type { Job } from './job.ts';

/** A field that the event must have. */
export function required<Value>(value: Value | undefined, name: string): Value {
  if (value) return value;
  throw new UserError(
    `The event has no \`${name}\`, so nothing was done.`,
    'Run Tinjau on an event as GitHub sends it.',
  );
}

/** As the event has it, or else the API. */
export async function defaultBranchOf(job: Job): Promise<string> {
  const { repository } = job.event.payload as { repository?: { default_branch?: string } };
  if (!job.foreign && repository?.default_branch) return repository.default_branch;
  const { rest, at } = await job.api();
  const { data } = await rest.repos.get(at).catch((error: unknown) => {
    throw new UserError(`${at.owner}/${at.repo} could not be looked up.`, explain(error, 'contents: read'));
  });
  return data.default_branch;
}
