import { describeChange } from '../../core/decisions/change.ts';
import type { Entry } from '../../core/logs/entry.ts';
import { logFinder } from '../../core/formats/claims.ts';
import { decisionsReader, rulebookKeys } from '../../core/decisions/reader.ts';
import { editLog, type DraftEntry } from '../../core/decisions/write/edit-log.ts';
import { runRules } from '../../core/check/run.ts';
import { UserError } from '../../core/messages/errors.ts';
import { MAX_FILE_BYTES, type RepoFile, type TextFile } from '../../core/files/files.ts';
import { isError } from '../../core/check/findings.ts';
import { pathMatcher } from '../../core/text/globs.ts';
import { withFormatter } from '../../core/markdown/fenced-code.ts';
import { hasConflict } from '../../core/markdown/conflicts.ts';
import { message, sentences, type Message } from '../../core/messages/message.ts';
import type { RuleId } from '../../core/rules/index.ts';
import { requireCommittable } from '../../repo/committable.ts';
import { readFromDisk, requireText } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { withLock } from '../../repo/lock.ts';
import { readFiles } from '../../repo/tree.ts';
import { writeText } from '../../repo/write.ts';
import { openMask } from '../secrets.ts';
import { openWorkspace, requireReadable, type Workspace } from '../workspace.ts';

/** What a write did. */
export interface Written {
  /** The id of the entry that was added, if one was. */
  id?: string;
  summary: Message[];
  paths: string[];
  warnings: Message[];
}

/** Changes to logs, notes and the rulebook, gathered so that they are checked as a whole before any is written. */
export interface Draft extends Workspace {
  rulebooks: RepoFile[];
  /** The entries that a log is to hold, to be changed in place. `title` starts the file where there is none. */
  entriesOf: (path: string, title?: string) => DraftEntry[];
  /** Other files, whole. */
  texts: Map<string, string>;
  /** Such a file as the draft has it so far, or null where there is none. */
  textOf: (path: string) => string | null;
  /** The ids that it has handed out. */
  newIds: string[];
}

/** What a command says of the changes that it has put into a draft. */
export interface Drafted {
  id?: string;
  summary: Message[];
  warnings?: Message[];
  /** A repair looks like an edit when compared with the work tree, so the rules are not asked. */
  isRepair?: boolean;
  /** A rule that would only warn of what the command is for. */
  intended?: RuleId;
}

interface DraftLog {
  text: string;
  existing: Entry[];
  entries: DraftEntry[];
}

/** Lets `fill` make a change under the lock, and writes it if it breaks no rule. */
export const writeDraft = (
  repo: Repo,
  today: string,
  fill: (draft: Draft) => Drafted | Promise<Drafted>,
): Promise<Written> =>
  withLock(repo, async () => {
    const { draft, logs, unlisted } = await openDraft(repo);
    const { id, summary, warnings = [], isRepair, intended } = await fill(draft);
    const files = inWritingOrder(logs, draft.texts).filter(({ path, text }) => text !== currentText(repo, path));
    await requireWritable(draft, files);
    if (unlisted[0])
      throw new UserError(message('writing.unlisted', { path: unlisted[0] }), message('writing.unlisted.fix'));
    const findings = isRepair ? [] : (await askRules(draft, files, today)).filter(({ rule }) => rule !== intended);
    // They may quote older entries, rules and exports.
    const said = (await openMask(repo))({
      summary,
      warnings: [...warnings, ...findings.map((finding) => sentences(finding.message, finding.hint))],
    });
    for (const file of files) writeText(repo, file);
    return { id, ...said, paths: files.map(({ path }) => path) };
  });

export function currentText(repo: Repo, path: string): string | null {
  const file = readFromDisk(repo, path);
  return file && requireText(file).text;
}

/** What is written beside conflict markers has no sure place once the conflict is settled. */
export function refuseConflict(file: RepoFile | null | undefined): void {
  if (file && hasConflict(requireText(file).text))
    throw new UserError(message('writing.inConflict', { path: file.path }), message('writing.inConflict.fix'));
}

async function openDraft(repo: Repo): Promise<{ draft: Draft; logs: Map<string, DraftLog>; unlisted: string[] }> {
  const workspace = await openWorkspace(repo);
  requireReadable(workspace.decisions);
  const rulebooks = await readFiles(workspace.tree, workspace.config.decisions.rulebook);
  const [logs, texts] = [new Map<string, DraftLog>(), new Map<string, string>()];
  const unlisted: string[] = [];
  const listed = new Map([...workspace.files, ...rulebooks].map((file) => [file.path, file]));

  const textOf = (path: string) => {
    const file = listed.get(path) ?? readFromDisk(repo, path);
    refuseConflict(file);
    return texts.get(path) ?? (file && requireText(file).text);
  };
  const openLog = (path: string, title: string): DraftLog => {
    const text = textOf(path);
    if (text !== null && !listed.has(path)) unlisted.push(path);
    const existing = workspace.decisions.logs.find((log) => log.path === path)?.entries ?? [];
    return { text: text ?? title, existing, entries: existing.map((entry) => ({ existing: entry, text: entry.text })) };
  };
  const entriesOf = (path: string, title = '') => {
    const log = logs.get(path) ?? openLog(path, title);
    logs.set(path, log);
    return log.entries;
  };
  return { draft: { ...workspace, rulebooks, entriesOf, texts, textOf, newIds: [] }, logs, unlisted };
}

/** A log that loses entries is written last, so that a crash between two files loses none. */
function inWritingOrder(logs: Map<string, DraftLog>, texts: Map<string, string>): TextFile[] {
  const [gaining, losing]: [TextFile[], TextFile[]] = [[], []];
  for (const [path, { text, existing, entries }] of logs) {
    const loses = entries.filter((entry) => entry.existing).length < existing.length;
    (loses ? losing : gaining).push({ path, text: editLog(text, existing, entries) });
  }
  return [...gaining, ...[...texts].map(([path, text]) => ({ path, text })), ...losing];
}

async function requireWritable({ repo, tree, files, rulebooks }: Draft, written: TextFile[]): Promise<void> {
  const paths = written.map(({ path }) => path);
  await requireCommittable(repo, paths);
  const large = written.find(({ text }) => Buffer.byteLength(text) > MAX_FILE_BYTES);
  if (large) throw new UserError(message('writing.tooLarge', { path: large.path }), message('file.tooLarge.fix'));
  const read = new Set([...files, ...rulebooks].map(({ path }) => path));
  for (const { path } of await tree.read(paths.filter((one) => !read.has(one)))) {
    const onDisk = readFromDisk(repo, path);
    // The draft began such a file anew, although git has it.
    if (!onDisk) throw new UserError(message('writing.notCheckedOut', { path }), message('writing.notCheckedOut.fix'));
    refuseConflict(onDisk);
  }
}

async function askRules({ config, sources, files, decisions, rulebooks }: Draft, written: TextFile[], today: string) {
  const replaced = (old: RepoFile[], now: TextFile[]) => [
    ...new Map([...old, ...now].map((file) => [file.path, file])).values(),
  ];
  const after = decisionsReader()(replaced(files, written), logFinder(sources));
  requireReadable(after);
  const isRulebook = pathMatcher(config.decisions.rulebook);
  const rules = replaced(
    rulebooks,
    written.filter(({ path }) => isRulebook(path)),
  );
  const rulebook = { before: rulebookKeys(rulebooks), after: rulebookKeys(rules) };
  const run = { mode: 'write', config, today } as const;
  const findings = await withFormatter(() =>
    runRules({ decisions: describeChange({ before: decisions, tip: decisions, after, rulebook }) }, run),
  );
  const error = findings.find(isError);
  if (error)
    throw new UserError(message('writing.wouldFail', { rule: error.rule, finding: error.message }), error.hint);
  return findings;
}
