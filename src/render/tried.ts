import type { Say } from '../core/messages/say.ts';
import type { Lesson, Precedent, Proposal } from '../core/recall/tried.ts';
import { shorten } from '../core/text/strings.ts';
import type { Task } from '../core/worklog/tasks.ts';
import type { Colours } from './colours.ts';
import { describeStatus } from './follow-ups.ts';
import { errorGist } from './journal.ts';
import { printableLine } from './printable.ts';

const WIDTH = 400;

function precedentLines(precedent: Precedent, say: Say, { dim }: Colours) {
  const { entry, rule, outcome, reason, notes, successor } = precedent;
  const status = describeStatus(precedent, say);
  const heading = say('tried.entry', { name: entry.id ?? '', title: shorten(entry.title, WIDTH), status }).trim();
  const lastNote = notes.findLast(({ kind, text }) => kind === 'note' && text !== '')?.text;
  const details = [
    entry.why && say('tried.why', { text: shorten(entry.why, WIDTH) }),
    rule && say('tried.rule', { text: shorten(rule.text, WIDTH) }),
    outcome && say('tried.outcome', { outcome: say(`outcome.${outcome}`) }),
    reason && say('tried.reason', { text: shorten(reason, WIDTH) }),
    !reason && lastNote && say('tried.lastNote', { text: shorten(lastNote, WIDTH) }),
    successor &&
      say('tried.successor', {
        name: successor.id ?? '',
        title: successor.title,
        why: shorten(successor.why ?? '', WIDTH),
      }),
  ];
  return [
    `${printableLine(heading)} ${dim(printableLine(`${entry.path}:${entry.line}`))}`,
    ...details.flatMap((detail) => (detail ? `  ${printableLine(detail)}` : [])),
  ];
}

function taskLines({ id, goal, status, summary, logNames: [log], path }: Task, say: Say, { dim }: Colours) {
  const heading = say('tried.task', { id, text: shorten(goal ?? '', WIDTH), state: say(`task.status.${status}`) });
  return [
    `${printableLine(heading)} ${dim(printableLine(log ?? path))}`,
    ...(summary ? [`  ${printableLine(say('tried.summary', { text: shorten(summary, WIDTH) }))}`] : []),
  ];
}

const lessonLine = ({ kind, name, text }: Lesson, say: Say) =>
  printableLine(
    kind === 'mistake'
      ? say('tried.mistake', { key: name, text: shorten(text, WIDTH) })
      : say('tried.failure', { task: name, text: errorGist(text, WIDTH, say) }),
  );

export function renderTried(proposals: Proposal[], say: Say, colours: Colours): string {
  const list = (title: string, lines: string[]) =>
    lines.length > 0 ? [`  ${title}`, ...lines.map((line) => `    ${line}`)] : [];
  const blocks = proposals.map(({ text, matches, tasks, lessons }) => {
    const found = (likely: boolean) => [
      ...matches.filter((match) => match.likely === likely).flatMap((match) => precedentLines(match, say, colours)),
      ...tasks.filter((match) => match.likely === likely).flatMap(({ task }) => taskLines(task, say, colours)),
    ];
    return [
      colours.bold(printableLine(shorten(text, WIDTH))),
      ...(matches.length + tasks.length === 0 ? [`  ${say('tried.nothing')}`] : []),
      ...list(colours.yellow(say('tried.likely')), found(true)),
      ...list(say('tried.related'), found(false)),
      ...list(
        say('tried.lessons'),
        lessons.map((lesson) => lessonLine(lesson, say)),
      ),
    ].join('\n');
  });
  const hint = proposals.some(({ matches }) => matches.length > 0) ? [say('tried.more')] : [];
  return `${[...blocks, ...hint].join('\n\n')}\n`;
}

export const triedJson = (proposals: Proposal[]) => ({
  version: 1,
  proposals: proposals.map(({ text, matches, tasks, lessons }) => ({
    text,
    matches: matches.map(({ entry, likely, rule, outcome, reason, successor }) => ({
      id: entry.id,
      likely,
      title: entry.title,
      date: entry.date,
      status: entry.status,
      why: entry.why,
      outcome,
      reason,
      rule: rule?.text ?? null,
      successor: successor && { id: successor.id, title: successor.title, why: successor.why },
      path: entry.path,
      line: entry.line,
    })),
    tasks: tasks.map(({ task: { id, status, goal, summary, logNames }, likely }) => ({
      id,
      state: status,
      text: goal,
      summary,
      likely,
      log: logNames[0] ?? null,
    })),
    lessons,
  })),
});
