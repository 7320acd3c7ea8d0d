import { describeChange } from '../../core/decisions/change.ts';
import type { Entry } from '../../core/decisions/entry.ts';
import { logFinder } from '../../core/decisions/locations.ts';
import { decisionsReader, rulebookKeys } from '../../core/decisions/reader.ts';
import { editLog, slotsOf, type Slot } from '../../core/decisions/write/edit-log.ts';
import { runRules } from '../../core/engine/run.ts';
import { UserError } from '../../core/errors.ts';
import type { RepoFile, TextFile } from '../../core/files.ts';
import { isError } from '../../core/findings.ts';
import { sentences } from '../../core/messages/message.ts';
import { english } from '../../core/messages/say.ts';
import { readFromDisk, requireText } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { withLock } from '../../repo/lock.ts';
import { readFiles } from '../../repo/tree.ts';
import { writeText } from '../../repo/write.ts';
import { openWorkspace, requireReadable, type Workspace } from '../workspace.ts';

export interface Outcome {
  /** The id of the entry that was added, if one was. */
  id?: string;
  summary: string;
  /** The files written. */
  paths: string[];
  warnings: string[];
}

/** Changes to logs and the rulebook, gathered so that they are checked as a whole before any is written. */
export interface Draft extends Workspace {
  rulebooks: RepoFile[];
  /** The entries that a log is to hold, to be changed in place. `title` starts the file where there is none. */
  slots: (path: string, title?: string) => Slot[];
  /** Other files, whole. */
  texts: Map<string, string>;
}

export interface Plan {
  id?: string;
  summary: string;
  /** A repair looks like an edit when compared with the work tree, so the gate is not asked. */
  repairs?: boolean;
}

/** Makes a change under the lock. It is written only if the gate has no error in it. */
export function change(repo: Repo, today: string, plan: (draft: Draft) => Plan | Promise<Plan>): Promise<Outcome> {
  return withLock(repo, async () => {
    const workspace = await openWorkspace(repo);
    requireReadable(workspace.decisions);
    const logs = new Map<string, { text: string; present: Entry[]; slots: Slot[] }>();
    const slots = (path: string, title = '') => {
      const present = workspace.decisions.logs.find((log) => log.path === path)?.entries ?? [];
      const log = logs.get(path) ?? { text: listedText(workspace, path) ?? title, present, slots: slotsOf(present) };
      logs.set(path, log);
      return log.slots;
    };
    const rulebooks = await readFiles(workspace.tree, workspace.config.decisions.rulebook);
    const draft: Draft = { ...workspace, rulebooks, slots, texts: new Map() };
    const { id, summary, repairs } = await plan(draft);

    // A file that only gains entries is written before one that loses any, so that a crash loses none.
    const edited = [...logs].map(([path, log]) => ({
      path,
      text: editLog(log.text, log.present, log.slots),
      loses: log.slots.filter(({ at }) => at).length < log.present.length,
    }));
    const others = [...draft.texts].map(([path, text]) => ({ path, text }));
    const files = [...edited.filter(({ loses }) => !loses), ...others, ...edited.filter(({ loses }) => loses)].filter(
      ({ path, text }) => text !== currentText(repo, path),
    );
    const warnings = repairs ? [] : askGate(draft, files, today);
    for (const file of files) writeText(repo, file);
    return { id, summary, paths: files.map(({ path }) => path), warnings };
  });
}

export function currentText(repo: Repo, path: string): string | null {
  const file = readFromDisk(repo, path);
  return file && requireText(file).text;
}

function listedText({ repo, files }: Workspace, path: string): string | null {
  const file = files.find((candidate) => candidate.path === path);
  if (file) return requireText(file).text;
  if (!readFromDisk(repo, path)) return null;
  throw new UserError(
    `${path} exists, but git ignores it or knows it by another name.`,
    'Take it out of .gitignore, or name another log.',
  );
}

function askGate(
  { config, sources, files, decisions, rulebooks, texts }: Draft,
  written: TextFile[],
  today: string,
): string[] {
  const replaced = (old: RepoFile[], now: TextFile[]) => [
    ...new Map([...old, ...now].map((file) => [file.path, file])).values(),
  ];
  const after = decisionsReader()(replaced(files, written), logFinder(sources));
  requireReadable(after);
  const rules = replaced(
    rulebooks,
    written.filter(({ path }) => texts.has(path)),
  );
  const rulebook = { before: rulebookKeys(rulebooks), after: rulebookKeys(rules) };

  const inputs = { decisions: describeChange({ before: decisions, tip: decisions, after, rulebook }) };
  const findings = runRules(inputs, { mode: 'write', config, today });
  const error = findings.find(isError);
  if (error)
    throw new UserError(
      `Nothing was written, as the check would fail (${error.rule}): ${english(error.message)}`,
      error.hint,
    );
  return findings.map(({ message, hint }) => english(sentences(message, hint)));
}
