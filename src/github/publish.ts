import { isUtf8 } from 'node:buffer';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { changesBetween, type Change, type StoredCommit } from '../repo/commit.ts';
import { readObjects } from '../repo/objects.ts';
import { remoteTips } from '../repo/remote.ts';
import type { Api } from './client.ts';
import { createOnce } from './create-once.ts';
import type { Job } from './job.ts';
import { ACTIONS_BOT } from './people.ts';

/** A second copy of a git object does no harm, so one whose answer was lost is simply sent again. */
const createObject = async (api: Api, create: () => Promise<{ data: { sha: string } }>) =>
  (await createOnce(api, create, () => Promise.resolve(undefined))).data.sha;

/**
 * Makes a line of local commits again through the git data API, so that GitHub signs them. The first goes on `onto`.
 * Resolves to the last one's id there. No branch is moved.
 */
export async function publishCommits(job: Job, commits: StoredCommit[], onto: string): Promise<string> {
  const api = await job.api();
  let tip = onto;
  for (const commit of commits) {
    const fields = {
      tree: await publishTree(job, commit),
      parents: [tip, ...commit.parents.slice(1)],
      message: withCredit(commit),
    };
    tip = await createObject(api, () => api.rest.git.createCommit({ ...api.at, ...fields }));
  }
  return tip;
}

/** GitHub signs no commit that names an author, so a person's name goes in a trailer. */
function withCredit({ message: text, author }: StoredCommit): string {
  const trailer = `Co-authored-by: ${author}`;
  if (author.startsWith(`${ACTIONS_BOT} `) || text.includes(trailer)) return text;
  return `${text}${/\n\n(?:[\w-]+: .*\n)+$/.test(`${text}\n`) ? '\n' : '\n\n'}${trailer}`;
}

/** A workflow's token may write none of these, so a merge is best built on the side that has them as they will be. */
export const hasWorkflow = (changes: Change[]): boolean =>
  changes.some(({ path }) => path.startsWith('.github/workflows/'));

async function publishTree(job: Job, { tree, parents }: StoredCommit): Promise<string> {
  const api = await job.api();
  const sides = await Promise.all(parents.map((parent) => changesBetween(job.repo, parent, tree)));
  const [nearest] = sides.toSorted(
    (a, b) => Number(hasWorkflow(a.changes)) - Number(hasWorkflow(b.changes)) || a.changes.length - b.changes.length,
  );
  if (!nearest || nearest.changes.length === 0) return tree;

  // GitHub has the files that a merge takes whole from either side.
  const differing = sides.map(({ changes }) => new Set(changes.map(({ path }) => path)));
  const isNew = (change: Change): change is Change & { sha: string } =>
    change.type === 'blob' && change.sha !== null && differing.every((paths) => paths.has(change.path));
  const contents = await readObjects(
    job.repo,
    nearest.changes.filter(isNew).map(({ sha }) => sha),
  );
  const entries: (Omit<Change, 'sha'> & { sha?: string | null; content?: string })[] = [];
  for (const { sha, ...place } of nearest.changes) {
    const bytes = contents.get(sha ?? '');
    const isText = bytes && isUtf8(bytes) && !bytes.includes(0);
    if (bytes && !isText) {
      const blob = { content: bytes.toString('base64'), encoding: 'base64' };
      await createObject(api, () => api.rest.git.createBlob({ ...api.at, ...blob }));
    }
    entries.push(isText ? { ...place, content: bytes.toString() } : { ...place, sha });
  }
  const fields = { ...api.at, base_tree: nearest.tree, tree: entries };
  // The same id proves that GitHub holds the very bytes that were checked here.
  if ((await createObject(api, () => api.rest.git.createTree(fields))) === tree) return tree;
  throw new UserError(message('bot.otherTree'), message('github.runAgain'));
}

/** Creates a branch, or moves it forward from a commit, and never by force. False where someone else moved it first. */
export async function advanceBranch(job: Job, branch: string, from: string | null, sha: string): Promise<boolean> {
  const api = await job.api();
  const tipNow = async () => (await remoteTips(job.repo, [branch]))[0];
  const move = async () => {
    if (from) await api.rest.git.updateRef({ ...api.at, ref: `heads/${branch}`, sha, force: false });
    else await api.rest.git.createRef({ ...api.at, ref: `refs/heads/${branch}`, sha });
    return true;
  };
  try {
    return await createOnce(api, move, async () => ((await tipNow()) === sha ? true : undefined));
  } catch (error) {
    const tip = await tipNow();
    if (tip === from) throw error;
    return tip === sha;
  }
}
