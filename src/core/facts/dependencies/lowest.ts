import { posix } from 'node:path';
import { isUnreadable, type TextFile } from '../../files/files.ts';
import { errorMessage, UserError } from '../../messages/errors.ts';
import { message, type Message } from '../../messages/message.ts';
import { remembering } from '../../text/remember.ts';
import { textIn, type RepositoryFiles } from '../repository.ts';
import { byVersion, type Version } from '../versions.ts';
import { cargo } from './cargo.ts';
import { goMod } from './go.ts';
import type { Declared, Manifest } from './manifest.ts';
import { packageJson, packageLock } from './npm.ts';
import { pyproject, requirements } from './python.ts';

const MANIFESTS: [RegExp, Manifest][] = [
  [/(?:^|\/)package\.json$/i, packageJson],
  [/(?:^|\/)(?:package-lock|npm-shrinkwrap)\.json$/i, packageLock],
  [/(?:requirements|constraints)[^/]*(?:\/[^/]*)?\.(?:txt|in)$/i, requirements],
  [/(?:^|\/)pyproject\.toml$/i, pyproject],
  [/(?:^|\/)cargo\.toml$/i, cargo],
  [/(?:^|\/)go\.mod$/i, goMod],
];

export type Lowest = Declared & { version: Version };

const hasVersion = (declared: Declared): declared is Lowest => typeof declared.version !== 'string';

/** Of the places in one manifest. Where none has a version, it is the one to name. */
function decisive(all: Declared[]): Declared | undefined {
  const versions = all.filter(hasVersion).sort(byVersion);
  return (
    all.find(({ version }) => version === 'none') ?? versions.findLast(({ binds }) => binds) ?? versions[0] ?? all[0]
  );
}

/** Finds the lowest version of a package that any of some files allows, or why that is unknown. Each file is read once. */
export function versionFinder(repository: RepositoryFiles) {
  const opened = remembering<Promise<TextFile | null>>(Infinity);
  const open = (path: string) =>
    opened(path, async () => {
      const isThere = (await repository.matching(`**/${posix.basename(path)}`)).includes(path);
      for await (const file of repository.read(isThere ? [path] : [])) {
        if (isUnreadable(file)) throw new UserError(file.problem);
        const text = textIn(file.bytes);
        if (text === null) throw new UserError(message('facts.notText', { path }));
        return { path, text };
      }
      return null;
    });

  async function find(name: string, files: string): Promise<Lowest | Message> {
    if (repository.lacks) return repository.lacks;
    const paths = await repository.matching(files);
    const manifests = paths.flatMap((path) => {
      const read = MANIFESTS.find(([pattern]) => pattern.test(path))?.[1];
      return read ? { path, read } : [];
    });
    if (manifests.length === 0) return message(paths.length > 0 ? 'facts.noManifest' : 'facts.noFile', { files });
    const found: Declared[] = [];
    for (const { path, read } of manifests) {
      const file = await open(path);
      const declared = file && decisive(await read(file, name.toLowerCase(), open));
      if (declared) found.push(declared);
    }
    const vague = found.find((declared) => !hasVersion(declared));
    if (!vague) return found.filter(hasVersion).sort(byVersion)[0] ?? message('facts.notNamed', { name, files });
    const place = vague.line ? `${vague.path}:${vague.line}` : vague.path;
    return message(vague.version === 'any' ? 'facts.noLowest' : 'facts.noVersion', { name, place });
  }
  return (name: string, files: string): Promise<Lowest | Message> => find(name, files).catch(errorMessage);
}
