import { expect, test } from 'vitest';
import { adrSource, DEFAULT_CONFIG } from '../../../src/core/config/config.ts';
import { parseConfig } from '../../../src/core/check/config/parse.ts';
import { verbatim } from '../../../src/core/messages/message.ts';
import { english } from '../../../src/core/messages/say.ts';
import { botsAmong } from '../../../src/operations/init/bots.ts';
import { findingsUnder, lowerings, rulesNowMet, withLowerings } from '../../../src/operations/init/fit.ts';
import { starterConfig } from '../../../src/render/starter-config.ts';

const failing = (rule, count, values) =>
  Array(count).fill({ applied: [rule], findings: [{ rule, level: 'error', message: { values } }] });
const passing = (rule, count) => Array(count).fill({ applied: [rule], findings: [] });
const ofLength = (length, count) => failing('commit-length', count, { typed: length });
const fitted = (changes) => withLowerings(DEFAULT_CONFIG, lowerings(changes, DEFAULT_CONFIG));

test.each([
  [0, 0, undefined],
  [18, 1, 'warning'],
  [19, 1, undefined],
  [95, 5, undefined],
  [94, 6, 'warning'],
  [5, 5, 'warning'],
  [0, 9, 'warning'],
  [4, 6, 'off'],
])('with %i changes that pass and %i that fail, the level is set to %s', (passed, failed, level) => {
  const others = passing('commit-mood', 50);
  const changes = [...passing('changelog-missing', passed), ...failing('changelog-missing', failed), ...others];
  expect(fitted(changes).rules).toEqual(level ? { 'changelog-missing': level } : {});
});

test('a longer subject is allowed before the rule is lowered', () => {
  const changes = [...ofLength(100, 30), ...ofLength(101, 1)];
  const config = fitted(changes);
  expect([config.commits['max-length'], config.rules]).toEqual([100, {}]);
  expect(changes.flatMap((change) => findingsUnder(config, change))).toHaveLength(1);
  const lowered = fitted(ofLength(101, 1));
  expect([lowered.commits['max-length'], lowered.rules]).toEqual([71, { 'commit-length': 'warning' }]);
});

test('a warning that most changes get goes off, with the count, but no rule that guards the past', () => {
  const changes = [...failing('commit-why', 11), ...passing('commit-why', 9), ...failing('changelog-released', 20)];
  changes.push(...failing('commit-reference', 9), ...passing('commit-reference', 11));
  expect(fitted(changes).rules).toEqual({ 'commit-why': 'off', 'changelog-released': 'warning' });
  expect(
    lowerings(changes, DEFAULT_CONFIG)
      .map(({ why }) => english(why))
      .join(),
  ).toContain('9 of 20 past changes');
});

test('bots that do chores are exempt, but no person and no coding agent', () => {
  const bots = ['AcmeCI', 'GitHub Actions', 'acme-release[bot]', 'edX requirements bot', 'semantic-release-bot'];
  const others = [
    'Ann Talbot',
    'Ana Ricci',
    'dependabot[bot]',
    'claude[bot]',
    'copilot-swe-agent[bot]',
    'acme-ai[bot]',
  ];
  const commits = [...others, ...bots].map((author) => ({ author }));
  expect(botsAmong(commits, DEFAULT_CONFIG.commits.exempt)).toEqual(bots);
});

test('a rule on decisions is never lowered', () => {
  expect(fitted(failing('decision-edited', 40))).toEqual(DEFAULT_CONFIG);
});

test('a loosened rule is named once changes show that the team meets it', () => {
  const config = fitted([...failing('commit-mood', 1), ...failing('changelog-format', 1), ...ofLength(90, 1)]);
  const met = (changes) => rulesNowMet(changes, config).map(({ id }) => id);
  expect(met([...failing('commit-mood', 1), ...ofLength(90, 1)])).toEqual([]);
  expect(met([...passing('commit-mood', 1), ...passing('commit-length', 1)])).toEqual([
    'init.met.length',
    'init.met.level',
  ]);
});

test('offers change nothing until their marks are taken away, and then they hold', () => {
  const why = verbatim('A reason.\nrules: none');
  const offers = [
    { source: adrSource('docs/adr'), setting: 'amendments: true', why },
    { section: 'decisions', setting: 'statuses: { "aceito": accepted }', why },
    { section: 'review', setting: 'default-months: 12', why },
  ];
  const text = starterConfig({ config: DEFAULT_CONFIG, reasons: {}, offers }, english);
  const settings = ({ config: { decisions, review } }) => [
    decisions.logs.some((log) => log.amendments),
    decisions.statuses,
    review['default-months'],
  ];
  expect(settings(parseConfig(text))).toEqual([false, {}, null]);
  expect(settings(parseConfig(text.replace(/# (?=[a-z-]+:)/g, '')))).toEqual([true, { aceito: 'accepted' }, 12]);
});
