// The one list of config keys. The type, the defaults, the validation and the editors' schema all come from it.
import type { Language } from '../text/language.ts';

/** What a value may be. A setting whose default is null also takes null. */
export type Form =
  'version' | 'list' | 'flag' | 'month' | 'sources' | 'owners' | 'statuses' | { least: number } | { choices: string[] };

export interface Setting<Value = unknown> {
  form: Form;
  value: Value;
  /** The description that editors show. */
  about: string;
}

const setting = <Value>(form: Form, value: Value, about: string): Setting<Value> => ({ form, value, about });
const list = (value: string[], about: string) => setting('list', value, about);
const number = <Value extends number | null = number>(least: number, value: NoInfer<Value>, about: string) =>
  setting<Value>({ least }, value, about);
/** The first is the default. */
const choice = <Value extends string>(choices: [Value, ...Value[]], about: string) =>
  setting({ choices }, choices[0], about);

export type Values<Table> = {
  [Key in keyof Table]: Table[Key] extends Setting<infer Value> ? Value : Values<Table[Key]>;
};

export const STATUS_MEANINGS = ['accepted', 'proposed', 'rejected', 'superseded'] as const;

/** The keys beside `path` in an item of `decisions.logs`. */
export const SOURCE_SETTINGS = {
  style: choice(
    ['fields', 'free', 'adr'],
    'A free log has dated headings, and no ids or fields. With adr, the path is a folder with one record in each file.',
  ),
  order: choice(['oldest-first', 'newest-first'], 'Where new entries go.'),
  amendments: setting<boolean>(
    'flag',
    false,
    'Whether a decided record may gain a dated addition that removes nothing.',
  ),
  living: setting<boolean>('flag', false, 'For records that are kept as specifications: edits only warn.'),
};

type SourceValues = Values<typeof SOURCE_SETTINGS>;
export type SourceSetting = { path: string } & Pick<SourceValues, 'style' | 'order'> & Partial<SourceValues>;

export const SETTINGS = {
  version: setting<1>('version', 1, 'The format version.'),
  language: choice<Language>(['en', 'id'], 'The language of all that Tinjau says to people.'),
  dates: choice(
    ['auto', 'day-first', 'month-first'],
    'How to read 03/04/2027 in an export that does not show it. With auto, such a date is unknown.',
  ),
  decisions: {
    logs: setting<(string | SourceSetting)[]>(
      'sources',
      ['decisions/**/*.md', 'keputusan/**/*.md', 'docs/decisions/**/*.md', 'DECISIONS.md'],
      'The decision logs. Their archives are found by name.',
    ),
    rulebook: list(['RULES.md', 'ATURAN.md'], 'Files of standing rules, which cite the decisions they came from.'),
    instructions: list(['**/SKILL.md', '**/AGENTS.md', '**/CLAUDE.md'], 'Files that instruct agents.'),
    'max-active': number(1, 50, 'The most active entries that a log should hold.'),
    related: setting<boolean>(
      'flag',
      true,
      'Whether a change and an agent are shown the decisions tied to their files.',
    ),
    statuses: setting<Record<string, (typeof STATUS_MEANINGS)[number]>>(
      'statuses',
      {},
      "What a team's own status words stand for.",
    ),
  },
  changelog: {
    files: list(['**/CHANGELOG.md'], 'The changelogs.'),
    groups: list(
      ['Added', 'Changed', 'Deprecated', 'Removed', 'Fixed', 'Security'],
      'The headings that new items may stand under.',
    ),
    ignore: list([], 'More paths that users never see.'),
  },
  commits: {
    check: choice(['each', 'squash'], "With squash, the pull request's title and text are checked."),
    exempt: list(['dependabot[bot]', 'renovate[bot]'], 'Authors whose commits need no reason and no changelog item.'),
    'max-length': number(1, 71, 'The most characters in a subject.'),
  },
  reads: {
    cycle: choice(['month', 'week', 'quarter'], 'The length of a cycle.'),
    cycles: number(1, 3, 'Cycles with no recorded read before an entry is unread.'),
    since: setting<string | null>('month', null, 'Nothing is unread for the time before this month.'),
    records: setting<boolean>('flag', false, 'Whether records in ADR folders can be unread.'),
  },
  review: {
    owners: setting<Record<string, string[]>>(
      'owners',
      {},
      'For a log path or glob, the logins that its issues are assigned to.',
    ),
    'max-open-issues': number(0, 10, 'The most review issues open at a time.'),
    'snooze-months': number(0, 3, 'How long an issue that a person closed stays closed.'),
    'default-months': number<number | null>(
      1,
      null,
      'Months from its date to the review of an entry that names no month.',
    ),
  },
};

export interface SettingsTable {
  [key: string]: Setting | SettingsTable;
}

export const isSetting = (item: Setting | SettingsTable): item is Setting => 'form' in item;

export const defaultsOf = <Table extends SettingsTable>(table: Table): Values<Table> =>
  Object.fromEntries(
    Object.entries(table).map(([key, item]) => [key, isSetting(item) ? item.value : defaultsOf(item)]),
  ) as Values<Table>;
