import type { Entry } from '../../core/logs/entry.ts';
import { citedKeys } from '../../core/logs/ids.ts';
import { isPlaceholder } from '../../core/logs/vague.ts';
import { fieldAsWritten, fieldMarkdown } from '../../core/decisions/write/format-entry.ts';
import { WORDING } from '../../core/logs/wording.ts';
import { UserError } from '../../core/messages/errors.ts';
import { message } from '../../core/messages/message.ts';
import { oneLine } from '../../core/text/strings.ts';
import type { Repo } from '../../repo/git.ts';
import type { NoteTime } from '../notes/append.ts';
import { loadFollowUps } from '../notes/load.ts';
import { refuseSecrets } from '../secrets.ts';
import type { Workspace } from '../workspace.ts';
import { requireCommand } from '../../core/formats/index.ts';
import { liveLogOf } from '../../core/logs/archives.ts';
import { splitGlobs } from '../../core/logs/parts.ts';
import { append } from './append.ts';
import { requireCondition, requireKind, requireMonth, requireWords } from './arguments.ts';
import { writeDraft, type Written } from './draft.ts';
import { entryToChange } from './find.ts';
import { describeLog, newLogWarning, refuseSecondLog, targetLog } from './target-log.ts';

/** What every new entry needs. */
export interface NeededFields {
  /** A path or a domain name. A log is started where there is none. */
  log: string;
  title: string;
  why: string;
  expect: string;
  /** A month, or `+3m`. */
  review: string;
  cancelIf: string;
}

/** With `supersedes`, what is not given is copied from that entry. */
export interface NewDecision extends Partial<NeededFields> {
  kind?: string;
  /** Globs, as a list or separated by commas. */
  paths?: string | string[];
  supersedes?: string;
}

const FLAGS: Record<keyof NeededFields, string> = {
  log: 'LOG',
  title: '--title',
  why: '--why',
  expect: '--expect',
  review: '--review',
  cancelIf: '--cancel-if',
};

export const missingFields = (given: NewDecision, copied: Partial<NeededFields>): (keyof NeededFields)[] =>
  (Object.keys(FLAGS) as (keyof NeededFields)[]).filter((name) => given[name] === undefined && !copied[name]);

/** The entry that a correction replaces, and the fields that it can pass on, as Markdown. */
export async function corrected(
  workspace: Workspace,
  id: string | undefined,
): Promise<{ old?: Entry; copied: Partial<NeededFields> }> {
  if (id === undefined) return { copied: {} };
  const old = entryToChange(workspace, id);
  requireCommand('supersede', old);
  if (old.supersededBy) {
    const problem = message('writing.supersededAlready', { id: old.id ?? id, successor: old.supersededBy });
    throw new UserError(problem, message('writing.supersededAlready.fix'), 'supersedes');
  }
  const { notes } = (await loadFollowUps(workspace)).of(old);
  const copied = {
    log: liveLogOf(old.path),
    title: old.title,
    why: fieldAsWritten(old, 'why'),
    expect: fieldAsWritten(old, 'expect'),
    review: notes.findLast(({ review }) => review)?.review ?? old.review ?? undefined,
    cancelIf: isPlaceholder(old.cancelIf ?? '') ? undefined : fieldAsWritten(old, 'cancelIf'),
  };
  return { old, copied };
}

export async function addDecision(repo: Repo, given: NewDecision, when: NoteTime): Promise<Written> {
  const { today } = when;
  const ifGiven = <Value>(text: string | undefined, read: (text: string) => Value) =>
    text === undefined ? undefined : read(text);
  const title = ifGiven(given.title, (text) => requireWords(text, 'title'));
  const why = ifGiven(given.why, (text) => fieldMarkdown(requireWords(text, 'why')));
  const expect = ifGiven(given.expect, (text) => fieldMarkdown(requireWords(text, 'expect')));
  const review = ifGiven(given.review, (text) => requireMonth(text, today));
  const cancelIf = ifGiven(given.cancelIf, (text) => fieldMarkdown(requireCondition(text)));
  const kind = given.kind?.trim() ? requireKind(given.kind) : undefined;
  const paths = given.paths === undefined ? undefined : (splitGlobs(oneLine([given.paths].flat().join(','))) ?? []);
  const typed = { log: given.log, title, why: given.why, expect: given.expect, cancelIf: given.cancelIf, kind };
  await refuseSecrets({ ...typed, paths: paths?.join(', ') }, repo);

  return writeDraft(repo, today, async (draft) => {
    const { old, copied } = await corrected(draft, given.supersedes);
    const missing = missingFields(given, copied);
    if (missing.length > 0) {
      const problem = message('writing.missing', { flags: missing.map((name) => FLAGS[name]) });
      throw new UserError(problem, message(old ? 'writing.missing.notCopied' : 'writing.missing.fix'), missing[0]);
    }
    if (given.log !== undefined) await refuseSecondLog(draft, given.log);
    const log = given.log === undefined ? describeLog(draft, copied.log ?? '') : targetLog(draft, given.log);
    const wording = WORDING[log.style.language];
    const fields = {
      date: today,
      kind: kind ?? old?.kind ?? wording.kind,
      title: title ?? copied.title ?? '',
      why: why ?? copied.why ?? '',
      expect: expect ?? copied.expect ?? '',
      review: review ?? copied.review ?? '',
      cancelIf: cancelIf ?? copied.cancelIf ?? '',
      paths: paths ?? old?.paths ?? [],
    };
    if (old?.id && !citedKeys(`${fields.title} ${given.why ?? old.why ?? ''}`).has(old.key ?? ''))
      fields.why += `\n${wording.replaces(old.id)}`;
    const { warnings = [], ...added } = await append(draft, { log, fields, supersedes: old }, when);
    return { ...added, warnings: [newLogWarning(draft, log) ?? [], warnings].flat() };
  });
}
