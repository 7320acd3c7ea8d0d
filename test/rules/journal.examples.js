import { entry, LOG, log } from '../support/samples.js';

const reading = (password) => ({ [LOG]: log(entry(1, { why: `The figures are in redis://shop:${password}@cache.` })) });

export default {
  'secret-found': {
    about:
      'New text in a log, worklog, memory, changelog or commit message has a password, token or key. No finding repeats it.',
    fails: { head: reading('hunter2') },
    passes: { head: reading('$CACHE_PASSWORD') },
  },
};
