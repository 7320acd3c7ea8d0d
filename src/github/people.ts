import type { Repo } from '../repo/git.ts';
import type { Api } from './client.ts';
import { nullOn } from './failures.ts';

export interface User {
  login: string;
  type?: string;
}

/** Who writes with a workflow's own token. */
export const ACTIONS_BOT = 'github-actions[bot]';

/** The repository, where commits are made in the bot's name. */
export const asBot = (repo: Repo): Repo => ({
  ...repo,
  settings: [
    ...repo.settings,
    `user.name=${ACTIONS_BOT}`,
    `user.email=41898282+${ACTIONS_BOT}@users.noreply.github.com`,
  ],
});

export const isBot = ({ login, type }: User): boolean => type === 'Bot' || login.endsWith('[bot]');

/** Whether this is a person who may push. `permission` gives the base level of every role, custom ones included. */
export async function mayWrite(api: Api, user: User): Promise<boolean> {
  if (isBot(user)) return false;
  const answer = await api.rest.repos
    .getCollaboratorPermissionLevel({ ...api.at, username: user.login })
    .catch(nullOn(404));
  return [answer?.data.permission, answer?.data.role_name].some((level) => level === 'admin' || level === 'write');
}

/** Whether Tinjau can have written as this user. An app's token cannot ask its own name, so any installed bot counts. */
export async function isOurAuthor(api: Api, user: User | null): Promise<boolean> {
  return user !== null && (isBot(user) || user.login === (await api.login()));
}
