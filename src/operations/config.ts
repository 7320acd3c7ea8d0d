import { CONFIG_PATH, DEFAULT_CONFIG, type Config, type ParsedConfig } from '../core/config/config.ts';
import type { Problem } from '../core/engine/problem.ts';
import { UserError } from '../core/errors.ts';
import { isText, type RepoFile } from '../core/files.ts';
import { lines, message } from '../core/messages/message.ts';
import { readFromDisk } from '../repo/disk.ts';
import type { Repo } from '../repo/git.ts';
import type { Tree } from '../repo/tree.ts';

/** The YAML parser and the validator load only where there is a config. */
export async function configFrom(file: RepoFile | null | undefined): Promise<ParsedConfig> {
  if (!file) return { config: DEFAULT_CONFIG };
  if (!isText(file)) return { problems: [{ message: file.problem, hint: file.fix }] };
  const { parseConfig } = await import('../core/config/parse.ts');
  return parseConfig(file.text);
}

export async function configFileIn(tree: Tree): Promise<RepoFile | undefined> {
  await tree.candidates([CONFIG_PATH]);
  return (await tree.read([CONFIG_PATH]))[0];
}

/** For commands that cannot go on with an invalid config. */
export async function requireConfig(file: RepoFile | null | undefined): Promise<Config> {
  const { config, problems } = await configFrom(file);
  if (config) return config;
  const placed = ({ line, message: problem }: Problem) =>
    message('config.at', { place: [file?.path, line].filter(Boolean).join(':'), problem });
  throw new UserError(lines(...problems.map(placed)), problems[0]?.hint);
}

export const workTreeConfig = (repo: Repo): Promise<Config> => requireConfig(readFromDisk(repo, CONFIG_PATH));
