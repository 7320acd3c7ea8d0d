import { isActive } from '../logs/entry.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';
import { accepting } from '../formats/index.ts';

export default rule({
  id: 'log-too-long',
  level: 'warning',
  about: 'The change adds to a log that then has more active entries than `decisions.max-active`, here set to 1.',
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  *check({ decisions: { after, fresh } }, { config }) {
    const [grown, most] = [new Set(fresh.map(({ path }) => path)), config.decisions['max-active']];
    for (const { path, entries } of accepting('archive', after.logs)) {
      const active = grown.has(path) ? entries.filter(isActive).length : 0;
      if (active > most)
        yield {
          path,
          message: message('decision.longLog', { path, active, most }),
          hint: message('decision.longLog.hint'),
        };
    }
  },
});
