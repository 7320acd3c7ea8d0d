import type { Config } from '../../core/config/config.ts';
import { displayName, type Entry } from '../../core/decisions/entry.ts';
import { domainOf } from '../../core/decisions/locations.ts';
import { fieldWord } from '../../core/decisions/vocabulary.ts';
import { languageOf } from '../../core/decisions/write/style.ts';
import { formatOf } from '../../core/formats/index.ts';
import type { Say } from '../../core/messages/say.ts';
import { digestOf, type Cause, type Subject } from '../../core/review/causes.ts';
import type { ReviewState, UnreadLog } from '../../core/review/due.ts';
import { maskPatterns } from '../../core/secrets/mask.ts';
import { BODY_BYTES, bullet, entryLink, fileLink, fitted, paragraphs, section, type View } from './blocks.ts';
import { defused, inert } from './inert.ts';

export interface IssueText extends Subject {
  /** The same for as long as the cause stands, so that it never needs to replace a person's. */
  title: string;
  body: string;
  digest: string;
  /** The entry that a command without an id means. */
  id?: string;
}

export interface IssueView extends View {
  config: Config;
  hasReceipts: boolean;
}

const FIELD_LENGTH = 1500;
const LIST_BYTES = BODY_BYTES - 10_000;

export function renderIssue(cause: Cause, view: IssueView): IssueText {
  const { kind, key, path } = cause;
  // An issue outlives a secret's removal from the log.
  const shown = maskPatterns(cause);
  const { title, body, entries } = partsOf(shown, view);
  const snooze = view.say('issue.snooze', { months: view.config.review['snooze-months'] });
  return {
    kind,
    key,
    path,
    title: defused(title, 120).slice(0, 256),
    body: paragraphs(body, snooze),
    // Every commit changes the permanent links, and that is no news.
    digest: digestOf(paragraphs(partsOf(shown, { ...view, link: () => '' }).body, snooze)),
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

/** The commands that fit the entries. Those with no id, or in a log that has no statuses, are ended by hand. */
function answersFor(entries: Entry[], say: Say, more: 'watch'[] = []): string {
  if (entries.every((entry) => !formatOf(entry).hasFields && !formatOf(entry).filePerEntry))
    return say('issue.noStatus');
  const withIds = entries.filter((entry) => entry.id);
  if (withIds.length === 0) return say('issue.noId');
  const id = entries.length === 1 ? '' : ' ID';
  const toKeep = withIds.find((entry) => formatOf(entry).appendable);
  const answers = [...(['done', 'cancel'] as const), ...(toKeep ? (['keep', 'promote'] as const) : []), ...more];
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
  const canRetire = (neverRead || (wholeLog && hasReceipts)) && entries.every((entry) => formatOf(entry).appendable);
  return paragraphs(
    neverRead ? say('issue.neverRead', about) : say('issue.unread', { ...about, count: unread.length }),
    fitted(unread, { say, bytes: LIST_BYTES }, ({ entry, touched }) =>
      bullet(say('issue.since', { entry: entryLink(link, entry), date: touched ?? '' })),
    ),
    section(
      say('issue.stillMatter'),
      paragraphs(
        say('issue.howToRead', { log: /^[\w.-]+$/.test(domainOf(path)) ? domainOf(path) : 'LOG' }),
        !hasReceipts && say('issue.noReceipts'),
      ),
    ),
    section(say('issue.doNotMatter'), paragraphs(canRetire && say('issue.retire'), answersFor(entries, say))),
  );
}
