import { entry, LOG, log } from '../support/samples.js';

const withCondition = (comparison) => ({
  head: { [LOG]: log(entry(1), entry(2, { 'cancel if': `"Clicks" of "Brand" in \`data/*.csv\` ${comparison} 100` })) },
});

export default {
  'watch-format': {
    base: { [LOG]: log(entry(1)) },
    fails: withCondition('drops under'),
    passes: withCondition('is below'),
  },
};
