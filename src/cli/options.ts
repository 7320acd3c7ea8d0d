import { InvalidArgumentError, Option } from 'commander';
import { isDate } from '../core/dates.ts';

export interface FormatOption {
  format: 'text' | 'json';
}

export interface TodayOption {
  today?: string;
}

export const formatOption = (): Option =>
  new Option('--format <format>', 'how to print the result').choices(['text', 'json']).default('text');

export const todayOption = (): Option =>
  new Option('--today <date>', 'act as if it were this day (YYYY-MM-DD)').argParser((value) => {
    if (!isDate(value)) throw new InvalidArgumentError('Write a real date, such as 2026-12-25.');
    return value;
  });

export function wholeNumber(value: string): number {
  if (!/^\d{1,15}$/.test(value)) throw new InvalidArgumentError('Write a whole number, such as 9000.');
  return Number(value);
}
