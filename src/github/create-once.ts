import type { Api } from './client.ts';
import { statusOf } from './failures.ts';

const SETTLING_SECONDS = 3;

/** Creates something. Where the answer is lost it may exist all the same, so `find` looks before a second try. */
export async function createOnce<Made>(
  api: Api,
  create: () => Promise<Made>,
  find: () => Promise<Made | undefined>,
): Promise<Made> {
  try {
    return await create();
  } catch (error) {
    if ((statusOf(error) ?? 0) < 500) throw error;
    await api.pause(SETTLING_SECONDS);
    return (await find()) ?? create();
  }
}
