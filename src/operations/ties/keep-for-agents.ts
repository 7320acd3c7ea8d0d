import { posix } from 'node:path';
import { CONFIG_PATH } from '../../core/config/config.ts';
import { logOf } from '../../core/logs/entry.ts';
import type { Repo } from '../../repo/git.ts';
import { keepIndex } from '../../repo/hook-memory.ts';
import { openMask } from '../secrets.ts';
import { openWorkspace } from '../workspace.ts';
import { loadIndex, notCode } from './load.ts';
import type { KeptTies } from './tell-agent.ts';

/** Reads the decisions and the history, and keeps what ties need of them until a log, the config or the commit changes. */
export async function keepForAgents(repo: Repo): Promise<KeptTies> {
  const [{ config, decisions, files }, mask] = await Promise.all([openWorkspace(repo), openMask(repo)]);
  const { profiles, past } = await loadIndex(repo, config.decisions.related ? decisions.entries : [], 'HEAD');
  const titles = mask(profiles.map(({ title }) => title));
  const kept = {
    profiles: profiles.map((profile, n) => ({ ...profile, title: titles[n] ?? '' })),
    past,
    language: config.language,
    notCode: notCode(config),
  };
  const logs = files.flatMap(({ path }) => [path, posix.dirname(path)]);
  // The root changes too often to stand for the logs in it.
  keepIndex(
    repo.root,
    [...new Set([CONFIG_PATH, ...logs, ...decisions.entries.map(logOf)])].filter((path) => path !== '.'),
    kept,
  );
  return kept;
}
