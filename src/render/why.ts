import { OWN_COMMIT_TRAILER, splitMessage, type Commit } from '../core/commits/commit.ts';
import { statusText } from '../core/decisions/entry.ts';
import type { Chapter, Explanation, StandingRule } from '../core/decisions/story.ts';
import { counted, shorten } from '../core/text.ts';
import { PLAIN, type Colours } from './colours.ts';
import { printable, printableLine } from './printable.ts';

const LABEL_WIDTH = 11;

export function renderWhy({ stories, rules, more }: Explanation, colours: Colours = PLAIN): string {
  const blocks = [
    ...stories.map((story) => renderStory(story, colours)),
    ...rules.map((rule) => printableLine(describeRule(rule))),
    ...(more > 0
      ? [`${counted(more, 'more decision matches', 'more decisions match')}. Add a word to narrow it down.`]
      : []),
  ];
  return `${blocks.join(`\n\n${colours.dim('---')}\n\n`) || 'No decision or rule matches. Try fewer words, or a part of one.'}\n`;
}

function renderStory(story: Chapter[], colours: Colours): string {
  const chain = story.length > 1 ? [colours.cyan(printableLine(story.map(({ entry }) => entry.id).join(' -> ')))] : [];
  return [...chain, ...story.map((chapter) => renderChapter(chapter, colours))].join('\n\n');
}

const describeRule = ({ path, line, text }: StandingRule) =>
  `${shorten(text.replace(/^[-*+] /, ''), 400)} [${path}:${line}]`;

function describeCommit(commit: Commit | undefined): string | null {
  if (!commit) return null;
  const { subject, body } = splitMessage(commit.message);
  const reason = shorten(body.filter((line) => !line.startsWith(OWN_COMMIT_TRAILER)).join(' '), 300);
  return `${commit.sha.slice(0, 7)} ${commit.date} ${shorten(subject, 120)}\n${reason}`.trim();
}

function renderChapter({ entry, rules, added, ended }: Chapter, { bold, dim }: Colours): string {
  const body = entry.text.split('\n').slice(1).join('\n').trim();
  const rows: [string, string | null][] = [
    ['why', entry.why ?? (body.length > 1500 ? `${body.slice(0, 1500)}…` : body)],
    ['expect', entry.expect],
    ['review', entry.review],
    ['cancel if', entry.cancelIf],
    ['paths', entry.paths?.join(', ') ?? null],
    ['status', statusText(entry)],
    ...rules.map((rule): [string, string] => ['rule', describeRule(rule)]),
    ['added', describeCommit(added)],
    ['ended', describeCommit(ended)],
  ];
  const indented = (text: string) => printable(text).replace(/\n(?=.)/g, `\n  ${' '.repeat(LABEL_WIDTH)}`);
  return [
    `${bold(printableLine([entry.id, entry.date, entry.title].filter(Boolean).join('  ')))}  ${dim(printableLine(`${entry.path}:${entry.line}`))}`,
    ...rows.flatMap(([label, text]) => (text ? `  ${dim(`${label}:`.padEnd(LABEL_WIDTH))}${indented(text)}` : [])),
  ].join('\n');
}
