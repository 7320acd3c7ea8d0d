import { BOTH_ROLES, ROLES, watchTextOf } from '../../core/conditions/in-force.ts';
import { outcomeAmong } from '../../core/conditions/watched.ts';
import { hasEnded, isActive, isUndecided, statusName, type Entry } from '../../core/logs/entry.ts';
import { domainOf } from '../../core/formats/claims.ts';
import { withStatus } from '../../core/logs/write-status.ts';
import { languageOf } from '../../core/logs/style.ts';
import { WORDING } from '../../core/logs/wording.ts';
import { UserError } from '../../core/messages/errors.ts';
import type { InPlaceEditor } from '../../core/formats/format.ts';
import { formatOf, requireCommand } from '../../core/formats/index.ts';
import { message } from '../../core/messages/message.ts';
import { isInForce } from '../../core/notes/follow-ups.ts';
import type { Outcome } from '../../core/notes/notes.ts';
import { mergeUnderWay } from '../../repo/merge.ts';
import { appendNote, type NoteTime } from '../notes/append.ts';
import { loadFollowUps } from '../notes/load.ts';
import { checkWatches } from '../watches/check.ts';
import { liveLogOf } from '../../core/logs/archives.ts';
import { moveToArchive, removeEntry } from './archive.ts';
import { requireWords } from './arguments.ts';
import type { Draft, Drafted } from './draft.ts';
import { archivedCopy, endedAlready } from './find.ts';
import { findPast, formerPlace } from './past.ts';
import { isStandingRule, withdrawRule } from './standing-rule.ts';
import decisionReopened from '../../core/rules/decision-reopened.ts';

export interface Ending {
  action: 'done' | 'cancel';
  because?: string;
  outcome?: Outcome;
}

/** Ends an entry. The reason and the outcome go to its notes, as its own words are frozen. */
export async function end(draft: Draft, entry: Entry, ending: Ending, when: NoteTime): Promise<Drafted> {
  const { action, because } = ending;
  const text = because === undefined ? '' : requireWords(because, 'because').trim();
  requireCommand(action, entry);
  const editor = formatOf(entry).editInPlace;
  const ended = editor ? endInPlace(draft, entry, action, editor, when) : endInArchive(draft, entry, action);
  const followUp = (await loadFollowUps(draft)).of(entry);
  // A standing rule is done already, and stays watched until it is cancelled.
  const watched = isInForce(followUp) && (action === 'cancel' || !followUp.rule) ? [followUp] : [];
  const asked = ending.outcome ? [] : watched;
  const expectations = await checkWatches(draft.tree, asked, when.today, undefined, ['expect']);
  const found = outcomeAmong(expectations);
  const outcome = ending.outcome ?? found;
  const summary = [
    ...ended.summary,
    ...BOTH_ROLES.flatMap((role) => {
      const watch = watched[0] && watchTextOf(watched[0], role);
      return watch ? message(`${ROLES[role].set}.ends`, { text: watch }) : [];
    }),
    ...expectations.flatMap(({ judged }) => {
      if (found) return message('expect.outcome', { outcome: message(`outcome.${found}`) });
      return judged ? [] : message('expect.noOutcome', { id: entry.id ?? '' });
    }),
  ];
  const last = followUp.notes.findLast((note) => note.kind === 'ended' || note.reopened);
  // A command that is run again, as after a crash, notes nothing twice.
  const isNoted = last?.kind === 'ended' && last.text === text && last.outcome === (outcome ?? last.outcome);
  if ((!text && !outcome) || isNoted) return { ...ended, summary };
  const path = await appendNote(draft, entry, { kind: 'ended', text, outcome }, when);
  return { ...ended, summary: [...summary, message('writing.endingNoted', { path })] };
}

function endInArchive(draft: Draft, entry: Entry, action: Ending['action']): Drafted {
  const status = action === 'done' ? 'done' : 'cancelled';
  if (hasEnded(entry) && entry.status !== status && !isStandingRule(draft, entry)) throw endedAlready(entry);
  const already = entry.archived && entry.status === status;
  const path = moveToArchive(draft, entry, { status, supersededBy: null });
  const { summary = [], warnings = [] } = action === 'cancel' ? withdrawRule(draft, entry) : {};
  return { summary: [message(`writing.${status}`, { id: entry.id ?? '', path, already }), ...summary], warnings };
}

/** Records have no word for done. One that no longer holds is deprecated, and a proposal is rejected. */
function endInPlace(
  draft: Draft,
  entry: Entry,
  action: Ending['action'],
  editor: InPlaceEditor,
  { today }: NoteTime,
): Drafted {
  const place = { id: entry.id ?? '', path: entry.path };
  if (entry.status === 'cancelled') return { summary: [message('writing.endedInPlaceAlready', place)] };
  if (hasEnded(entry)) throw endedAlready(entry);
  if (isUndecided(entry) && action === 'done') {
    const problem = message('writing.notAccepted', { id: place.id, status: statusName(entry) });
    throw new UserError(problem, message('writing.notAccepted.fix'), 'id');
  }
  const word = isUndecided(entry) ? 'rejected' : 'deprecated';
  draft.texts.set(entry.path, editor.withStatusWord(entry, draft.textOf(entry.path) ?? '', word, today));
  const explained = action === 'done' ? [message('writing.deprecated.why')] : [];
  return { summary: [message(`writing.${word}`, place), ...explained] };
}

/** Makes an entry that is done or cancelled active again, in its old place. */
export async function reopen(draft: Draft, entry: Entry, when: NoteTime): Promise<Drafted> {
  const id = entry.id ?? '';
  // Afterwards, `resolve` could not tell this from the version of a side that never ended the entry.
  if (await mergeUnderWay(draft.repo))
    throw new UserError(message('writing.reopenInMerge'), message('writing.reopenInMerge.fix'));
  if (entry.status === 'superseded') throw endedAlready(entry);
  if (isStandingRule(draft, entry))
    throw new UserError(message('writing.isRule', { id }), message('writing.isRule.fix', { id }), 'id');
  const copy = archivedCopy(draft.decisions, entry);
  if (!copy && (isActive(entry) || isUndecided(entry))) return { summary: [message('writing.notEnded', { id })] };

  requireCommand('cancel', entry);
  const editor = formatOf(entry).editInPlace;
  const path = editor ? await reopenInPlace(draft, entry, editor, when) : await moveBackToLog(draft, entry);
  if (copy) removeEntry(draft, copy);
  const last = (await loadFollowUps(draft)).of(entry).notes.findLast((note) => note.kind === 'ended' || note.reopened);
  if (last?.kind === 'ended') await appendNote(draft, entry, { kind: 'note', reopened: true }, when);
  return { summary: [message('writing.reopened', { id, path })], intended: decisionReopened.id };
}

/** A record gets the status that it had before, since a rejected one was never accepted. */
async function reopenInPlace(draft: Draft, entry: Entry, editor: InPlaceEditor, { today }: NoteTime): Promise<string> {
  const before = (await findPast(draft, entry))?.versions.findLast((version) => !hasEnded(version));
  const text = draft.textOf(entry.path) ?? '';
  const earlier = before ? editor.withStatusOf(entry, text, before) : text;
  draft.texts.set(entry.path, earlier === text ? editor.withStatusWord(entry, text, 'accepted', today) : earlier);
  return entry.path;
}

async function moveBackToLog(draft: Draft, entry: Entry): Promise<string> {
  const text = withStatus(entry, { status: 'active', supersededBy: null });
  const home = liveLogOf(entry.path);
  const path = draft.decisions.logs.find((log) => log.path.toLowerCase() === home.toLowerCase())?.path ?? home;
  const entries = draft.entriesOf(path, WORDING[languageOf(entry) ?? 'en'].logTitle(domainOf(path)));
  const inLog = entries.find(({ existing }) => existing === entry);
  if (inLog) {
    inLog.text = text;
    return path;
  }
  const origin = (await findPast(draft, entry))?.origin;
  const newest = entry.order === 'newest-first' ? 0 : entries.length;
  entries.splice(origin ? formerPlace(entries, origin) : newest, 0, { text, links: entry.links });
  removeEntry(draft, entry);
  return path;
}
