import * as z from 'zod/mini';
import { OWN_COMMIT_TRAILER } from '../../core/commits/commit.ts';
import { domainOf } from '../../core/formats/claims.ts';
import { message, verbatim, type Message } from '../../core/messages/message.ts';
import type { Say } from '../../core/messages/say.ts';
import { OUTCOMES } from '../../core/notes/notes.ts';
import { defused } from '../../render/markdown/inert.ts';

const words = z.string();
const outcome = z.optional(z.enum(OUTCOMES));

// Stored in commits on users' branches: fields may be added, never changed.
const storedCommand = z.object({
  /** The commits of version 1 were made by git, unsigned. They are read alike, and made anew as version 2. */
  version: z.literal([1, 2]),
  /** The comment's id, which also tells which of two is later. */
  comment: z.number(),
  issue: z.number(),
  by: words,
  date: words,
  /** When the comment was written, so that a note gets the same time on every rebuild. */
  time: z.optional(words),
  /** Of `done` or `cancel`. */
  reason: z.optional(words),
  /** What a note's review answered when it was given. Figures that come in before the merge are not answered by it. */
  answers: z.optional(z.array(words)),
  answer: z.union([
    z.object({ action: z.enum(['done', 'cancel']), id: words, outcome }),
    z.object({ action: z.literal('promote'), id: words, rule: words }),
    z.object({ action: z.literal('retire'), log: words, ids: z.array(words) }),
    z.object({ action: z.literal('read'), log: words, ids: z.array(words) }),
    z.object({ action: z.literal('note'), id: words, text: words, review: z.optional(words), outcome }),
    z.object({
      action: z.literal('watch'),
      id: words,
      condition: z.nullable(words),
      role: z.optional(z.literal('expect')),
    }),
    z.object({
      action: z.literal('keep'),
      id: words,
      review: words,
      because: words,
      expect: z.optional(words),
      cancelIf: z.optional(words),
    }),
  ]),
});

/** A command that was accepted, with all that it takes to carry it out again. */
export type StoredCommand = z.infer<typeof storedCommand>;

export const entriesOf = ({ answer }: StoredCommand): string[] => ('ids' in answer ? answer.ids : [answer.id]);

/** These only add to the record, so they replace no command and none replaces them. */
export const addsUp = ({ answer }: StoredCommand): boolean => ['note', 'watch', 'read'].includes(answer.action);

/** The commands that still count, oldest first. Of those that end or continue one entry, that is the latest. */
export function withoutReplaced(commands: StoredCommand[]): StoredCommand[] {
  const answered = new Set<string>();
  const latestFirst = commands.toSorted((a, b) => a.comment - b.comment).reverse();
  return latestFirst
    .flatMap((command): StoredCommand[] => {
      if (addsUp(command)) return [command];
      const ids = entriesOf(command).filter((id) => !answered.has(id));
      for (const id of ids) answered.add(id);
      if (ids.length === 0) return [];
      return [command.answer.action === 'retire' ? { ...command, answer: { ...command.answer, ids } } : command];
    })
    .reverse();
}

/** The command that a commit of the bot's carries, or null for any other commit. */
export function commandIn(commitMessage: string): StoredCommand | null {
  const data = new RegExp(`^${OWN_COMMIT_TRAILER}: ([\\w-]+)$`, 'm').exec(commitMessage)?.[1] ?? '';
  try {
    return storedCommand.parse(JSON.parse(Buffer.from(data, 'base64url').toString()));
  } catch {
    return null;
  }
}

function describe({ answer, reason }: StoredCommand, name: string): [subject: Message, why: Message] {
  switch (answer.action) {
    case 'done':
      return [message('bot.commit.done', { name }), reason ? verbatim(reason) : message('bot.commit.done.why')];
    case 'cancel':
      return [message('bot.commit.cancel', { name }), verbatim(reason ?? '')];
    case 'keep':
      return [message('bot.commit.keep', { name, month: answer.review }), verbatim(answer.because)];
    case 'promote':
      return [message('bot.commit.promote', { name }), message('bot.commit.promote.why', { rule: answer.rule })];
    case 'note':
      return [message('bot.commit.note', { name }), verbatim(answer.text)];
    case 'watch':
      if (answer.role && answer.condition !== null)
        return [message('expect.commit', { name }), message('expect.text', { text: answer.condition })];
      if (answer.role) return [message('expect.commit.off', { name }), message('bot.commit.unwatch.why')];
      return answer.condition === null
        ? [message('bot.commit.unwatch', { name }), message('bot.commit.unwatch.why')]
        : [message('bot.commit.watch', { name }), message('bot.commit.watch.why', { condition: answer.condition })];
    case 'retire':
    case 'read':
      return [message(`bot.commit.${answer.action}`, { name }), message(`bot.commit.${answer.action}.why`)];
  }
}

export const reasonOf = (command: StoredCommand): Message => describe(command, '')[1];

/** Who asked for something, where and when. */
export type Origin = Pick<StoredCommand, 'comment' | 'issue' | 'by' | 'date' | 'time'>;

interface Wording {
  say: Say;
  /** The setting `commits.max-length`. */
  maxLength: number;
}

/** A message that passes the commit rules. Its subject is cut in the name, and GitHub acts on nothing that was typed. */
export function botCommitMessage(
  parts: { subject: (name: string) => Message; name: string; why: Message; trailer: string },
  { issue, by, date }: Origin,
  { say, maxLength }: Wording,
): string {
  const room = Math.max(maxLength - say(parts.subject('')).length, 8);
  return [
    `${say(parts.subject(defused(parts.name, room)))} (#${issue})`,
    say('bot.commit.body', { why: defused(say(parts.why), 4000), login: by, date }),
    `${OWN_COMMIT_TRAILER}: ${parts.trailer}\n`,
  ].join('\n\n');
}

export function commitMessageOf(command: StoredCommand, wording: Wording): string {
  const { answer } = command;
  const parts = {
    subject: (name: string) => describe(command, name)[0],
    name: 'log' in answer ? domainOf(answer.log) : answer.id,
    why: reasonOf(command),
    trailer: Buffer.from(JSON.stringify(storedCommand.parse({ ...command, version: 2 }))).toString('base64url'),
  };
  return botCommitMessage(parts, command, wording);
}
