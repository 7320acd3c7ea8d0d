import { OWN_COMMIT_TRAILER, splitMessage, type Commit } from '../core/commits/commit.ts';
import type { StandingRule } from '../core/logs/standing-rules.ts';
import type { Chapter, Explanation } from '../core/recall/story.ts';
import type { Say } from '../core/messages/say.ts';
import type { FollowUp } from '../core/notes/follow-ups.ts';
import { oneLine, shorten } from '../core/text/strings.ts';
import { PLAIN, type Colours } from './colours.ts';
import { noteText, describeStatus } from './follow-ups.ts';
import { errorGist, memoryLabel } from './journal.ts';
import { printable, printableLine } from './printable.ts';

const MOST_CITING = 10;
const LABELS = [
  'tie',
  'why',
  'expect',
  'review',
  'cancelIf',
  'paths',
  'status',
  'outcome',
  'rule',
  'notes',
  'citedBy',
  'added',
  'kept',
  'ended',
] as const;

export function renderWhy(explanation: Explanation, say: Say, colours: Colours = PLAIN): string {
  const { stories, rules, more, memories, steps } = explanation;
  const list = (title: string, rows: string[]) =>
    rows.length > 0 ? [[colours.bold(title), ...rows.map((row) => `- ${printableLine(row)}`)].join('\n')] : [];
  const memoryRows = memories.map((memory) => `${memoryLabel(memory, say)}: ${shorten(memory.content, 400)}`);
  const stepRows = steps.map(
    ({ task, date, kind, text }) =>
      `${task}, ${date ?? ''}, ${say('task.step', { kind })}: ${errorGist(text, 400, say)}`,
  );
  const blocks = [
    ...stories.map((story) => renderStory(story, say, colours)),
    ...rules.map((rule) => printableLine(describeRule(rule))),
    ...(more > 0 ? [say('why.more', { count: more })] : []),
    ...list(say('why.memories'), memoryRows),
    ...list(say('why.tasks'), stepRows),
  ];
  return `${blocks.join(`\n\n${colours.dim('---')}\n\n`) || say('why.nothing')}\n`;
}

function renderStory(story: Chapter[], say: Say, colours: Colours): string {
  const ids = story.map(({ versions }) => versions.at(-1)?.entry.id);
  const chain = story.length > 1 ? [colours.cyan(printableLine(ids.join(' -> ')))] : [];
  return [...chain, ...story.map((chapter) => renderChapter(chapter, say, colours))].join('\n\n');
}

const describeRule = ({ path, line, written }: StandingRule) => `${shorten(written, 400)} [${path}:${line}]`;

function describeCommit(commit: Commit | undefined): string | null {
  if (!commit) return null;
  const { subject, body } = splitMessage(commit.message);
  const reason = shorten(body.filter((line) => !line.startsWith(OWN_COMMIT_TRAILER)).join(' '), 300);
  return `${commit.sha.slice(0, 7)} ${commit.date} ${shorten(subject, 120)}\n${reason}`.trim();
}

function describeCiting(followUp: FollowUp, say: Say): string {
  const { id, date, title, why } = followUp.entry;
  const heading = [id, date, shorten(title, 120)].filter(Boolean).join(' ');
  return `${heading} (${describeStatus(followUp, say)})\n${shorten(why ?? '', 300)}`.trim();
}

/** A decision as it stands now. Where it was kept, its earlier entries give their notes, and what has changed since. */
export function renderChapter({ versions, citedBy }: Chapter, say: Say, { bold, dim }: Colours): string {
  const [first, last] = [versions[0], versions.at(-1)];
  if (!first || !last) return '';
  const { entry, outcome } = last;
  const body = entry.text.split('\n').slice(1).join('\n').trim();
  const withEarlier = (field: 'expect' | 'cancelIf') => {
    const earlier = versions.flatMap(({ entry: { [field]: text }, keptAs }) =>
      text && keptAs && oneLine(text) !== oneLine(keptAs[field] ?? '')
        ? say('why.before', { text, date: keptAs.date ?? '' })
        : [],
    );
    return [entry[field] ?? '', ...earlier.reverse()].join('\n').trim();
  };
  const notes = versions.flatMap((version) => version.notes);
  const rows: Record<(typeof LABELS)[number], (string | null)[]> = {
    tie: [last.tie ? say(last.tie) : null],
    why: [entry.why ?? (body.length > 1500 ? `${body.slice(0, 1500)}…` : body)],
    expect: [withEarlier('expect')],
    review: [last.nextReview ?? entry.review],
    cancelIf: [withEarlier('cancelIf')],
    paths: [entry.paths?.join(', ') ?? null],
    status: [describeStatus(last, say)],
    outcome: [outcome && say(`outcome.${outcome}`)],
    rule: versions.flatMap(({ rules }) => rules).map(describeRule),
    notes: [notes.map((note) => `${note.date ?? note.time} ${noteText(note, say)}`).join('\n')],
    citedBy: [
      ...citedBy.slice(-MOST_CITING).map((followUp) => describeCiting(followUp, say)),
      citedBy.length > MOST_CITING ? say('why.moreCiting', { count: citedBy.length - MOST_CITING }) : null,
    ],
    added: [describeCommit(first.added)],
    kept: versions.slice(1).map(({ added }) => describeCommit(added)),
    ended: [describeCommit(last.ended)],
  };

  const width = Math.max(...LABELS.map((label) => say(`why.label.${label}`).length)) + 2;
  const row = (label: string, text: string) =>
    `  ${dim(`${label}:`.padEnd(width))}${printable(text).replace(/\n(?=.)/g, `\n  ${' '.repeat(width)}`)}`;
  const title = [entry.id, first.entry.date, entry.title].filter(Boolean).join('  ');
  const ids = versions.map((version) => version.entry.id ?? '');
  return [
    `${bold(printableLine(title))}  ${dim(printableLine(`${entry.path}:${entry.line}`))}`,
    ...(ids.length > 1 ? [`  ${printableLine(say('why.goesOn', { ids }))}`] : []),
    ...LABELS.flatMap((label) => rows[label].flatMap((text) => (text ? row(say(`why.label.${label}`), text) : []))),
  ].join('\n');
}
