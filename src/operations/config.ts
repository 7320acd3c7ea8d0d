import { join, resolve } from 'node:path';
import { CONFIG_PATH, DEFAULT_CONFIG, type Config, type ParsedConfig } from '../core/config/config.ts';
import type { Language } from '../core/text/language.ts';
import type { Problem } from '../core/files/problem.ts';
import { UserError } from '../core/messages/errors.ts';
import { isText, type RepoFile } from '../core/files/files.ts';
import { lines, message } from '../core/messages/message.ts';
import { readFromDisk, readNamedFile } from '../repo/disk.ts';
import type { Repo } from '../repo/git.ts';
import { textInSameWorkTree } from '../repo/nearest.ts';
import type { Tree } from '../repo/tree.ts';

/** The YAML parser and the validator load only where there is a config. */
export async function configFrom(file: RepoFile | null | undefined): Promise<ParsedConfig> {
  if (!file) return { config: DEFAULT_CONFIG };
  if (!isText(file)) return { problems: [{ message: file.problem, hint: file.fix }] };
  const { parseConfig } = await import('../core/check/config/parse.ts');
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

/** The language of the work tree that a folder is in, or of a named config. It holds even where the config is invalid. */
export async function languageNear(folder: string, named?: string): Promise<Language> {
  try {
    const text = named
      ? readNamedFile(resolve(folder, named)).text
      : textInSameWorkTree(join(folder, CONFIG_PATH), CONFIG_PATH);
    return text.includes('language') ? (await import('../core/check/config/parse.ts')).languageOfConfig(text) : 'en';
  } catch {
    // The command that needs the config says what is wrong with it.
    return 'en';
  }
}
