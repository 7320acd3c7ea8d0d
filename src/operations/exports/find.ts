import { listFiles, type Tree } from '../../repo/tree.ts';

/** Most JSON is no export, so it is read only where it is named. */
export const USUAL_EXPORTS = ['**/*.csv', '**/*.tsv', '**/*.xlsx', '**/*.zip'];

const OF_A_PROGRAM =
  /(?:^|\/)(?:tests?|__tests__|spec|fixtures?|testdata|examples?|node_modules|vendor|src|locales?)\//i;

/** Whether there are figures that a condition could use. It reads no file. */
export const hasExports = async (tree: Tree): Promise<boolean> =>
  (await listFiles(tree, USUAL_EXPORTS)).some((path) => !OF_A_PROGRAM.test(path));
