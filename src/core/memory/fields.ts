import * as z from 'zod/mini';
import { UserError } from '../messages/errors.ts';
import { message } from '../messages/message.ts';
import { ASSUMED, CATEGORIES, PRIORITIES, type Memory } from './memory.ts';

const MAX_TAGS = 30;

/** A memory's fields as typed, sent or read from a file. */
export type Fields = Partial<Record<'category' | 'tags' | 'priority' | 'confidence', unknown>>;

const word = z.string().check(z.trim(), z.toLowerCase());
const splitTags = (given: string | string[]) =>
  [...new Set([given].flat().flatMap((tags) => tags.split(',').map((tag) => tag.trim())))].filter(Boolean);
const tag = z.string().check(z.regex(/^[^\p{Cc}\p{Cs}\u2028\u2029[\]{}]{1,100}$/u));

const SCHEMA = z.object({
  category: z.pipe(word, z.enum(CATEGORIES)),
  tags: z.pipe(
    z.pipe(z.union([z.string(), z.array(z.string())]), z.transform(splitTags)),
    z.array(tag).check(z.minLength(1), z.maxLength(MAX_TAGS)),
  ),
  priority: z._default(z.pipe(word, z.enum(PRIORITIES)), 'normal'),
  confidence: z._default(
    z.pipe(
      z.union([z.number(), z.pipe(word.check(z.regex(/^[\d.e-]+$/)), z.transform(Number))]),
      z.number().check(z.gte(0), z.lte(1)),
    ),
    ASSUMED,
  ),
});

const TAG_PROBLEMS: Record<string, 'none' | 'tooMany' | 'odd' | undefined> = {
  too_small: 'none',
  too_big: 'tooMany',
  invalid_format: 'odd',
};

/** No message quotes a value, which may be a secret. */
function refusal(field: keyof Fields, given: unknown, code = ''): UserError {
  if (field === 'confidence')
    return new UserError(message('memory.confidence'), message('memory.confidence.fix'), field);
  if (field === 'tags') {
    const problem = given ? (TAG_PROBLEMS[code] ?? 'notWords') : 'none';
    return new UserError(message(`memory.tags.${problem}`), message('memory.tags.fix'), field);
  }
  const values = field === 'category' ? CATEGORIES : PRIORITIES;
  const problem = message(given ? 'memory.unknownValue' : 'memory.noValue', { field });
  return new UserError(problem, message('memory.value.fix', { values: [...values] }), field);
}

export function requireCategory(given: unknown): Memory['category'] {
  const { data } = SCHEMA.shape.category.safeParse(given);
  if (data) return data;
  throw refusal('category', given);
}

/** Throws with the first field that is at fault. One left blank is not given. */
export function requireFields(fields: Fields): Pick<Memory, keyof Fields> {
  const filled = Object.entries(fields).filter(([, value]) => value !== '' && value !== null);
  const { data, error } = SCHEMA.safeParse(Object.fromEntries(filled));
  if (data) return data;
  const field = error.issues[0]?.path[0] as keyof Fields;
  throw refusal(field, fields[field], error.issues[0]?.code);
}
