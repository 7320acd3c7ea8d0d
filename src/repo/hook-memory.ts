import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { replaceFile } from './replace-file.ts';

// What the agents' hook remembers between its runs. It is in the work tree's git directory, and may be deleted at any time.

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
/** The number changes with the shape of what is kept. */
const INDEX = 'index-3.json';

/** A linked work tree has a file in place of `.git`. */
function gitDirOf(root: string): string {
  const dotGit = join(root, '.git');
  return statSync(dotGit).isFile()
    ? resolve(
        root,
        readFileSync(dotGit, 'utf8')
          .replace(/^gitdir:/, '')
          .trim(),
      )
    : dotGit;
}

const folderOf = (root: string) => join(gitDirOf(root), 'tinjau-hook');

/** Changes with any of these files or folders, and with every commit and checkout. */
function stampOf(root: string, sources: string[]): string {
  const files = [
    ...['HEAD', 'logs/HEAD', 'reftable/tables.list'].map((name) => join(gitDirOf(root), name)),
    ...sources.map((path) => `${root}/${path}`),
  ];
  const stats = files.map((file) => statSync(file, { throwIfNoEntry: false }));
  return stats.map((stat) => `${stat?.ctimeMs ?? ''} ${stat?.size ?? ''}`).join();
}

/** Keeps data that was made from these paths, and forgets old sessions. */
export function keepIndex(root: string, sources: string[], data: unknown): void {
  const folder = folderOf(root);
  mkdirSync(folder, { recursive: true });
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    const age = Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (age > KEPT_MS) rmSync(file, { force: true });
  }
  replaceFile(join(folder, INDEX), JSON.stringify({ sources, stamp: stampOf(root, sources), data }));
}

/** Null where nothing sound is kept, or what it was made from has changed. */
export function keptIndex(root: string): unknown {
  try {
    const kept = JSON.parse(readFileSync(join(folderOf(root), INDEX), 'utf8')) as {
      sources: string[];
      stamp: string;
      data: unknown;
    };
    return kept.stamp === stampOf(root, kept.sources) ? kept.data : null;
  } catch {
    return null;
  }
}

/** Of these items, those that a session has not been told of. From now on it has. */
export function firstTold<Item>(root: string, session: string, items: Item[], nameOf: (item: Item) => string): Item[] {
  const file = join(folderOf(root), `told-${session.replace(/[^\w-]/g, '_').slice(-150)}`);
  const told = new Set(existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []);
  const news = items.filter((item) => !told.has(nameOf(item)));
  if (news.length > 0) appendFileSync(file, news.map((item) => `${nameOf(item)}\n`).join(''));
  return news;
}
