import type { Config } from '../../core/config/config.ts';
import { domainOf } from '../../core/decisions/locations.ts';
import { displayName, type Entry } from '../../core/decisions/entry.ts';
import { digestOf, type Cause, type Subject } from '../../core/review/causes.ts';
import type { UnreadLog } from '../../core/review/due.ts';
import { concealEntry } from '../../core/secrets/conceal.ts';
import { counted } from '../../core/text.ts';
import { BODY_BYTES, bullet, entryLink, fileLink, fitted, paragraphs, section, type Linker } from './blocks.ts';
import { defused, inert } from './inert.ts';

export interface IssueText extends Subject {
  /** The same for as long as the cause stands, so that it never needs to replace a person's. */
  title: string;
  body: string;
  digest: string;
  /** The entry that a command without an id means. */
  id?: string;
}

export interface IssueView {
  link: Linker;
  config: Config;
  hasReceipts: boolean;
}

const FIELD_LENGTH = 2000;

export function renderIssue(cause: Cause, view: IssueView): IssueText {
  const { kind, key, path } = cause;
  // An issue outlives a secret's removal from the log.
  const shown = cause.kind === 'overdue' ? { ...cause, entry: concealEntry(cause.entry) } : cause;
  const bodyWith = (link: Linker) =>
    paragraphs(
      shown.kind === 'overdue' ? overdueBody(shown.entry, link) : unreadBody(shown.log, { ...view, link }),
      snoozeNote(view.config),
    );
  // Every commit changes the permanent links, and that is no news.
  const lasting = bodyWith(() => '');
  const entries = cause.kind === 'overdue' ? [cause.entry] : cause.log.unread.map(({ entry }) => entry);
  return {
    kind,
    key,
    path,
    title: defused(shown.kind === 'overdue' ? overdueTitle(shown.entry) : `No recorded read in ${path}`, 120).slice(
      0,
      256,
    ),
    body: bodyWith(view.link),
    digest: digestOf(lasting),
    id: (entries.length === 1 && entries[0]?.id) || undefined,
  };
}

const overdueTitle = (entry: Entry) => `Review ${displayName(entry)}${entry.id ? `: ${entry.title}` : ''}`;

function snoozeNote({ review }: Config): string {
  const months = review['snooze-months'];
  const wait = months > 0 ? `after ${counted(months, 'month')}` : 'at the next review';
  return `Closing this issue means "not now": it reopens ${wait} if its cause still stands.`;
}

function overdueBody(entry: Entry, link: Linker): string {
  const question = (text: string, field: string | null) => field && `**${text}**\n\n> ${inert(field, FIELD_LENGTH)}`;
  return paragraphs(
    entryLink(link, entry),
    `This decision in ${inert(entry.path, 300)} was to be reviewed in ${entry.review ?? ''}.`,
    question('Does the reason still hold?', entry.why),
    question('Did this happen?', entry.expect),
    question('Has the condition for cancelling it been met?', entry.cancelIf),
    section('What to do', answersFor([entry], '')),
  );
}

/** The commands that fit the entries. Those with no id, or in a log that has no fields, are ended by hand. */
function answersFor(entries: Entry[], id: string): string {
  if (entries.every(({ style }) => style === 'free'))
    return 'Entries of a free-form log have no status. Move them to its archive, or take the log out of `decisions.logs`.';
  const named = entries.filter((entry) => entry.id);
  if (named.length === 0) return 'Set the status of an entry that has ended, or add a new entry that replaces it.';
  const row = (finding: string, command: string, rest = '') => `| ${finding} | \`/tinjau ${command}${id}${rest}\` |`;
  const withFields = named.filter(({ style }) => style === 'fields');
  const rows = [
    row('It has served its purpose', 'done'),
    row('It was wrong, or its cancel condition is met', 'cancel', ' REASON'),
    ...(withFields.length > 0
      ? [
          row('It is still right: look again later', 'keep', ' +3m WHAT YOU SAW'),
          row('It should become a standing rule', 'promote', ' RULE'),
        ]
      : []),
  ];
  return paragraphs(
    'Answer with a comment, and Tinjau puts the change in a pull request.',
    ['| What you find | Comment |', '| --- | --- |', ...rows].join('\n'),
    withFields.some(({ expect, cancelIf }) => !expect || !cancelIf) &&
      'To keep an entry that has no expectation or cancel condition, add lines that start with `expect:` and `cancel if:`.',
    named.some(({ record }) => record) &&
      'If an ADR is still right, close this issue for now, or supersede it with a record that has a later review month.',
    'A terminal has the same commands: see `tinjau --help`.',
  );
}

function unreadBody({ path, unread, wholeLog }: UnreadLog, { link, config, hasReceipts }: IssueView): string {
  const entries = unread.map(({ entry }) => entry);
  const { cycles, cycle } = config.reads;
  const read = `\`tinjau read ${/^[\w.-]+$/.test(domainOf(path)) ? domainOf(path) : 'LOG'}\``;
  const retirable = wholeLog && hasReceipts && entries.every(({ style }) => style === 'fields');
  return paragraphs(
    `In ${fileLink(link, path)}, ${counted(unread.length, 'active entry has', 'active entries have')} no recorded read for ${counted(cycles, cycle)} of work.`,
    fitted(unread, BODY_BYTES - 10_000, ({ entry, touched }) =>
      bullet(`${entryLink(link, concealEntry(entry))} (since ${touched ?? ''})`),
    ),
    section(
      'If they still matter',
      hasReceipts
        ? `Run ${read} and commit the receipt that it writes. This issue then closes at the next review.`
        : `This repository has no read receipt yet, so people may well be reading without a trace. A read is recorded when ${read} prints an entry and its receipt under \`.tinjau/reads/\` is committed, or when a commit message, a worklog or another decision cites the entry's id.`,
    ),
    section('If they do not', answersFor(entries, entries.length === 1 ? '' : ' ID')),
    retirable &&
      'These are all the active entries of the log. If nobody needs it, comment `/tinjau retire` to cancel and archive them all.',
  );
}
