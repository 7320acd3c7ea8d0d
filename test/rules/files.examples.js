import { CONFIG, entry, LOG, log } from '../support/samples.js';

const config = 'decisions:\n  max-active: 80\n';

export default {
  'config-invalid': {
    base: { [CONFIG]: config },
    fails: { head: { [CONFIG]: config.replace('max-active', 'max-actve') } },
    passes: { head: { [CONFIG]: config.replace('80', '60') } },
  },
  'config-changed': {
    base: { [CONFIG]: config },
    fails: { head: { [CONFIG]: `${config}rules:\n  commit-mood: off\n` } },
  },
  'file-unreadable': {
    fails: { head: { [LOG]: log(`${'>'.repeat(51)} Too deep.\n`) } },
    passes: { head: { [LOG]: log(entry(1)) } },
  },
};
