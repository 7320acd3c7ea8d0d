import { ARCHIVE, CONFIG, entry, LOG, log } from '../support/samples.js';

const [one, two] = [entry(1), entry(2)];
const base = { [LOG]: log(one) };
const withSecond = (fields) => ({ head: { [LOG]: log(one, entry(2, fields)) } });
const archived = (fields) => ({ [LOG]: log(), [ARCHIVE]: log(entry(1, fields)) });
const RULEBOOK = { 'RULES.md': '- Send no ads to seasonal pages. (ads-001)\n' };
const SKILL = 'skills/ads/SKILL.md';

export default {
  'decision-edited': {
    about:
      'An old entry changed in more than its status, or a merge with the base would give it a status that neither side chose.',
    base,
    fails: { head: { [LOG]: log(one.replace('5,200', '52,000')) } },
    passes: { head: archived({ status: 'cancelled' }) },
  },
  'decision-deleted': {
    about:
      'An old entry is in no log or archive. Fencing it, commenting it out, changing its id or dropping its log from the config all count.',
    base,
    fails: { head: { [LOG]: log() } },
    passes: { head: archived({ status: 'done' }) },
  },
  'decision-order': {
    about: 'A new entry stands above an old one, or old ones changed places. Archives may have any order.',
    base,
    fails: { head: { [LOG]: log(two, one) } },
    passes: withSecond(),
  },
  'decision-duplicate-id': {
    about:
      'The change gives an id a second entry. Archives count, and so do ids that the base has taken since the branch left it.',
    base,
    fails: withSecond({ id: 'ADS-1' }),
    passes: withSecond(),
  },
  'decision-format': {
    about:
      'A new entry lacks its date, id, reason or status, has a value that cannot be read, a field twice, fields run together, conflict markers, or an open fence or comment. Also when a change brings one of these into an old entry.',
    base,
    fails: withSecond({ status: 'on hold' }),
    passes: withSecond(),
  },
  'decision-cancel-if': {
    about: 'A new entry has no cancel condition, or only a placeholder.',
    base,
    fails: withSecond({ 'cancel if': 'TBD' }),
    passes: withSecond({ 'cancel if': 'A click costs more than $2.' }),
  },
  'decision-successor': {
    about: 'A status names a successor that does not exist, the entry itself, or one that leads back to it.',
    base,
    fails: { head: archived({ status: 'superseded by ads-002' }) },
    passes: { head: { ...archived({ status: 'superseded by ads-002' }), [LOG]: log(two) } },
  },
  'decision-hidden': {
    about: 'An active entry is put in an archive, and no rulebook cites it.',
    base,
    fails: { head: archived() },
    passes: { head: { ...archived(), ...RULEBOOK } },
  },
  'decision-vague': {
    about: 'A new cancel condition has only words that would fit any decision. A short one can be fine.',
    base,
    fails: withSecond({ 'cancel if': 'Circumstances change.' }),
    passes: withSecond({ 'cancel if': 'The lease expires.' }),
  },
  'decision-incomplete': {
    about:
      'A new entry has no expectation or review month, is to be reviewed before its date, or is dated later than tomorrow.',
    base,
    fails: withSecond({ review: null }),
    passes: withSecond({ review: 'March 2027' }),
  },
  'decision-not-archived': {
    about: 'An entry has ended and is still in the log.',
    base,
    fails: { head: { [LOG]: log(entry(1, { status: 'done' })) } },
    passes: { head: archived({ status: 'done' }) },
  },
  'decision-reopened': {
    about: 'An entry that had ended is active again.',
    base: archived({ status: 'cancelled' }),
    fails: { head: { [LOG]: log(one), [ARCHIVE]: log() } },
    passes: { head: { [LOG]: log(entry(2, { why: 'The traffic that ended ads-001 is gone again.' })) } },
  },
  'decision-read-twice': {
    about: 'An entry is active in a log and cited in the rulebook.',
    base,
    fails: { head: RULEBOOK },
    passes: { head: { ...archived({ status: 'done' }), ...RULEBOOK } },
  },
  'decision-repeated': {
    about: "A new entry's title nearly repeats another's, archives included, and it does not cite that one.",
    base: archived({ status: 'done' }),
    fails: { head: { [LOG]: log(entry(2, { title: 'Pause spring landing pages' })) } },
    passes: {
      head: { [LOG]: log(entry(2, { title: 'Pause spring landing pages', why: 'As in ads-001, nobody buys.' })) },
    },
  },
  'log-too-long': {
    about: 'The change adds to a log that then has more active entries than `decisions.max-active`, here set to 1.',
    base: { ...base, [CONFIG]: 'decisions:\n  max-active: 1\n' },
    fails: withSecond(),
    passes: { head: { 'decisions/brand.md': `# Brand\n\n${entry(2, { id: 'brand-001' })}` } },
  },
  'instructions-changed': {
    about:
      'In a repository with logs, a file that instructs agents changed, with no new entry and no id cited in a commit.',
    base: { ...base, [SKILL]: 'Review every page.\n' },
    fails: { head: { [SKILL]: 'Review every page but the spring one.\n' } },
    passes: {
      head: { [SKILL]: 'Review every page but the spring one.\n' },
      message: 'Skip the spring page (ads-001)\n\nIt is paused, so a review finds nothing.\n',
    },
  },
};
