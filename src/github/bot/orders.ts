import * as z from 'zod/mini';
import { OWN_COMMIT_TRAILER } from '../../core/commits/commit.ts';
import { domainOf } from '../../core/decisions/locations.ts';
import { defused } from '../../render/markdown/inert.ts';

const words = z.string();

// Stored in commits on users' branches: fields may be added, never changed.
const orderSchema = z.object({
  version: z.literal(1),
  /** The comment's id, which also tells which of two is later. */
  comment: z.number(),
  issue: z.number(),
  by: words,
  date: words,
  reason: z.optional(words),
  answer: z.union([
    z.object({ action: z.enum(['done', 'cancel']), id: words }),
    z.object({ action: z.literal('promote'), id: words, rule: words }),
    z.object({ action: z.literal('retire'), log: words, ids: z.array(words) }),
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
export type Order = z.infer<typeof orderSchema>;

export const entriesOf = ({ answer }: Order): string[] => (answer.action === 'retire' ? answer.ids : [answer.id]);

/** The orders that still stand, oldest first: for each entry, the latest. */
export function standing(orders: Order[]): Order[] {
  const answered = new Set<string>();
  const latestFirst = orders.toSorted((a, b) => a.comment - b.comment).reverse();
  return latestFirst
    .flatMap((order): Order[] => {
      const ids = entriesOf(order).filter((id) => !answered.has(id));
      for (const id of ids) answered.add(id);
      if (ids.length === 0) return [];
      return [order.answer.action === 'retire' ? { ...order, answer: { ...order.answer, ids } } : order];
    })
    .reverse();
}

/** The order that a commit of the bot's carries, or null for any other commit. */
export function orderIn(message: string): Order | null {
  const data = new RegExp(`^${OWN_COMMIT_TRAILER}: ([\\w-]+)$`, 'm').exec(message)?.[1] ?? '';
  try {
    return orderSchema.parse(JSON.parse(Buffer.from(data, 'base64url').toString()));
  } catch {
    return null;
  }
}

const NAME_LENGTH = 36;

function describe({ answer, reason = '' }: Order): { subject: string; why: string } {
  const name = defused(answer.action === 'retire' ? domainOf(answer.log) : answer.id, NAME_LENGTH);
  switch (answer.action) {
    case 'done':
      return { subject: `Mark ${name} as done`, why: 'The decision has served its purpose.' };
    case 'cancel':
      return { subject: `Cancel ${name}`, why: reason };
    case 'keep':
      return { subject: `Keep ${name} until ${answer.review}`, why: answer.because };
    case 'promote':
      return { subject: `Promote ${name} to a rule`, why: `It holds for good: ${answer.rule}` };
    case 'retire':
      return { subject: `Retire the ${name} log`, why: 'Nobody needs its decisions any more.' };
  }
}

export const reasonOf = (order: Order): string => describe(order).why;

/** The order itself goes in encoded, so that GitHub acts on nothing that a person typed. */
export function commitMessageOf(order: Order): string {
  const { subject, why } = describe(order);
  return [
    `${subject} (#${order.issue})`,
    `Reason: ${defused(why, 4000)}\nAsked for by ${order.by} on ${order.date}.`,
    `${OWN_COMMIT_TRAILER}: ${Buffer.from(JSON.stringify(orderSchema.parse(order))).toString('base64url')}\n`,
  ].join('\n\n');
}
