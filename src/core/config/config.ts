import type { Level, Problem } from '../files/problem.ts';
import { defaultsOf, SETTINGS, type SourceSetting, type Values } from './settings.ts';

export const CONFIG_PATH = '.tinjau/config.yml';

/** adr-tools writes this file, which holds the path of the records from its own folder. */
export const ADR_POINTER = '.adr-dir';

export interface Config extends Values<typeof SETTINGS> {
  /** By rule id. */
  rules: Partial<Record<string, Level | 'off'>>;
}

export type Cycle = Config['reads']['cycle'];
export type LogSource = SourceSetting;
/** What one of a team's own status words stands for. */
export type StatusMeaning = Config['decisions']['statuses'][string];

export const DEFAULT_CONFIG: Config = { ...defaultsOf(SETTINGS), rules: {} };

export type ParsedConfig = { config: Config; problems?: undefined } | { config?: undefined; problems: Problem[] };

export const adrSource = (path: string): LogSource => ({ path, style: 'adr', order: 'oldest-first' });
