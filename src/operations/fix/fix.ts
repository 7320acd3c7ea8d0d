import { displayName } from '../../core/logs/entry.ts';
import { UserError } from '../../core/messages/errors.ts';
import { isText } from '../../core/files/files.ts';
import { isError } from '../../core/check/findings.ts';
import type { Fix } from '../../core/rules/fix.ts';
import { message, sentences, type Message } from '../../core/messages/message.ts';
import type { ChangeReport } from '../../core/check/report.ts';
import type { Repo } from '../../repo/git.ts';
import { withLock } from '../../repo/lock.ts';
import { removeFile, writeText } from '../../repo/write.ts';
import { judgeRange, withOwnCommits, type CheckRequest, type Judgement } from '../check/change.ts';
import { openRange } from '../check/range.ts';
import { openMask } from '../secrets.ts';
import { currentText, writeDraft } from '../write/draft.ts';
import { mend } from './mend.ts';
import { hasTag } from '../../core/rules/index.ts';

export type FixRequest = Omit<CheckRequest, 'head'>;

interface Fixed {
  /** What was mended, a sentence each. Empty where nothing changed. */
  done: Message[];
  /** Why a fix that the check had offered was not made. */
  left: Message[];
  /** The files that were written or removed. */
  paths: string[];
  /** The check afterwards. */
  report: ChangeReport;
}

/** Ids first, since other fixes go by them. Moves last, when all entries are there. */
const ORDER: Fix['kind'][] = ['dropCopy', 'renumber', 'putBack', 'correct', 'reorder', 'archive', 'rewrite'];

/** Mends in the work tree what needs no judgement, and checks again. A fix that does not mend its finding is undone. */
export const fixChange = (repo: Repo, request: FixRequest): Promise<Fixed> =>
  withLock(repo, async () => {
    const result: Omit<Fixed, 'report'> = { done: [], left: [], paths: [] };
    const givenUp = new Set<string>();
    const mended = new Set<string>();
    let judgement = await judgeChange(repo, request);
    for (;;) {
      const batch = nextBatch(judgement, (fix) => !givenUp.has(keyOf(fix)) && !mended.has(keyOf(fix)));
      if (batch.length === 0) break;
      const attempt = await attemptAll(repo, request, judgement, batch);
      if ('failed' in attempt) {
        for (const fix of attempt.failed) givenUp.add(keyOf(fix));
        result.left.push(attempt.reason);
        continue;
      }
      for (const fix of batch) mended.add(keyOf(fix));
      result.done.push(...attempt.done);
      result.paths.push(...attempt.paths);
      ({ judgement } = attempt);
    }
    const report = await withOwnCommits(judgement.report, judgement.range, request);
    // What is left has been tried.
    const findings = report.findings.map((finding) => ({ ...finding, fixable: false }));
    const said = (await openMask(repo))({ done: result.done, left: result.left });
    return { ...said, paths: [...new Set(result.paths)], report: { ...report, findings } };
  });

const judgeChange = async (repo: Repo, request: FixRequest) => judgeRange(await openRange(repo, request), request);

const entryOf = (fix: Exclude<Fix, { kind: 'rewrite' }>) => ('entry' in fix ? fix.entry : fix.earlier);
const nameOf = (fix: Fix) => (fix.kind === 'rewrite' ? fix.path : displayName(entryOf(fix)));
/** The same for a fix before and after other fixes have moved its lines. */
const keyOf = (fix: Fix) => `${fix.kind} ${fix.kind === 'rewrite' ? fix.subject : entryOf(fix).text}`;

function nextBatch({ fixes, decisions }: Judgement, isOpen: (fix: Fix) => boolean): Fix[] {
  const open = [...fixes.values()].filter(isOpen);
  const kind = ORDER.find((one) => open.some((fix) => fix.kind === one));
  const batch = open.filter((fix) => fix.kind === kind);
  if (kind === 'rewrite' || kind === 'renumber') return batch.slice(0, 1);
  if (kind !== 'reorder') return batch;
  // An entry is moved past older ones, so those go first, one at a time.
  const old = batch.find((fix) => 'entry' in fix && decisions.earlier.has(fix.entry));
  const age = (fix: Fix) => ('entry' in fix ? fix.entry.line * (fix.entry.order === 'newest-first' ? -1 : 1) : 0);
  return old ? [old] : batch.toSorted((a, b) => age(a) - age(b));
}

type Attempt = { done: Message[]; paths: string[]; judgement: Judgement } | { failed: Fix[]; reason: Message };

async function attemptAll(repo: Repo, request: FixRequest, earlier: Judgement, batch: Fix[]): Promise<Attempt> {
  const [{ today }, renamed] = [request, [] as string[]];
  const oldTexts = new Map<string, string | null>();
  let trying = batch;
  let written;
  try {
    written = await writeDraft(repo, today, async (draft) => {
      const summary: Message[] = [];
      for (const fix of batch) {
        trying = [fix];
        summary.push(
          ...(await mend(fix, { draft, decisions: earlier.decisions, range: earlier.range, renamed, today })),
        );
      }
      trying = batch;
      for (const { path, text } of draft.files.filter(isText)) oldTexts.set(path, text);
      for (const path of [...draft.texts.keys(), ...renamed]) oldTexts.set(path, currentText(repo, path));
      return { summary, isRepair: true };
    });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { failed: trying, reason: sentences(notMended(trying), error.problem, error.fix) };
  }
  for (const path of renamed) removeFile(repo, path);
  const paths = [...written.paths, ...renamed];

  const judgement = await judgeChange(repo, request);
  const remaining = new Set([...judgement.fixes.values()].map(keyOf));
  const failed = batch.filter((fix) => remaining.has(keyOf(fix)));
  if (failed.length === 0 && harmOf(judgement) <= harmOf(earlier)) return { done: written.summary, paths, judgement };

  for (const path of paths) {
    const text = oldTexts.get(path) ?? null;
    if (text === null) removeFile(repo, path);
    else writeText(repo, { path, text });
  }
  trying = failed.length > 0 ? failed : batch;
  return { failed: trying, reason: notMended(trying) };
}

const notMended = (fixes: Fix[]) => message('fixes.notMended', { names: fixes.map(nameOf) });

/** The errors that lose or alter words, and that no fix will mend. */
const harmOf = ({ report, fixes }: Judgement) =>
  report.findings.filter((finding) => isError(finding) && !fixes.has(finding) && hasTag(finding, 'harm')).length;
