import type { Commit } from '../../core/commits/commit.ts';
import { hasEnded, idOrHeading } from '../../core/decisions/entry.ts';
import { UserError } from '../../core/errors.ts';
import { sentences } from '../../core/messages/message.ts';
import { english } from '../../core/messages/say.ts';
import { answer } from '../../operations/write/answer.ts';
import { requireReadable, type Workspace } from '../../operations/workspace.ts';
import { carryOver, commitFiles } from '../../repo/commit.ts';
import { ACTIONS_BOT } from '../people.ts';
import { accept, type Request } from './accept.ts';
import { commitMessageOf, entriesOf, orderIn, standing, type Order } from './orders.ts';

export const BOT_BRANCH = 'tinjau/answers';
export const WAY_OUT = `Mend that, or close the pull request from ${BOT_BRANCH} to drop all that is in it.`;

const IDENTITY = [`user.name=${ACTIONS_BOT}`, `user.email=41898282+${ACTIONS_BOT}@users.noreply.github.com`];

export interface Applied {
  order: Order;
  summary: string;
  warnings: string[];
  /** False where the default branch has it already. */
  committed: boolean;
}

/** A request is refused whole, for a fault of its own. */
export type Replayed = { applied: Applied[]; refusal?: undefined } | { refusal: UserError };

/** Makes the bot's commits anew in a work tree at the default branch's tip, with those of a new request. */
export async function replay(workspace: Workspace, earlier: Commit[], request?: Request): Promise<Replayed> {
  requireReadable(workspace.decisions);
  const repo = { ...workspace.repo, settings: [...workspace.repo.settings, ...IDENTITY] };
  const isNew = (order: Order) => order.comment === request?.origin.comment;
  const stored = earlier.flatMap(({ message }) => orderIn(message) ?? []);
  let fresh: Order[] = [];
  try {
    if (request && !stored.some(isNew)) fresh = accept(request, workspace);
  } catch (error) {
    if (error instanceof UserError) return { refusal: error };
    throw error;
  }

  const open = new Set(workspace.decisions.entries.filter((entry) => !hasEnded(entry)).map(idOrHeading));
  const applied: Applied[] = [];
  for (const order of standing([...stored, ...fresh])) {
    const outcome = await answer(repo, order.answer, { today: order.date, ignoredBranch: BOT_BRANCH }).catch(
      (error: unknown) => (error instanceof UserError ? error : Promise.reject(error as Error)),
    );
    if (!(outcome instanceof UserError)) {
      const { paths, summary, warnings } = outcome;
      if (paths.length > 0) await commitFiles(repo, paths, commitMessageOf(order));
      applied.push({
        order,
        summary: english(sentences(...[summary].flat())),
        warnings: warnings.map((one) => english(one)),
        committed: paths.length > 0,
      });
    } else if (isNew(order)) {
      return { refusal: outcome };
    } else if (entriesOf(order).some((id) => open.has(id))) {
      // An order is dropped only where its entries have ended. Any other failure must not lose it.
      throw new UserError(`The command in issue ${order.issue} no longer works: ${outcome.message}`, WAY_OUT);
    }
  }

  for (const { sha } of earlier.filter(({ message }) => !orderIn(message))) {
    if (!(await carryOver(repo, sha)))
      throw new UserError(`Commit ${sha.slice(0, 7)}, which someone added to ${BOT_BRANCH}, is in conflict.`, WAY_OUT);
  }
  return { applied };
}
