import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { remoteHead } from '../repo/remote.ts';
import { explain, statusOf } from './failures.ts';
import type { Job } from './job.ts';

/** A field that the event must have. */
export function required<Value>(value: Value | undefined, name: string): Value {
  if (value) return value;
  throw new UserError(message('github.eventLacks', { field: name }), message('github.eventLacks.fix'));
}

/** As the event has it, or else the API, or else git. */
export async function defaultBranchOf(job: Job): Promise<string> {
  const { repository } = job.event.payload as { repository?: { default_branch?: string } };
  if (!job.foreign && repository?.default_branch) return repository.default_branch;
  const { rest, at } = await job.api();
  try {
    return (await rest.repos.get(at)).data.default_branch;
  } catch (error) {
    const branch = statusOf(error) === 404 && (await remoteHead(job.repo, 'origin'))?.name;
    if (branch) return branch;
    throw new UserError(
      message('github.noRepository', { repository: `${at.owner}/${at.repo}` }),
      explain(error, 'contents: read'),
    );
  }
}
