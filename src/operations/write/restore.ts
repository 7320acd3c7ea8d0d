import type { Origin } from '../../core/decisions/change.ts';
import { sameEntryWords } from '../../core/decisions/compare.ts';
import { isUndecided, type Entry } from '../../core/logs/entry.ts';
import { domainOf, logFinder } from '../../core/formats/claims.ts';
import { matchEntries } from '../../core/decisions/match.ts';
import { lastSoundVersion } from '../../core/decisions/origins.ts';
import type { DraftEntry } from '../../core/decisions/write/edit-log.ts';
import { withStatus } from '../../core/logs/write-status.ts';
import { languageOf } from '../../core/logs/style.ts';
import { WORDING } from '../../core/logs/wording.ts';
import { UserError } from '../../core/messages/errors.ts';
import type { InPlaceEditor } from '../../core/formats/format.ts';
import { formatOf } from '../../core/formats/index.ts';
import { withFormatter } from '../../core/markdown/fenced-code.ts';
import { message } from '../../core/messages/message.ts';
import { lineEndOf, quoted } from '../../core/text/strings.ts';
import type { Repo } from '../../repo/git.ts';
import { ownCommits } from '../../repo/default-branch.ts';
import { findOrigins } from '../history.ts';
import { refuseSecrets } from '../secrets.ts';
import { removeEntry } from './archive.ts';
import { refuseConflict, writeDraft, type Draft, type Drafted, type Written } from './draft.ts';
import { findEntry, idMeant, requireKey } from './find.ts';
import { findPast, formerPlace, type Past } from './past.ts';

export const restore = (repo: Repo, id: string, today: string, { first = false } = {}): Promise<Written> =>
  writeDraft(repo, today, (draft) => restoreEntry(draft, id, first));

/**
 * Puts back an entry that was edited or lost, with its latest status. Its words are those that the check compares with,
 * so a correction on the default branch stays, unless its first words are asked for.
 */
async function restoreEntry(draft: Draft, id: string, toFirst: boolean): Promise<Drafted> {
  const past = await findPast(draft, requireKey(id));
  if (!past?.origin || !past.approved) {
    const name = idMeant(draft.decisions, id);
    const fix = name ? message('writing.didYouMean', { name }) : message('writing.neverCommitted.fix');
    throw new UserError(message('writing.neverCommitted', { id }), fix, 'id');
  }
  const isLostOnTip = !past.branch.entries.includes(past.last);
  let path = isLostOnTip && !toFirst ? await undoOwnCommits(draft, id) : null;
  path ??= await putBack(draft, id, past, toFirst ? past.origin : past.approved);
  if (!toFirst) path ??= await undoOwnCommits(draft, id);
  const name = past.last.id ?? id;
  const keepsCorrection = !toFirst && past.approved.entry !== past.origin.entry;
  const unchanged = message(keepsCorrection ? 'writing.keptCorrection' : 'writing.intact', { id: name });
  return { summary: [path ? message('writing.restored', { id: name, path }) : unchanged], isRepair: true };
}

/** Nobody has approved an edit that was committed straight to the default branch, and has not left this clone. */
async function undoOwnCommits(draft: Draft, id: string): Promise<string | null> {
  const own = await ownCommits(draft.repo);
  if (!own?.base || (own.kind === 'last' && own.isMerge)) return null;
  const past = await findPast(draft, requireKey(id), own.base);
  return past?.approved ? putBack(draft, id, past, past.approved) : null;
}

async function putBack(draft: Draft, id: string, past: Past, wanted: Origin): Promise<string | null> {
  await refuseSecrets({ [id]: wanted.entry.text }, draft.repo);
  const editor = formatOf(wanted.entry).editInPlace;
  return editor ? restoreFile(draft, past, wanted, editor) : restoreInLog(draft, id, past, wanted);
}

const isSound = (origin: Origin, version: Entry) => withFormatter(() => sameEntryWords(origin.entry, version));

/** This and `restoreInLog` resolve to the path that they changed, or to null where all is as it should be. */
async function restoreFile(draft: Draft, past: Past, origin: Origin, editor: InPlaceEditor): Promise<string | null> {
  const { earlier } = matchEntries([...new Set([...past.branch.entries, past.last])], draft.decisions.entries);
  const [current] = [...earlier].find(([, old]) => old === past.last) ?? [];
  if (current && (await isSound(origin, current))) return null;
  const versions = past.versions.filter((version) => !isUndecided(version));
  const latest = current ?? versions.at(-1) ?? past.last;
  const { path } = latest;
  const onDisk = draft.textOf(path);
  if (!logFinder(draft.sources)(path) || (!current && onDisk !== null)) {
    const problem = message('writing.recordUncovered', { id: past.last.id ?? '', path });
    throw new UserError(problem, message('writing.recordUncovered.fix'), 'id');
  }
  // The last sound version has the links and amendments that it had gained by then.
  const since = versions.slice(versions.findLastIndex(({ text }) => text === origin.entry.text) + 1);
  const sound = (await withFormatter(() => lastSoundVersion([origin.entry, ...since]))) ?? origin.entry;
  const text = editor.withStatusOf(sound, `${sound.text}\n`, latest);
  await refuseSecrets({ [past.last.id ?? path]: text }, draft.repo);
  draft.texts.set(path, text.replaceAll('\n', lineEndOf(onDisk ?? text)));
  return path;
}

async function restoreInLog(draft: Draft, id: string, past: Past, origin: Origin): Promise<string | null> {
  const first = origin.entry;
  refuseConflict(draft.files.find(({ path }) => path === past.last.path));
  const current = findEntry(draft.decisions, id) ?? (await underAnotherId(draft, first, past.branch.tip));
  const known = [...past.versions, ...(current ? [current] : [])];
  // Both branches took the id, so the one entry is no edit of the other, and must not be written over.
  if (current && !known.some(({ heading }) => heading === first.heading)) {
    const problem = message('writing.rival', { id, title: quoted(first.title) });
    throw new UserError(problem, message('writing.rival.fix'), 'id');
  }
  const latest = known.at(-1) ?? first;
  const { status, supersededBy } = known.findLast((version) => version.status !== null) ?? first;
  const isIntact =
    current?.key === first.key &&
    current.status !== null &&
    current.problems.length <= first.problems.length &&
    (await isSound(origin, current));
  const text = isIntact ? current.text : status ? withStatus(first, { status, supersededBy }) : first.text;

  const path = current?.path ?? homeOf(draft, origin, latest);
  const entries = draft.entriesOf(path, WORDING[languageOf(first) ?? 'en'].logTitle(domainOf(path)));
  const own = current && entries.find(({ existing }) => existing === current);
  if (own && (latest.archived || isInPlace(entries, own, origin))) {
    Object.assign(own, { text, links: first.links });
    return isIntact ? null : path;
  }
  if (current) removeEntry(draft, current);
  entries.splice(latest.archived ? entries.length : formerPlace(entries, origin), 0, { text, links: first.links });
  return path;
}

/** The entry itself, where only its id was changed or taken away. One that is merged under its new id has to stay. */
async function underAnotherId({ repo, decisions, sources }: Draft, first: Entry, tip: string) {
  const twin = decisions.entries.find((entry) => entry.heading === first.heading && sameEntryWords(first, entry));
  const merged = twin?.key ? (await findOrigins(repo, tip, sources, new Set([twin.key]))).get(twin.key) : undefined;
  return merged?.entry.heading === first.heading ? undefined : twin;
}

/** Where a lost entry last stood, or the log that the entries before it have moved to since. */
function homeOf({ decisions, sources }: Draft, origin: Origin, { path, archived }: Entry): string {
  if (decisions.logs.some((log) => log.path === path)) return path;
  const older = decisions.entries.findLast((entry) => entry.archived === archived && origin.isOlder(entry));
  if (older ?? logFinder(sources)(path)) return older?.path ?? path;
  throw new UserError(message('writing.logUncovered', { path }), message('writing.logUncovered.fix'));
}

/** Only in its first log does an entry have a place to go back to. */
function isInPlace(entries: DraftEntry[], own: DraftEntry, origin: Origin): boolean {
  const others = entries.filter((other) => other !== own);
  return own.existing?.path !== origin.entry.path || formerPlace(others, origin) === entries.indexOf(own);
}
