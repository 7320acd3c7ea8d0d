import { entry, LOG, log, memory, MEMORY, step, WORKLOG } from '../support/samples.js';

const reading = (password) => ({ [LOG]: log(entry(1, { why: `The figures are in redis://shop:${password}@cache.` })) });

const started = step(1, 'start', 'The import stops early.');
const failed = started + step(2, 'error', 'The export has two header rows.');
const closed = failed + step(3, 'close', 'Skip the first row; all 4,100 import.');

export default {
  'worklog-edited': {
    about: 'An old worklog entry changed, moved or went. The whole file of a complete task may be removed.',
    base: { [WORKLOG]: failed },
    fails: { head: { [WORKLOG]: started } },
    passes: { head: { [WORKLOG]: closed } },
  },
  'worklog-format': {
    about:
      'A new worklog entry has an unknown kind or no real date, comes before `start`, is a `complete` with no `close` just before it, or is empty. Or the file has conflict markers, a fence left open, or a name that is no task id.',
    base: { [WORKLOG]: failed },
    fails: { head: { [WORKLOG]: failed + step(4, 'complete') } },
    passes: { head: { [WORKLOG]: closed + step(4, 'complete') } },
  },
  'memory-format': {
    about:
      'A new or changed memory lacks its category, tags or text, has a bad value, or is of the category `credentials`.',
    fails: { head: { [MEMORY]: memory('category: mistake') } },
    passes: { head: { [MEMORY]: memory() } },
  },
  'secret-found': {
    about:
      'New text in a log, worklog, memory, changelog or commit message has a password, token or key. No finding repeats it.',
    fails: { head: reading('hunter2') },
    passes: { head: reading('$CACHE_PASSWORD') },
  },
};
