import { isActive } from '../logs/entry.ts';
import { rule } from './rule.ts';
import { formatOf } from '../formats/index.ts';
import { message } from '../messages/message.ts';

export default rule({
  id: 'log-too-long',
  level: 'warning',
  about: 'The change adds to a log that then has more active entries than `decisions.max-active`, here set to 1.',
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  *check({ decisions: { after, fresh } }, { config }) {
    const [grown, most] = [new Set(fresh.map(({ path }) => path)), config.decisions['max-active']];
    for (const log of after.logs) {
      const { path, entries } = log;
      const active = grown.has(path) && formatOf(log).hasFields ? entries.filter(isActive).length : 0;
      if (active > most)
        yield {
          path,
          message: message('decision.longLog', { path, active, most }),
          hint: message('decision.longLog.hint'),
        };
    }
  },
});
