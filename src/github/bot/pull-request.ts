import type { Api } from '../client.ts';
import { createOnce } from '../create-once.ts';
import { statusOf } from '../failures.ts';
import { BOT_BRANCH } from './replay.ts';

interface BotPull {
  number: number;
  state: string;
  body: string | null;
  head: { sha: string };
}

interface PullText {
  base: string;
  title: string;
  body: string;
}

/** The open pull request from the bot's branch, or else the last one that there was. */
export async function latestPull({ rest, paginate, at }: Api): Promise<BotPull | undefined> {
  const pulls = await paginate(rest.pulls.list, {
    ...at,
    head: `${at.owner}:${BOT_BRANCH}`,
    state: 'all',
    per_page: 100,
  });
  return pulls.find(({ state }) => state === 'open') ?? pulls.sort((a, b) => b.number - a.number)[0];
}

const ifOpen = (pull: BotPull | undefined) => (pull?.state === 'open' ? pull : undefined);

/** Leaves one open pull request with this text. Null where the repository lets no workflow open one. */
export async function keepPull(api: Api, known: BotPull | undefined, text: PullText): Promise<number | null> {
  const pull = ifOpen(known) ?? (await openPull(api, text));
  const { body } = text;
  if (pull && pull.body?.trim() !== body.trim())
    await api.rest.pulls.update({ ...api.at, pull_number: pull.number, body });
  return pull?.number ?? null;
}

async function openPull(api: Api, text: PullText): Promise<BotPull | null> {
  const find = async () => ifOpen(await latestPull(api));
  const fields = { ...api.at, head: BOT_BRANCH, ...text };
  try {
    return await createOnce<BotPull>(api, async () => (await api.rest.pulls.create(fields)).data, find);
  } catch (error) {
    if (String(error).includes('not permitted to create')) return null;
    // 422 is the answer where another run has just opened it.
    const twin = statusOf(error) === 422 && (await find());
    if (twin) return twin;
    throw error;
  }
}

export async function closePull({ rest, at }: Api, pull: BotPull | undefined): Promise<void> {
  if (pull?.state === 'open') await rest.pulls.update({ ...at, pull_number: pull.number, state: 'closed' });
}
