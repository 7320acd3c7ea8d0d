import { isUnseen } from '../core/conditions/window/window.ts';
import { statusName } from '../core/logs/entry.ts';
import type { Say } from '../core/messages/say.ts';
import type { FollowUp } from '../core/notes/follow-ups.ts';
import type { Note } from '../core/notes/notes.ts';

/** The status as people think of it: a promoted entry is a standing rule, and a kept one goes on. */
export function describeStatus({ entry, rule, keptAs }: FollowUp, say: Say): string {
  if (rule) return say('list.standingRule');
  if (keptAs) return say('list.keptAs', { id: keptAs.id ?? '' });
  return entry.archived && entry.status === 'active' ? say('list.archived') : say(statusName(entry));
}

/** What a note's heading says, in sentences, and then its text. */
export function noteText({ kind, text, review, answers, outcome, reopened }: Note, say: Say): string {
  const seen = answers.filter((key) => !isUnseen(key));
  return [
    kind === 'ended' && say('notes.ended'),
    kind === 'unwatch' && say('notes.watchOff'),
    kind === 'unexpect' && say('expect.noteOff'),
    reopened && say('notes.reopened'),
    seen.length > 0 && say('notes.answers', { answers: seen }),
    review && say('notes.review', { month: review }),
    outcome && say('notes.outcome', { outcome: say(`outcome.${outcome}`) }),
    kind === 'watch' || kind === 'expect' ? say(`${kind}.text`, { text }) : text.trim(),
  ]
    .filter(Boolean)
    .join(' ');
}
