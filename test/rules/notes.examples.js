import { ARCHIVE, entry, LOG, log } from '../support/samples.js';

const NOTES = '.tinjau/notes/ads-001.md';
const note = (day, heading, text) => `\n## [2026-12-${day}T08:00:00Z] ${heading}\n\n${text}\n`;
const noted = `# ads-001: Pause the spring landing page (decisions/ads.md)\n${note('01', 'note', 'A lead costs 52 dollars.')}`;
const base = { [LOG]: log(entry(1)), [NOTES]: noted };

const rulebook = (...rules) => ({ 'RULES.md': ['# Rules\n', ...rules].join('\n') });
const archived = (status) => ({ [ARCHIVE]: log(entry(1, { status })) });

export default {
  'note-edited': {
    base,
    fails: { head: { [NOTES]: noted.replace('52', '25') } },
    passes: { head: { [NOTES]: noted + note('20', 'note', 'That was a slip: it costs 25.') } },
  },
  'note-format': {
    base,
    fails: { head: { [NOTES]: noted + note('20', 'note | review soon', 'It is falling.') } },
    passes: { head: { [NOTES]: noted + note('20', 'note | review 2027-03', 'It is falling.') } },
  },
  'rule-changed': {
    base: { [LOG]: log(entry(2)), ...archived('done'), ...rulebook('- Send no ads to seasonal pages. (ads-001)\n') },
    fails: { head: rulebook() },
    passes: { head: { ...rulebook(), ...archived('cancelled') } },
  },
};
