import type { LogSource } from '../config/config.ts';
import type { RepoFile } from '../files/files.ts';
import type { LogKind } from '../logs/entry.ts';
import { pathMatcher, type PathTest } from '../text/globs.ts';

/** A place of decisions, with what is known of it beyond its line in the config. */
export interface Source extends LogSource {
  /**
   * The config does not name it. Tinjau has looked there since its first release, or since a later one, or has found
   * it in this repository.
   */
  implied?: 'always' | 'later' | 'found';
  /** Only its path is known, so a file's text says how it is read. */
  anyStyle?: boolean;
  unnamed?: LogKind['unnamed'];
  statuses?: NonNullable<LogKind['settings']>['statuses'];
}

/** How a path is read. Where the path alone cannot tell, the file's text decides. */
export interface Claim extends LogKind {
  /** It is this other kind of file, if it has that kind's entries. */
  unless?: LogKind;
  /** Its style and order are only a guess. */
  anyStyle?: boolean;
}

/** One version of a repository's documents. */
export interface Documents {
  paths: string[];
  read: (paths: string[]) => Promise<RepoFile[]>;
}

const NOT_THE_TEAMS_OWN =
  /(?:^|[/._-])(?:tests?|fixtures?|examples?|samples?|templates?|testdata|vendor(?:ed)?|node_modules|third[-_]?party)_{0,2}\/|(?:^|\/)demos?\//i;

/** Tinjau's own notes are named after the decisions that they are about. */
export const isTinjausOwn = (path: string): boolean => /(?:^|\/)\.tinjau\//.test(path);

/** False for fixtures, demos, templates and vendored code, where nothing is looked for. */
export const isTeamsOwn = (path: string): boolean => !NOT_THE_TEAMS_OWN.test(path) && !isTinjausOwn(path);

export const ABOUT_THE_FOLDER =
  /(?:^|\/)(?:_?index|readme|contributing|summary|agents|claude|skill)\.\w+$|template[^/]*$/i;

export const leftOutBy = (sources: Source[]): PathTest =>
  pathMatcher(sources.flatMap(({ path }) => (path.startsWith('!') ? path.slice(1) : [])));

/** What was found is a path, whatever marks it has in it. One that starts with `!` would read as left out. */
export const found = (source: LogSource, unnamed = false): Source => ({
  ...source,
  unnamed,
  path: source.path.replace(/^!/, './!'),
  implied: 'found',
});

export function coverOf({ path: own, implied }: Source, globs = [own]): PathTest {
  if (implied !== 'found' || own === '.') return pathMatcher(globs);
  const place = `${own.replace(/^\.\//, '').toLowerCase()}/`;
  return (path) => `${path.toLowerCase()}/`.startsWith(place);
}

/** The settings that the config gives the entries of a source. */
export const settingsOf = (source: Source | undefined, all: Source[]): Pick<LogKind, 'living' | 'settings'> => ({
  living: source?.living,
  settings: { statuses: all.find(({ statuses }) => statuses)?.statuses ?? {}, amendments: source?.amendments ?? false },
});

export const plainSource = (path: string): Source => ({ path, style: 'fields', order: 'oldest-first', anyStyle: true });
