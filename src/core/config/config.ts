import type { Language } from '../decisions/vocabulary.ts';
import { ADR_FOLDERS } from '../formats/adr/names.ts';
import type { RuleSettings } from '../findings.ts';

export const CONFIG_PATH = '.tinjau/config.yml';

export type Cycle = 'week' | 'month' | 'quarter';

/** What one of a team's own status words stands for. */
export type StatusMeaning = 'accepted' | 'proposed' | 'rejected' | 'superseded';

export interface LogSource {
  path: string;
  style: 'fields' | 'free' | 'adr';
  order: 'oldest-first' | 'newest-first';
  amendments?: boolean;
  living?: boolean;
}

export interface Config {
  version: 1;
  language: Language;
  decisions: {
    logs: (string | LogSource)[];
    rulebook: string[];
    instructions: string[];
    'max-active': number;
    statuses: Record<string, StatusMeaning>;
  };
  changelog: { files: string[]; groups: string[]; ignore: string[] };
  commits: { check: 'each' | 'squash'; exempt: string[]; 'max-length': number };
  reads: { cycle: Cycle; cycles: number; since: string | null; records: boolean };
  review: {
    owners: Record<string, string[]>;
    'max-open-issues': number;
    'snooze-months': number;
    'default-months': number | null;
  };
  rules: RuleSettings;
}

export const DEFAULT_CONFIG: Config = {
  version: 1,
  language: 'en',
  decisions: {
    logs: ['decisions/**/*.md', 'keputusan/**/*.md', 'docs/decisions/**/*.md', 'DECISIONS.md'],
    rulebook: ['RULES.md', 'ATURAN.md'],
    instructions: ['**/SKILL.md', '**/AGENTS.md', '**/CLAUDE.md'],
    'max-active': 50,
    statuses: {},
  },
  changelog: {
    files: ['**/CHANGELOG.md'],
    groups: ['Added', 'Changed', 'Deprecated', 'Removed', 'Fixed', 'Security'],
    ignore: [],
  },
  commits: { check: 'each', exempt: ['dependabot[bot]', 'renovate[bot]'], 'max-length': 71 },
  reads: { cycle: 'month', cycles: 3, since: null, records: false },
  review: { owners: {}, 'max-open-issues': 10, 'snooze-months': 3, 'default-months': null },
  rules: {},
};

export interface ConfigProblem {
  message: string;
  hint: string;
  line?: number;
  source?: string;
}

export type ParsedConfig = { config: Config; problems?: undefined } | { config?: undefined; problems: ConfigProblem[] };

export const adrSource = (path: string): LogSource => ({ path, style: 'adr', order: 'oldest-first' });

/** The config's logs, then the usual folders of records. `sourcesIn` adds those that `.adr-dir` names. */
export const logSources = (config: Config): LogSource[] => [
  ...config.decisions.logs.map((item): LogSource =>
    typeof item === 'string' ? { path: item, style: 'fields', order: 'oldest-first' } : item,
  ),
  ...ADR_FOLDERS.map(adrSource),
];
