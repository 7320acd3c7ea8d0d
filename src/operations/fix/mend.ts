import { posix } from 'node:path';
import type { DecisionChange } from '../../core/decisions/change.ts';
import { displayName, type Entry } from '../../core/logs/entry.ts';
import { citedKeys, idKey } from '../../core/logs/ids.ts';
import { domainOf } from '../../core/formats/claims.ts';
import { withNewIds } from '../../core/merge/renumber.ts';
import { languageOfFields } from '../../core/logs/vocabulary.ts';
import type { DraftEntry } from '../../core/decisions/write/edit-log.ts';
import { withStatus } from '../../core/logs/write-status.ts';
import { WORDING } from '../../core/logs/wording.ts';
import { UserError } from '../../core/messages/errors.ts';
import { isText } from '../../core/files/files.ts';
import { OVERRIDE_LABEL } from '../../core/check/findings.ts';
import type { Fix } from '../../core/rules/fix.ts';
import { asCorrection, withId } from '../../core/decisions/write/rewrite-entry.ts';
import { formatOf, requireCommand, accepting } from '../../core/formats/index.ts';
import { message, type Message } from '../../core/messages/message.ts';
import { NOTES_FOLDER, parseNotes } from '../../core/notes/notes.ts';
import { titleKey } from '../../core/notes/owners.ts';
import { shorten } from '../../core/text/strings.ts';
import type { Tree } from '../../repo/tree.ts';
import type { Range } from '../check/range.ts';
import { secretIn } from '../secrets.ts';
import { carryWatches } from '../watches/carry.ts';
import { moveToArchive, removeEntry } from '../write/archive.ts';
import type { Draft } from '../write/draft.ts';
import { freeId } from '../write/taken-ids.ts';

/** A draft, with the change that it mends. */
interface Mending {
  draft: Draft;
  decisions: DecisionChange;
  range: Range;
  /** Files that have a new name, and go once the draft is written. */
  renamed: string[];
  today: string;
}

/** Puts a fix into the draft, and says what it does. */
export async function mend(fix: Fix, mending: Mending): Promise<Message[]> {
  const { draft } = mending;
  switch (fix.kind) {
    case 'dropCopy':
      removeEntry(draft, inDraft(draft, fix.entry));
      return [message('fixes.droppedCopy', placed(fix.entry))];
    case 'renumber':
      return renumber(fix.entry, mending);
    case 'putBack':
      return putBack(fix.earlier, mending);
    case 'correct':
      return correct(fix.entry, fix.earlier, mending);
    case 'reorder':
      return reorder(fix.entry, mending);
    case 'archive': {
      const path = moveToArchive(draft, inDraft(draft, fix.entry));
      return [message('fixes.archived', { ...placed(fix.entry), path })];
    }
    case 'rewrite':
      draft.texts.set(fix.path, fix.rewrite(draft.textOf(fix.path) ?? ''));
      return fix.done;
  }
}

const placed = (entry: Entry) => ({ name: displayName(entry), path: entry.path });
const isAt = (entry: Entry) => (other?: Entry) => other?.line === entry.line && other.path === entry.path;

/** The check goes by the config of the target branch, and a draft by that of the work tree. */
function inDraft({ decisions }: Draft, entry: Entry): Entry {
  const own = decisions.entries.find(isAt(entry));
  if (own?.text !== entry.text) throw new UserError(message('fixes.readOtherwise', placed(entry)));
  return own;
}

const indexIn = (entries: DraftEntry[], entry: Entry) => entries.findIndex(({ existing }) => isAt(entry)(existing));

function rewrite(draft: Draft, entry: Entry, text: string): void {
  const entries = draft.entriesOf(entry.path);
  const drafted = entries[indexIn(entries, inDraft(draft, entry))];
  if (drafted) drafted.text = text;
}

/** The target branch may be no branch of this clone, so its ids are handed in. */
function newId({ draft, decisions }: Mending, entry: Entry): Promise<string> {
  if (draft.newIds.length === 0) for (const { id } of decisions.tip.entries) if (id) draft.newIds.push(id);
  return freeId(draft, entry.id ?? '');
}

async function renumber(entry: Entry, mending: Mending): Promise<Message[]> {
  const { draft, decisions, range, renamed } = mending;
  const id = await newId(mending, entry);
  const address = formatOf(entry).address(entry);
  const isSole = !decisions.after.entries.some((other) => other !== entry && other.key === entry.key);
  const isRead = new Set([...draft.files, ...draft.rulebooks].map(({ path }) => path));
  const paths = range.changed.filter((path) => isRead.has(path) || path.startsWith(`${NOTES_FOLDER}/`));
  const textsIn = async (tree: Tree) =>
    new Map((await tree.read(paths)).filter(isText).map(({ path, text }) => [path, text]));
  const [now, older] = await Promise.all([textsIn(range.after), textsIn(range.before)]);

  // Where this branch has no other entry with the id, all that it says of the id means this one.
  const meansIt = ([path, text]: [string, string]) =>
    isRead.has(path)
      ? path === address || (path !== entry.path && text.includes(posix.basename(address)))
      : !older.has(path) && titleKey(parseNotes({ path, text }).owner?.title ?? '') === titleKey(entry.title);
  const files = isSole ? now : new Map([...now].filter(meansIt));
  const changed = withNewIds(files, [entry], [{ entry, id }], older);
  for (const [path, text] of changed) {
    if (!files.has(path) && draft.textOf(path) !== null) throw new UserError(message('fixes.pathTaken', { path }));
    draft.texts.set(path, text);
  }
  renamed.push(...[...files.keys()].filter((path) => !changed.has(path)));
  if (!isSole && !files.has(entry.path)) renumberBesideNamesake(entry, id, mending);

  const values = { old: entry.id ?? '', title: shorten(entry.title), id };
  return [message('fixes.renumbered', values), ...(isSole ? [] : [message('fixes.checkMentions', values)])];
}

/** Only its own id surely means it, and the status of an entry that it names as the one it replaces. */
function renumberBesideNamesake(entry: Entry, id: string, { draft, decisions }: Mending): void {
  rewrite(draft, entry, withId(entry, id));
  const cited = citedKeys(entry.text);
  const namesIt = (version?: Entry) => idKey(version?.supersededBy ?? '') === entry.key;
  const replaced = [...decisions.earlier].flatMap(([other, old]) =>
    cited.has(other.key ?? '') && namesIt(other) && !namesIt(old) ? other : [],
  );
  for (const other of accepting('supersede', replaced))
    rewrite(draft, other, withStatus(other, { status: 'superseded', supersededBy: id }));
}

async function putBack(lost: Entry, mending: Mending): Promise<Message[]> {
  const { draft, decisions, range } = mending;
  const later = new Map([...decisions.earlier].map(([entry, old]) => [old, entry]));
  const siblings = decisions.before.entries.filter(({ path, group }) => path === lost.path && group === lost.group);
  const standing = (old: Entry) => (later.get(old)?.archived === lost.archived ? (later.get(old) ?? []) : []);
  const above = siblings
    .filter(({ line }) => line < lost.line)
    .flatMap(standing)
    .at(-1);
  const below = siblings.filter(({ line }) => line > lost.line).flatMap(standing)[0];
  const isThere = draft.textOf(lost.path) !== null;

  if (!isThere && !decisions.before.entries.some((old) => old.path === lost.path && !decisions.gone.includes(old))) {
    const [file] = (await range.before.read([lost.path])).filter(isText);
    if (file && !(await secretIn(file.text, draft.repo))) draft.texts.set(lost.path, file.text);
  }
  if (draft.texts.has(lost.path)) return [message('fixes.putBack', placed(lost))];
  requireCommand('insert', lost);

  // Its log may have been renamed.
  const neighbour = [above, below].find((one) => one && (!isThere || one.path === lost.path));
  const path = neighbour?.path ?? lost.path;
  const entries = draft.entriesOf(path, WORDING[languageOfFields(lost.parts)].logTitle(domainOf(path)));
  let index = neighbour ? indexIn(entries, neighbour) + (neighbour === above ? 1 : 0) : 0;
  if (!neighbour && lost.order === 'newest-first') index = entries.length;
  // Lost entries come back from the top down, so this one goes below those that are back already.
  if (neighbour !== below || !neighbour) while (entries[index] && !entries[index]?.existing) index += 1;
  entries.splice(index, 0, { text: lost.text, links: lost.links });
  return [message('fixes.putBack', { ...placed(lost), path })];
}

async function correct(entry: Entry, earlier: Entry, mending: Mending): Promise<Message[]> {
  const { draft, today } = mending;
  const own = inDraft(draft, entry);
  const id = await newId(mending, entry);
  const entries = draft.entriesOf(entry.path);
  const correction = { text: asCorrection(entry, earlier, id, today), links: entry.links };
  entries.splice(entry.order === 'newest-first' ? 0 : entries.length, 0, correction);
  removeEntry(draft, own);
  const archive = moveToArchive(draft, { ...earlier, path: entry.path }, { status: 'superseded', supersededBy: id });

  const values = { old: earlier.id ?? '', id, archive, label: OVERRIDE_LABEL };
  const old = {
    ...own,
    date: earlier.date,
    review: earlier.review,
    expect: earlier.expect,
    cancelIf: earlier.cancelIf,
  };
  const successor = { ...own, id, key: null, date: today };
  const { summary } = await carryWatches(
    draft,
    { old, successor, keepsMonth: entry.review === earlier.review },
    { today },
  );
  return [message('fixes.corrected', values), ...summary, message('fixes.onlyATypo', values)];
}

/** An old entry goes back after the one that it followed, and a new one after all old ones. */
function reorder(entry: Entry, { draft, decisions: { after, earlier } }: Mending): Message[] {
  const step = entry.order === 'newest-first' ? -1 : 1;
  const ageOf = (one: Entry) =>
    earlier.get(one)?.archived === false ? (earlier.get(one)?.line ?? 0) * step : Infinity;
  const entries = draft.entriesOf(entry.path);
  const [moved] = entries.splice(indexIn(entries, inDraft(draft, entry)), 1);
  const elders = new Set(
    after.entries
      .filter((other) => other.path === entry.path && other.group === entry.group && ageOf(other) < ageOf(entry))
      .map(({ line }) => line),
  );
  const byAge = step > 0 ? entries : entries.toReversed();
  let index = byAge.findLastIndex(({ existing }) => elders.has(existing?.line ?? 0)) + 1;
  if (elders.size === 0)
    index = Math.max(
      byAge.findIndex(({ existing }) => existing?.group === entry.group),
      0,
    );
  // Those that were moved before it keep their place in front of it.
  while (byAge[index] && !byAge[index]?.existing) index += 1;
  entries.splice(step > 0 ? index : entries.length - index, 0, { text: moved?.text ?? entry.text });
  const isNew = !earlier.has(entry);
  return [message(isNew ? 'fixes.movedToEnd' : 'fixes.movedBack', placed(entry))];
}
