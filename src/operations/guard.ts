import { compareText, groupBy } from '../core/text/collections.ts';
import { UserError } from '../core/messages/errors.ts';
import { isText } from '../core/files/files.ts';
import { isError, type Finding } from '../core/check/findings.ts';
import { message } from '../core/messages/message.ts';
import type { CheckReport } from '../core/check/report.ts';
import { rulesTagged, type RuleId } from '../core/rules/index.ts';
import { withSecretsKept } from '../core/secrets/removal.ts';
import type { Repo } from '../repo/git.ts';
import { resolveCommits } from '../repo/refs.ts';
import { stagedTreeId } from '../repo/staged.ts';
import { changedPaths, commitTree, type Tree } from '../repo/tree.ts';
import { checkRange } from './check/change.ts';
import { openRange, type Range } from './check/range.ts';
import { storedSecrets } from './secrets.ts';

// The guards hold one step of someone's work to the gate: an edit, a turn or a commit. They report only the errors that
// the step itself brings, so that an earlier one, which may be meant to be overridden, stops nothing later.

const APPEND_ONLY = rulesTagged('appendOnly');
const WITH_SECRETS = [...APPEND_ONLY, ...rulesTagged('leak')];

interface Step {
  from: Tree;
  to: Tree;
  /** Among them all in which the two differ. */
  paths: string[];
}

/** What writing these texts would bring. Null removes a file. */
export async function checkEdit(repo: Repo, texts: Map<string, string | null>, today: string): Promise<CheckReport> {
  const range = await openGuardedRange(repo);
  const step = { from: range.after, to: withTexts(range.after, texts), paths: [...texts.keys()] };
  return errorsBroughtBy(step, range, APPEND_ONLY, today);
}

/** What the work tree brings beyond the last commit. */
export async function checkUncommitted(repo: Repo, today: string): Promise<CheckReport> {
  const [range, head] = await Promise.all([openGuardedRange(repo), lastCommit(repo)]);
  const step = { from: commitTree(repo, head), to: range.after, paths: await range.uncommitted() };
  return errorsBroughtBy(step, range, WITH_SECRETS, today);
}

/** What the next commit would bring. */
export async function checkStaged(repo: Repo, today: string): Promise<CheckReport> {
  const [range, head, staged] = await Promise.all([openGuardedRange(repo), lastCommit(repo), stagedTreeId(repo)]);
  const step = {
    from: commitTree(repo, head),
    to: commitTree(repo, staged),
    paths: await changedPaths(repo, head, staged),
  };
  const report = await errorsBroughtBy(step, range, WITH_SECRETS, today);
  return { ...report, notes: report.findings.length > 0 ? [message('guard.commitAnyway')] : [] };
}

const lastCommit = async (repo: Repo) => (await resolveCommits(repo, ['HEAD']))[0] ?? repo.emptyTree;

/** Against the default branch, or the last commit where this clone shares no history with one. */
const openGuardedRange = (repo: Repo): Promise<Range> =>
  openRange(repo, { offline: true }).catch((error: unknown) => {
    if (error instanceof UserError) return openRange(repo, { base: 'HEAD', offline: true });
    throw error;
  });

async function errorsBroughtBy(step: Step, range: Range, only: RuleId[], today: string): Promise<CheckReport> {
  const changed = [...new Set([...range.changed, ...(await range.uncommitted()), ...step.paths])];
  // Commit messages are no part of a step.
  const check = (after: Tree) => checkRange({ ...range, after, changed }, { today, only, via: 'judged' });
  const { findings, checked } = await check(await withoutSecretRemovals(range.repo, step));
  const errors = findings.filter(isError);
  const earlier = groupBy(errors.length > 0 ? (await check(step.from)).findings.filter(isError) : [], subjectOf);
  // The same words first, so that of two errors in one file the new one is shown.
  const unmatched = errors.filter(
    (error) => !take(earlier.get(subjectOf(error)), (old) => wordsOf(old) === wordsOf(error)),
  );
  return { findings: unmatched.filter((error) => !earlier.get(subjectOf(error))?.pop()), checked, notes: [] };
}

/** Lines shift, and a repair that is half done changes the words of its error. */
const subjectOf = ({ rule, id, path }: Finding) => `${rule} ${id ?? path ?? ''}`;
const wordsOf = ({ message }: Finding) => JSON.stringify(message);

function take(findings: Finding[] = [], isWanted: (finding: Finding) => boolean): boolean {
  const at = findings.findIndex(isWanted);
  return at >= 0 && findings.splice(at, 1).length > 0;
}

function withTexts(tree: Tree, texts: Map<string, string | null>): Tree {
  return {
    ...tree,
    async candidates(globs) {
      const paths = new Set([...(await tree.candidates(globs)), ...texts.keys()]);
      return [...paths].filter((path) => texts.get(path) !== null).sort(compareText);
    },
    async read(paths) {
      const files = new Map(
        (await tree.read(paths.filter((path) => !texts.has(path)))).map((file) => [file.path, file]),
      );
      return paths.flatMap((path) => {
        const text = texts.get(path);
        return typeof text === 'string' ? { path, text } : (files.get(path) ?? []);
      });
    },
  };
}

/** Taking a leaked secret out is an edit to the gate, which a label lets through. No guard should stand in its way. */
async function withoutSecretRemovals(repo: Repo, { from, to, paths }: Step): Promise<Tree> {
  const [stored, touched] = [await storedSecrets(repo), new Set(paths)];
  return {
    ...to,
    candidates: async (globs) => (await Promise.all([to.candidates(globs), from.candidates(globs)]))[0],
    async read(wanted) {
      const [files, old] = await Promise.all([to.read(wanted), from.read(wanted.filter((path) => touched.has(path)))]);
      const earlier = new Map(old.filter(isText).map(({ path, text }) => [path, text]));
      return files.map((file) => {
        const before = earlier.get(file.path);
        return before && isText(file) ? { ...file, text: withSecretsKept(before, file.text, stored) } : file;
      });
    },
  };
}
