import { originMatcher, splitPattern } from '../../core/facts/tables/patterns.ts';
import { reporter, type Report } from '../../core/facts/tables/reports.ts';
import { UserError } from '../../core/messages/errors.ts';
import { message, type Message } from '../../core/messages/message.ts';
import type { Repo } from '../../repo/git.ts';
import { listFiles, workTree, type Tree } from '../../repo/tree.ts';
import { pathsMeant } from '../pick-logs.ts';
import { USUAL_EXPORTS } from './find.ts';
import { readExports } from './load.ts';

export interface Data {
  tables: Report[];
  /** Of the files that could not be read at all. */
  problems: Message[];
}

/** The kinds of report among the files that the patterns match. */
export async function reportsIn(tree: Tree, patterns: string[]): Promise<Data> {
  const { keep, reportsIn: tell } = reporter();
  const { libraryOf } = await readExports(tree, patterns, () => ({ keep }));
  const library = libraryOf(...patterns);
  const tables = tell(library);
  const broken = library.unread.filter(({ origin }) => !tables.some(({ paths }) => paths.includes(origin.path)));
  // A broken month belongs to the report whose pattern would take it in.
  const problems = broken.flatMap(({ origin, fault }) => {
    const holders = tables.filter(({ files }) => originMatcher(files)(origin));
    for (const report of holders) report.problems.unshift(fault);
    return holders.length > 0 ? [] : fault;
  });
  return { tables, problems };
}

/** `typed` are files, folders or patterns, from the user's folder or from the top. With none, all the usual exports. */
export async function data(repo: Repo, typed: string[]): Promise<Data> {
  const tree = workTree(repo);
  if (typed.length === 0) {
    const { tables, problems } = await reportsIn(tree, USUAL_EXPORTS);
    return { tables, problems: problems.filter(({ id }) => id !== 'export.noCsvInZip') };
  }
  const patterns = [];
  for (const one of typed) {
    const places = pathsMeant(repo, one).map((place) => place.replace(/^\.?\/?$/, '**'));
    const found = await firstWithFiles(tree, places);
    if (!found) throw new UserError(message('export.noFile', { files: one }));
    patterns.push(found);
  }
  return reportsIn(tree, patterns);
}

async function firstWithFiles(tree: Tree, patterns: string[]): Promise<string | undefined> {
  for (const pattern of patterns) if ((await listFiles(tree, [splitPattern(pattern).files])).length > 0) return pattern;
  return undefined;
}
