import { monthFrom } from '../../core/text/dates.ts';
import { isPlaceholder } from '../../core/logs/vague.ts';
import { UserError } from '../../core/messages/errors.ts';
import { message } from '../../core/messages/message.ts';
import { quoted } from '../../core/text/strings.ts';

const MAX_FIELD_CHARACTERS = 100_000;

/** An argument's name in a request. */
type TextArgument = 'title' | 'why' | 'expect' | 'cancelIf' | 'kind' | 'because' | 'rule';

export function requireWords(value: string, field: TextArgument): string {
  const name = message(`writing.argument.${field}`);
  if (value.trim() === '') throw new UserError(message('writing.empty', { name }), message('writing.empty.fix'), field);
  if (value.length > MAX_FIELD_CHARACTERS || value.includes('\0'))
    throw new UserError(message('writing.notText', { name }), message('writing.notText.fix'), field);
  return value;
}

/** A month in any form that a log may have, or some months from today, as `+3m`. */
export function requireMonth(value: string, today: string): string {
  const month = monthFrom(value, today);
  if (month) return month;
  throw new UserError(message('writing.noMonth', { text: quoted(value) }), message('writing.noMonth.fix'), 'review');
}

export function requireCondition(value: string): string {
  if (!isPlaceholder(requireWords(value, 'cancelIf'))) return value;
  const problem = message('writing.placeholder', { text: quoted(value) });
  throw new UserError(problem, message('writing.placeholder.fix'), 'cancelIf');
}

export function requireKind(value: string): string {
  if (!requireWords(value, 'kind').includes('|')) return value;
  throw new UserError(message('writing.barInKind'), message('writing.barInKind.fix'), 'kind');
}
