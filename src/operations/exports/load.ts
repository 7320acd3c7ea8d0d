import type { Move } from '../../core/conditions/moves.ts';
import { noSeries, seriesOf } from '../../core/facts/tables/answer.ts';
import { fileKindOf } from '../../core/facts/tables/files/index.ts';
import { columnKeys, keeperFor } from '../../core/facts/tables/kept.ts';
import { libraryOf, type Library } from '../../core/facts/tables/library.ts';
import { originMatcher, splitPattern } from '../../core/facts/tables/patterns.ts';
import { requestKey, type Request, type Series } from '../../core/facts/tables/series.ts';
import type { Origin } from '../../core/facts/tables/sheets.ts';
import { message } from '../../core/messages/message.ts';
import { groupBy } from '../../core/text/collections.ts';
import { pathMatcher } from '../../core/text/globs.ts';
import type { Tree } from '../../repo/tree.ts';
import { pastOf, type Past } from './past.ts';
import { readerOf, type Needs, type Read } from './read.ts';

export interface Exports {
  /** The files that a pattern matches, exports or not. */
  pathsOf: (pattern: string) => string[];
  libraryOf: (...patterns: string[]) => Library;
  past: Map<string, Past>;
}

/** Reads one file at a time, each once, however many patterns match it. */
export async function readExports(
  tree: Tree,
  patterns: string[],
  needs: (patterns: string[]) => ReturnType<Needs>,
  moves: Move[] = [],
): Promise<Exports> {
  const globs = patterns.map((pattern) => splitPattern(pattern).files);
  const listed = patterns.length > 0 ? await tree.candidates([...globs, '*.csv']) : [];
  const matched = new Map(
    patterns.map((pattern, n) => [pattern, new Set(listed.filter(pathMatcher([globs[n] ?? ''])))]),
  );
  const patternsOf = (path: string) => patterns.filter((pattern) => matched.get(pattern)?.has(path));
  const paths = listed.filter((path) => fileKindOf(path) && patternsOf(path).length > 0);

  const shared = new Map<string, ReturnType<Needs>>();
  const reader = await readerOf(tree, listed, (path) => {
    const key = JSON.stringify(patternsOf(path));
    const one = shared.get(key) ?? needs(patternsOf(path));
    shared.set(key, one);
    return one;
  });
  const files = new Map<string, Read>();
  for (const path of paths) files.set(path, await reader.read(path, tree.readRaw));
  const past = await pastOf(tree, files, reader, moves);

  const pathsOf = (pattern: string) => [...(matched.get(pattern) ?? [])];
  return {
    pathsOf,
    past,
    libraryOf(...some) {
      const matchers = some.map(originMatcher);
      const isMatched = (origin: Origin) => matchers.some((matches) => matches(origin));
      const reads = [...new Set(some.flatMap(pathsOf))].flatMap((path) =>
        [files.get(path) ?? [], past.get(path) ?? []].flat(),
      );
      return libraryOf(
        reads.flatMap(({ tables }) => tables).filter(({ origin }) => isMatched(origin)),
        reads.flatMap(({ unread }) => unread).filter(({ origin }) => isMatched(origin)),
      );
    },
  };
}

function answer({ pathsOf, past }: Exports, library: Library, request: Request): Series {
  const paths = pathsOf(request.files);
  const [other] = paths.some(fileKindOf) ? [] : paths;
  if (other) return noSeries('files', () => message('export.notAnExport', { path: other }));
  const isEmpty =
    paths.length === 0 ||
    (splitPattern(request.files).parts !== null && library.tables.length + library.unread.length === 0);
  if (isEmpty) return noSeries('files', () => message('export.noFile', { files: request.files }));

  const series = seriesOf(library, request);
  const path = series.slices[0]?.period === null ? series.slices[0].path : '';
  const changed = past.get(path)?.changed ?? null;
  return changed === 'unknown'
    ? noSeries('clarity', () => message('export.shallow', { path }))
    : { ...series, changed };
}

/** The answers to all that will be asked. Equal requests share one. */
export async function loadSeries(
  tree: Tree,
  requests: Request[],
  moves?: Move[],
): Promise<(request: Request) => Series> {
  const byPattern = groupBy(requests, ({ files }) => files);
  const exports = await readExports(
    tree,
    [...byPattern.keys()],
    (patterns) => {
      const asking = patterns.flatMap((pattern) => byPattern.get(pattern) ?? []);
      return { keep: keeperFor(asking), measures: columnKeys(asking) };
    },
    moves,
  );
  const [libraries, answers] = [new Map<string, Library>(), new Map<string, Series>()];
  return (request) => {
    const library = libraries.get(request.files) ?? exports.libraryOf(request.files);
    const series = answers.get(requestKey(request)) ?? answer(exports, library, request);
    libraries.set(request.files, library);
    answers.set(requestKey(request), series);
    return series;
  };
}
