import { CONFIG, entry, LOG, log } from '../support/samples.js';

const config = 'decisions:\n  max-active: 80\n';

export default {
  'config-invalid': {
    about: 'The change leaves the config invalid.',
    base: { [CONFIG]: config },
    fails: { head: { [CONFIG]: config.replace('max-active', 'max-actve') } },
    passes: { head: { [CONFIG]: config.replace('80', '60') } },
  },
  'config-changed': {
    about: "The config changed. The check goes by the base's, so the new one holds once it is merged.",
    base: { [CONFIG]: config },
    fails: { head: { [CONFIG]: `${config}rules:\n  commit-mood: off\n` } },
  },
  'file-unreadable': {
    about:
      'The change leaves a log or changelog past a limit, not UTF-8, or a symbolic link. A file that it did not touch is only a warning.',
    fails: { head: { [LOG]: log(`${'>'.repeat(51)} Too deep.\n`) } },
    passes: { head: { [LOG]: log(entry(1)) } },
  },
};
