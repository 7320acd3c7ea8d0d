import { InvalidArgumentError, Option } from 'commander';
import { isDate } from '../core/text/dates.ts';
import type { Say } from '../core/messages/say.ts';

export interface LogOption {
  log?: string[];
}

export const logOption = (say: Say): Option =>
  new Option('--log <log>', say('scope.help')).argParser((name, earlier: string[] | undefined) => [
    ...(earlier ?? []),
    name,
  ]);

export const formatOption = (say: Say): Option =>
  new Option('--format <format>', say('cli.format')).choices(['text', 'json']).default('text');

export const todayOption = (say: Say): Option =>
  new Option('--today <date>', say('cli.today')).argParser((value) => {
    if (!isDate(value)) throw new InvalidArgumentError(say('cli.today.invalid'));
    return value;
  });

export const wholeNumberIn =
  (say: Say) =>
  (value: string): number => {
    if (!/^\d{1,15}$/.test(value)) throw new InvalidArgumentError(say('cli.number.invalid'));
    return Number(value);
  };
