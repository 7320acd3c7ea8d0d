import { entry, LOG, log } from '../support/samples.js';

const withCondition = (comparison) => ({
  head: { [LOG]: log(entry(1), entry(2, { 'cancel if': `"Clicks" of "Brand" in \`data/*.csv\` ${comparison} 100` })) },
});

const withZod = (range) => ({ 'package.json': `{ "dependencies": { "zod": "${range}" } }\n` });

export default {
  'watch-changed': {
    base: {
      [LOG]: log(entry(1, { 'cancel if': 'version of "zod" in `package.json` is at least 4' })),
      ...withZod('^3.23.0'),
    },
    fails: { head: withZod('^4.0.0') },
    passes: { head: withZod('^3.25.0') },
  },
  'watch-format': {
    base: { [LOG]: log(entry(1)) },
    fails: withCondition('drops under'),
    passes: withCondition('is below'),
  },
};
