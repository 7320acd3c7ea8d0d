import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { errorMessage } from '../core/messages/errors.ts';
import { english } from '../core/messages/say.ts';
import { openRepo, type Repo } from './git.ts';
import { writeScratchFile } from './scratch.ts';

const quoted = (path: string) => `"${path.replace(/["\\]/g, '\\$&')}"`;

/** Opens a checkout that may belong to another user, as that of a job in a container does. */
export async function openTrusted(folder: string, settings: string[]): Promise<Repo> {
  try {
    return await openRepo(folder, settings);
  } catch (error) {
    // Git's advice names the setting in every language.
    if (!english(errorMessage(error)).includes('safe.directory')) throw error;
    return openRepo(folder, settings, trusting(folder));
  }
}

/** Before 2.38, git heeds `safe.directory` only in a global file. So it gets one that includes the user's own. */
function trusting(folder: string): Record<string, string> {
  const { GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME = join(homedir(), '.config'), RUNNER_TEMP } = process.env;
  const own = GIT_CONFIG_GLOBAL ?? join(XDG_CONFIG_HOME, 'git/config');
  const text = `[include]\npath = ${quoted(own)}\n[safe]\ndirectory = ${quoted(folder.replaceAll('\\', '/'))}\n`;
  const file = writeScratchFile(RUNNER_TEMP, 'git/config', text);
  return {
    XDG_CONFIG_HOME: dirname(dirname(file)),
    ...(GIT_CONFIG_GLOBAL !== undefined && { GIT_CONFIG_GLOBAL: file }),
  };
}
