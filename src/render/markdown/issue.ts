import type { Config } from '../../core/config/config.ts';
import { displayName, type Entry } from '../../core/logs/entry.ts';
import { ownName } from '../../core/recall/log-names.ts';
import { fieldWord } from '../../core/logs/vocabulary.ts';
import { languageOf } from '../../core/logs/style.ts';
import { ANSWERS, answersTo, commandsFor, formatOf } from '../../core/formats/index.ts';
import { message } from '../../core/messages/message.ts';
import type { Say } from '../../core/messages/say.ts';
import { digestOf, type Cause, type Subject } from '../../core/review/causes.ts';
import type { ReviewState, UnreadLog } from '../../core/review/due.ts';
import { maskPatterns } from '../../core/secrets/mask.ts';
import type { Drift } from '../../core/ties/drift.ts';
import { isExpectation, type Watched } from '../../core/conditions/watched.ts';
import { figureSentences, periodName, shownFigure, watchSummary, wordingOf } from '../watches.ts';
import { BODY_BYTES, bullet, entryLink, fileLink, fitted, paragraphs, section, type View } from './blocks.ts';
import { defused, inert, inertInComment } from './inert.ts';

export interface IssueText extends Subject {
  /** The same for as long as the cause stands, so that it never needs to replace a person's. */
  title: string;
  body: string;
  digest: string;
  /** The entry that a command without an id means. */
  id?: string;
}

interface IssueView extends View {
  config: Config;
  hasReceipts: boolean;
}

const FIELD_LENGTH = 1500;
const READINGS_SHOWN = 12;
const LIST_BYTES = BODY_BYTES - 10_000;

export function renderIssue(cause: Cause, view: IssueView): IssueText {
  const { kind, key, path, watch, reviewed } = cause;
  // An issue outlives a secret's removal from the log.
  const shown = maskPatterns(cause);
  const { title, body, entries } = partsOf(shown, view);
  const snooze = view.say('issue.snooze', { months: view.config.review['snooze-months'] });
  return {
    kind,
    key,
    path,
    watch,
    reviewed,
    title: defused(title, 120).slice(0, 256),
    body: paragraphs(body, snooze),
    // Every commit changes the permanent links, and that is no news.
    digest: digestOf(paragraphs(partsOf(shown, { ...view, link: () => '' }).body, snooze, watch, reviewed)),
    id: (entries.length === 1 && entries[0]?.id) || undefined,
  };
}

function partsOf(cause: Cause, view: IssueView): { title: string; body: string; entries: Entry[] } {
  const { say } = view;
  switch (cause.kind) {
    case 'overdue': {
      const { entry } = cause.state;
      return {
        title: say('issue.overdue.title', named(entry)),
        body: overdueBody(cause.state, view),
        entries: [entry],
      };
    }
    case 'watch':
    case 'missed': {
      const { entry } = cause.watched;
      const title = say(`issue.${wordingOf(cause.watched)}.title`, named(entry));
      return { title, body: watchBody(cause.watched, cause.alsoMissed, view), entries: [entry] };
    }
    case 'gone': {
      const { entry } = cause.drift;
      return { title: say('issue.gone.title', named(entry)), body: goneBody(cause.drift, view), entries: [entry] };
    }
    case 'unchecked': {
      const entries = cause.watches.map(({ entry }) => entry);
      return { title: say('issue.unchecked.title'), body: uncheckedBody(cause.watches, view), entries };
    }
    case 'unread': {
      const entries = cause.log.unread.map(({ entry }) => entry);
      return { title: say('issue.unread.title', { path: cause.path }), body: unreadBody(cause.log, view), entries };
    }
  }
}

const named = (entry: Entry) => ({ name: `${displayName(entry)}${entry.id ? `: ${entry.title}` : ''}` });

const quote = (heading: string, text: string | null) => text && `**${heading}**\n\n> ${inert(text, FIELD_LENGTH)}`;

function overdueBody({ entry, review, notes }: ReviewState, { say, link }: View): string {
  const last = notes.findLast(({ kind, text }) => kind === 'note' && text);
  return paragraphs(
    entryLink(link, entry),
    say('issue.overdue', { path: inert(entry.path, 300), month: review ?? '' }),
    quote(say('issue.askWhy'), entry.why),
    quote(say('issue.askExpect'), entry.expect),
    quote(say('issue.askCancelIf'), entry.cancelIf),
    last && quote(say('issue.lastNote', { date: last.date ?? '' }), last.text),
    section(say('issue.whatToDo'), answersFor([entry], say)),
  );
}

const goneBody = ({ entry, paths }: Drift, { say, link }: View) =>
  paragraphs(
    entryLink(link, entry),
    say('issue.gone'),
    fitted(paths, { say, bytes: LIST_BYTES / 2 }, (path) => bullet(inert(path, 300))),
    quote(say('issue.askWhy'), entry.why),
    section(say('issue.whatToDo'), answersFor([entry], say)),
  );

function watchBody(watched: Watched, alsoMissed: Watched | undefined, view: View): string {
  const { say } = view;
  const { entry } = watched;
  return paragraphs(
    say(`issue.${wordingOf(watched)}`),
    renderWatched(watched, view),
    alsoMissed && section(say('expect.review.missed'), renderWatched(alsoMissed, view)),
    quote(say('issue.askWhy'), entry.why),
    isExpectation(watched)
      ? quote(say('issue.askCancelIf'), entry.cancelIf)
      : quote(say('issue.askExpect'), entry.expect),
    section(say('issue.whatToDo'), answersFor([entry], say, [wordingOf(watched)])),
  );
}

/** A watch and its verdict, with the figures behind it and where they stand. */
export function renderWatched(watched: Watched, { say, link }: View): string {
  const { entry, text, meaning, state, run, readings, events } = watched;
  const rows = (state === 'met' ? run : readings).slice(-READINGS_SHOWN).flatMap((reading) => {
    const { period, path, label, line } = reading;
    if (path === null) return [];
    const when = say(period ? periodName(period) : message('issue.watch.undated'));
    // A line of a workbook, or of an earlier version, is no line of the file that is there now.
    const source = label === path ? fileLink(link, path, line ?? undefined) : inert(`${label ?? path}:${line ?? ''}`);
    return `| ${inert(when)} | ${inert(say(shownFigure(reading)))} | ${source} |`;
  });
  return paragraphs(
    entryLink(link, entry),
    `> ${inert(text, FIELD_LENGTH)}`,
    meaning && inert(say('watch.means', { meaning }), FIELD_LENGTH),
    inert(say(watchSummary(watched))),
    figureSentences(watched)
      .slice(0, READINGS_SHOWN)
      .map((line) => bullet(inert(say(line))))
      .join('\n'),
    rows.length > 0 && [say('issue.watch.figures'), '| --- | --- | --- |', ...rows].join('\n'),
    // In code, since a link would leave a reference on the other project's issue.
    events.flatMap(({ url }) => (url ? bullet(inertInComment(`\`${url}\``)) : [])).join('\n'),
  );
}

const uncheckedBody = (watches: Watched[], { say, link }: View) =>
  paragraphs(
    say('issue.unchecked', { count: watches.length }),
    fitted(watches, { say, bytes: LIST_BYTES }, ({ entry, text, reason }) =>
      bullet(entryLink(link, entry), inert(text, 400), reason && inert(say(reason))),
    ),
    say('issue.unchecked.fix'),
    watches.some(isExpectation) && say('issue.unchecked.expect'),
  );

/** The commands that fit the entries. Those with no id are ended by hand. */
function answersFor(entries: Entry[], say: Say, more: ('watch' | 'expect')[] = []): string {
  const withIds = entries.filter((entry) => entry.id);
  if (withIds.length === 0)
    return paragraphs(...new Set(entries.map((entry) => say(formatOf(entry).advice.endByHand))));
  const id = entries.length === 1 ? '' : ' ID';
  const open = new Set(withIds.flatMap(answersTo));
  if (open.size === 0) return paragraphs(say('issue.usualAnswer', { id }), say('issue.endByHand'));
  const answers = [...ANSWERS.filter((name) => open.has(name)), ...more];
  const toKeep = withIds.find((entry) => answersTo(entry).includes('keep'));
  const language = (toKeep && languageOf(toKeep)) ?? say.language;
  return paragraphs(
    say('issue.usualAnswer', { id }),
    [say('issue.otherAnswers'), '| --- | --- |', ...answers.map((name) => say(`issue.answer.${name}`, { id }))].join(
      '\n',
    ),
    say('issue.outcomeLine'),
    toKeep &&
      say('issue.keepLines', { expect: fieldWord('expect', language), cancelIf: fieldWord('cancelIf', language) }),
    say('issue.terminal'),
  );
}

function unreadBody({ path, unread, wholeLog, neverRead }: UnreadLog, view: IssueView): string {
  const { say, link, config, hasReceipts } = view;
  const entries = unread.map(({ entry }) => entry);
  const about = { log: fileLink(link, path), cycles: config.reads.cycles, cycle: config.reads.cycle };
  const canRetire =
    (neverRead || (wholeLog && hasReceipts)) && entries.every((entry) => commandsFor(entry, ['retire']).length > 0);
  return paragraphs(
    neverRead ? say('issue.neverRead', about) : say('issue.unread', { ...about, count: unread.length }),
    fitted(unread, { say, bytes: LIST_BYTES }, ({ entry, touched }) =>
      bullet(say('issue.since', { entry: entryLink(link, entry), date: touched ?? '' })),
    ),
    section(
      say('issue.stillMatter'),
      paragraphs(
        say('issue.howToRead', { log: /^[\w.-]+$/.test(ownName(path)) ? ownName(path) : 'LOG' }),
        !hasReceipts && say('issue.noReceipts'),
      ),
    ),
    section(say('issue.doNotMatter'), paragraphs(canRetire && say('issue.retire'), answersFor(entries, say))),
  );
}
