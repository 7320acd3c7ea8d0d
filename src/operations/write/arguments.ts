import { addMonths, monthOf, parseMonth } from '../../core/dates.ts';
import { isPlaceholder } from '../../core/decisions/vague.ts';
import { UserError } from '../../core/errors.ts';
import { quoted } from '../../core/text.ts';

const MAX_FIELD_CHARACTERS = 100_000;

/** `field` is the argument's name in a request, and `what` its name in a sentence. */
export function requireWords(value: string, field: string, what: string): string {
  if (value.trim() === '') throw new UserError(`The ${what} is empty.`, 'Give it some words.', field);
  if (value.length > MAX_FIELD_CHARACTERS || value.includes('\0')) {
    throw new UserError(
      `The ${what} is not text of at most 100,000 characters.`,
      'Put the details in a file, and link to it.',
      field,
    );
  }
  return value;
}

/** A month in any form that a log may have, or some months from today, as `+3m`. */
export function requireMonth(value: string, today: string): string {
  const ahead = /^\+(\d{1,3})m$/i.exec(value.trim())?.[1];
  const month = ahead ? monthOf(addMonths(today, Number(ahead))) : parseMonth(value);
  if (month) return month;
  throw new UserError(
    `${quoted(value)} is no month.`,
    'Write one like 2027-03, or +3m for three months from now.',
    'review',
  );
}

export function requireCondition(value: string): string {
  if (!isPlaceholder(requireWords(value, 'cancelIf', 'cancel condition'))) return value;
  const fix = 'Name something that someone can check, like "p95 latency tops 300 ms for a week".';
  throw new UserError(`${quoted(value)} is a placeholder, not a cancel condition.`, fix, 'cancelIf');
}
