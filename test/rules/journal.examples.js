import { entry, LOG, log, memory, MEMORY, step, WORKLOG } from '../support/samples.js';

const reading = (password) => ({ [LOG]: log(entry(1, { why: `The figures are in redis://shop:${password}@cache.` })) });

const started = step(1, 'start', 'The import stops early.');
const failed = started + step(2, 'error', 'The export has two header rows.');
const closed = failed + step(3, 'close', 'Skip the first row; all 4,100 import.');

export default {
  'worklog-edited': {
    base: { [WORKLOG]: failed },
    fails: { head: { [WORKLOG]: started } },
    passes: { head: { [WORKLOG]: closed } },
  },
  'worklog-format': {
    base: { [WORKLOG]: failed },
    fails: { head: { [WORKLOG]: failed + step(4, 'complete') } },
    passes: { head: { [WORKLOG]: closed + step(4, 'complete') } },
  },
  'memory-format': {
    fails: { head: { [MEMORY]: memory('category: mistake') } },
    passes: { head: { [MEMORY]: memory() } },
  },
  'secret-found': {
    fails: { head: reading('hunter2') },
    passes: { head: reading('$CACHE_PASSWORD') },
  },
};
