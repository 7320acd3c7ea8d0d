import { message } from '../../core/messages/message.ts';
import { isExport, readExport, seriesOf, type Series } from '../../core/watches/exports.ts';
import type { InFile } from '../../core/watches/figures.ts';
import { isFigureTest, type Source, type UpstreamTest } from '../../core/watches/grammar.ts';
import { eventKey, type LookUp, type UpstreamFact } from '../../core/watches/upstream.ts';
import { judgeWatch, sourcesOf } from '../../core/watches/verdict.ts';
import type { Verdict, WatchInForce } from '../../core/watches/watched.ts';
import { listFiles, type Tree } from '../../repo/tree.ts';

const sourceKey = ({ column, rows, files }: Source) => JSON.stringify([column, rows, files]);
const testKey = (test: UpstreamTest) => `${eventKey(test)} ${test.event}`;

/** Reads one file at a time, each once, however many sources name it. */
async function readSeries(tree: Tree, all: Source[]): Promise<Map<string, Series>> {
  const sources = [...new Map(all.map((source) => [sourceKey(source), source])).values()];
  const matched = new Map<string, Set<string>>();
  for (const files of new Set(sources.map((source) => source.files))) {
    matched.set(files, new Set(await listFiles(tree, [files.replaceAll('\\', '/')])));
  }
  const inFiles = new Map(sources.map((source): [Source, InFile[]] => [source, []]));
  for (const path of [...new Set([...matched.values()].flatMap((paths) => [...paths]))].filter(isExport).sort()) {
    const file = await tree.readRaw(path);
    const asking = sources.filter(({ files }) => matched.get(files)?.has(path));
    const results = file ? readExport(file, asking) : [];
    asking.forEach((source, n) => inFiles.get(source)?.push(...results.slice(n, n + 1)));
  }
  return new Map(
    [...inFiles].map(([source, found]) => {
      const [path] = found.length === 0 ? (matched.get(source.files) ?? []) : [];
      const series = path
        ? { figures: new Map(), fault: message('watch.notAnExport', { path }) }
        : seriesOf(source, found);
      return [sourceKey(source), series];
    }),
  );
}

const NO_FIGURES = { streak: 0, needed: 1, readings: [], run: [], history: [], latest: null, events: [], answers: [] };

export async function judgeWatches<Item extends { inForce: WatchInForce }>(
  tree: Tree,
  items: Item[],
  today: string,
  lookUp?: LookUp,
): Promise<[Item, Verdict][]> {
  const tests = items.flatMap(({ inForce }) => inForce.parsed.watch?.tests ?? []);
  const series = await readSeries(tree, tests.filter(isFigureTest).flatMap(sourcesOf));
  const upstream = new Map<string, UpstreamFact>();
  // One request at a time, as GitHub asks.
  for (const test of tests) if (lookUp && !isFigureTest(test)) upstream.set(testKey(test), await lookUp(test));

  const facts = {
    series: (source: Source) => series.get(sourceKey(source)) ?? seriesOf(source, []),
    upstream: (test: UpstreamTest): UpstreamFact =>
      upstream.get(testKey(test)) ?? { happened: null, reason: message('watch.notAsked', { name: test.repository }) },
  };
  return items.map((item) => {
    const { watch, fault } = item.inForce.parsed;
    if (watch) return [item, judgeWatch(watch, item.inForce, facts, today)];
    return [item, { ...NO_FIGURES, state: 'unknown', reason: fault, uncounted: null, notAsked: false }];
  });
}
