export const LOG = 'decisions/ads.md';
export const ARCHIVE = 'decisions/ads-archive.md';
export const CONFIG = '.tinjau/config.yml';

const TITLES = [
  'Pause the spring landing page',
  'Bid on our own brand name',
  'Stop showing ads on tablets',
  'Mail the newsletter on Tuesdays',
  'Shorten checkout to one page',
];

/** Entry number `n` of the ads log. A field set to null is left out. */
export function entry(n, { date = '2026-09-01', title = TITLES[n - 1] ?? `Close campaign ${n}`, ...overrides } = {}) {
  const fields = {
    id: `ads-${String(n).padStart(3, '0')}`,
    why: `We got ${n} leads from 5,200 views.`,
    expect: 'A lead costs under $40 by November.',
    review: '2027-03',
    'cancel if': 'More than 3% of visitors buy for two months.',
    status: 'active',
    ...overrides,
  };
  const lines = Object.entries(fields).flatMap(([name, value]) => (value === null ? [] : `${name}: ${value}\n`));
  return `## [${date}] decision | ${title}\n${lines.join('')}`;
}

export const log = (...entries) => ['# Ads\n', ...entries].join('\n');

export const FIRST_RELEASE = '## [1.0.0] - 2026-08-01\n\n### Added\n\n- Export orders as CSV.\n';

export const changelog = (unreleased = '', released = FIRST_RELEASE) =>
  ['# Changelog\n', '## [Unreleased]\n', unreleased, released].filter(Boolean).join('\n');

export const receipt = (date, ...ids) => ({
  [`.tinjau/reads/${date}-00c0ffee.json`]: JSON.stringify({ version: 1, date, ids }),
});

/** One ordinary commit in each of these months of 2026, so that they count as cycles. */
export const activity = (...months) =>
  months.map((month) => ({ date: `2026-${String(month).padStart(2, '0')}-15`, files: { 'notes.txt': `${month}\n` } }));

/** The arguments of a `tinjau add` that passes, with any of its options replaced. */
export function addArguments(logName, overrides = {}) {
  const options = {
    title: 'Move the budget to search',
    why: 'Search leads cost half as much.',
    expect: 'Leads cost under $30 by March.',
    review: '+3m',
    'cancel-if': 'A search lead costs over $45.',
    today: '2026-12-25',
    ...overrides,
  };
  return ['add', logName, ...Object.entries(options).map(([name, value]) => `--${name}=${value}`)];
}

export const WORKLOG = '.tinjau/worklog/import-7.md';
export const MEMORY = '.tinjau/memory/header-rows.md';

/** A worklog entry as a person types it. */
export const step = (minute, kind, text = '') =>
  `## [2026-12-20T08:${String(minute).padStart(2, '0')}:00Z] ${kind}\n${text && `${text}\n`}\n`;

export const memory = (fields = 'category: mistake\ntags: [csv, import]', text = 'Skip the first row.') =>
  `---\n${fields}\n---\n${text}\n`;
