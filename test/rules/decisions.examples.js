import { ARCHIVE, CONFIG, entry, LOG, log } from '../support/samples.js';

const [one, two] = [entry(1), entry(2)];
const base = { [LOG]: log(one) };
const withSecond = (fields) => ({ head: { [LOG]: log(one, entry(2, fields)) } });
const archived = (fields) => ({ [LOG]: log(), [ARCHIVE]: log(entry(1, fields)) });
const RULEBOOK = { 'RULES.md': '- Send no ads to seasonal pages. (ads-001)\n' };
const record = (status) => ({ 'docs/adr/0001-use-postgres.md': `# 1. Use Postgres\n\nStatus: ${status}\n` });
const SKILL = 'skills/ads/SKILL.md';

export default {
  'decision-edited': {
    base,
    fails: { head: { [LOG]: log(one.replace('5,200', '52,000')) } },
    passes: { head: archived({ status: 'cancelled' }) },
  },
  'decision-deleted': {
    base,
    fails: { head: { [LOG]: log() } },
    passes: { head: archived({ status: 'done' }) },
  },
  'decision-order': {
    base,
    fails: { head: { [LOG]: log(two, one) } },
    passes: withSecond(),
  },
  'decision-duplicate-id': {
    base,
    fails: withSecond({ id: 'ADS-1' }),
    passes: withSecond(),
  },
  'decision-format': {
    base,
    fails: withSecond({ status: 'on hold' }),
    passes: withSecond(),
  },
  'decision-cancel-if': {
    base,
    fails: withSecond({ 'cancel if': 'TBD' }),
    passes: withSecond({ 'cancel if': 'A click costs more than $2.' }),
  },
  'decision-successor': {
    base,
    fails: { head: archived({ status: 'superseded by ads-002' }) },
    passes: { head: { ...archived({ status: 'superseded by ads-002' }), [LOG]: log(two) } },
  },
  'decision-hidden': {
    base,
    fails: { head: archived() },
    passes: { head: { ...archived(), ...RULEBOOK } },
  },
  'decision-vague': {
    base,
    fails: withSecond({ 'cancel if': 'Circumstances change.' }),
    passes: withSecond({ 'cancel if': 'The lease expires.' }),
  },
  'decision-incomplete': {
    base,
    fails: withSecond({ review: null }),
    passes: withSecond({ review: 'March 2027' }),
  },
  'decision-not-archived': {
    base,
    fails: { head: { [LOG]: log(entry(1, { status: 'done' })) } },
    passes: { head: archived({ status: 'done' }) },
  },
  'decision-reopened': {
    base: archived({ status: 'cancelled' }),
    fails: { head: { [LOG]: log(one), [ARCHIVE]: log() } },
    passes: { head: { [LOG]: log(entry(2, { why: 'The traffic that ended ads-001 is gone again.' })) } },
  },
  'decision-status-unknown': {
    base: { [CONFIG]: 'decisions:\n  statuses: { aceito: accepted }\n' },
    fails: { head: record('Parked') },
    passes: { head: record('Aceito') },
  },
  'decision-read-twice': {
    base,
    fails: { head: RULEBOOK },
    passes: { head: { ...archived({ status: 'done' }), ...RULEBOOK } },
  },
  'decision-repeated': {
    base: archived({ status: 'done' }),
    fails: { head: { [LOG]: log(entry(2, { title: 'Pause spring landing pages' })) } },
    passes: {
      head: { [LOG]: log(entry(2, { title: 'Pause spring landing pages', why: 'As in ads-001, nobody buys.' })) },
    },
  },
  'decision-stale-citation': {
    base: {
      ...record('Superseded by ADR-0002'),
      'docs/adr/0002-use-sqlite.md': '# 2. Use SQLite\n\nStatus: Accepted\n',
    },
    fails: { head: { 'src/store.js': '// Rows are locked, as ADR 1 asks.\n' } },
    passes: { head: { 'src/store.js': '// One file, as ADR 2 asks.\n' } },
  },
  'log-text-changed': {
    base: { [LOG]: `# Ads\n\nThese hold for all markets.\n\n${one}` },
    fails: { head: { [LOG]: `# Ads\n\nThese hold for no market.\n\n${one}` } },
    passes: { head: { [LOG]: `# Ads\n\nThese hold for all markets.\n\n${one}\n${two}` } },
  },
  'log-too-long': {
    base: { ...base, [CONFIG]: 'decisions:\n  max-active: 1\n' },
    fails: withSecond(),
    passes: { head: { 'decisions/brand.md': `# Brand\n\n${entry(2, { id: 'brand-001' })}` } },
  },
  'instructions-changed': {
    base: { ...base, [SKILL]: 'Review every page.\n' },
    fails: { head: { [SKILL]: 'Review every page but the spring one.\n' } },
    passes: {
      head: { [SKILL]: 'Review every page but the spring one.\n' },
      message: 'Skip the spring page (ads-001)\n\nIt is paused, so a review finds nothing.\n',
    },
  },
};
