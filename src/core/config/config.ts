import { ADR_FOLDERS } from '../formats/adr/names.ts';
import type { RuleSettings } from '../findings.ts';

export const CONFIG_PATH = '.tinjau/config.yml';

export type Cycle = 'week' | 'month' | 'quarter';

export interface LogSource {
  path: string;
  style: 'fields' | 'free' | 'adr';
  order: 'oldest-first' | 'newest-first';
}

export interface Config {
  version: 1;
  decisions: { logs: (string | LogSource)[]; rulebook: string[]; instructions: string[]; 'max-active': number };
  changelog: { files: string[]; groups: string[]; ignore: string[] };
  commits: { check: 'each' | 'squash'; exempt: string[] };
  reads: { cycle: Cycle; cycles: number; since: string | null; records: boolean };
  review: { owners: Record<string, string[]>; 'max-open-issues': number; 'snooze-months': number };
  rules: RuleSettings;
}

export const DEFAULT_CONFIG: Config = {
  version: 1,
  decisions: {
    logs: ['decisions/**/*.md', 'keputusan/**/*.md', 'docs/decisions/**/*.md', 'DECISIONS.md'],
    rulebook: ['RULES.md', 'ATURAN.md'],
    instructions: ['**/SKILL.md', '**/AGENTS.md', '**/CLAUDE.md'],
    'max-active': 50,
  },
  changelog: {
    files: ['**/CHANGELOG.md'],
    groups: ['Added', 'Changed', 'Deprecated', 'Removed', 'Fixed', 'Security'],
    ignore: [],
  },
  commits: { check: 'each', exempt: ['dependabot[bot]', 'renovate[bot]'] },
  reads: { cycle: 'month', cycles: 3, since: null, records: false },
  review: { owners: {}, 'max-open-issues': 10, 'snooze-months': 3 },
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
