import { UserError } from '../errors.ts';
import { ASSUMED, CATEGORIES, PRIORITIES, type Memory } from './memory.ts';

const MAX_TAGS = 30;

/** A memory's fields as typed, sent or read from a file. */
export type Fields = Partial<Record<'category' | 'tags' | 'priority' | 'confidence', unknown>>;

function oneOf<Value extends string>(field: string, values: readonly Value[], given: unknown): Value {
  const value = values.find((known) => typeof given === 'string' && known === given.trim().toLowerCase());
  if (value) return value;
  const message = given ? `The memory's ${field} is not a known one.` : `The memory has no ${field}.`;
  throw new UserError(message, `Give it one of ${values.join(', ')}.`, field);
}

export const requireCategory = (given: unknown): Memory['category'] => oneOf('category', CATEGORIES, given);

function requireTags(given: unknown): string[] {
  const refuse = (message: string) =>
    new UserError(message, 'Give it a few words that it can be found by, such as csv,import.', 'tags');
  const listed: unknown[] = Array.isArray(given) ? given : [given ?? ''];
  if (!listed.every((tag) => typeof tag === 'string')) throw refuse("The memory's tags are not a list of words.");
  const tags = [...new Set(listed.flatMap((tag) => tag.split(',')).map((tag) => tag.trim()))].filter(Boolean);
  if (tags.length === 0) throw refuse('The memory has no tags.');
  if (tags.length > MAX_TAGS) throw refuse(`The memory has more than ${MAX_TAGS} tags.`);
  if (tags.some((tag) => tag.length > 100 || /[\p{Cc}\p{Cs}\u2028\u2029[\]{}]/u.test(tag)))
    throw refuse('A tag has brackets, a line break or more than 100 characters.');
  return tags;
}

function requireConfidence(given: unknown): number {
  const value = typeof given === 'string' && /^[\d.e-]+$/.test(given.trim()) ? Number(given) : given;
  if (typeof value === 'number' && value >= 0 && value <= 1) return value;
  const fix = 'Write 1 for what was verified and 0.5 for what is assumed.';
  throw new UserError("The memory's confidence is not a number from 0 to 1.", fix, 'confidence');
}

const orElse = (given: unknown, usual: unknown) => (given === '' ? usual : (given ?? usual));

/** Throws with the first field that is at fault. No message quotes a value, which may be a secret. */
export const requireFields = (fields: Fields): Pick<Memory, keyof Fields> => ({
  category: requireCategory(fields.category),
  tags: requireTags(fields.tags),
  priority: oneOf('priority', PRIORITIES, orElse(fields.priority, 'normal')),
  confidence: requireConfidence(orElse(fields.confidence, ASSUMED)),
});
