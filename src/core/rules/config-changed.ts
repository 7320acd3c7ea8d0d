import { CONFIG_PATH } from '../config/config.ts';
import { rule } from './rule.ts';
import { message } from '../messages/message.ts';

export default rule({
  id: 'config-changed',
  level: 'warning',
  about: "The config changed. The check goes by the base's, so the new one holds once it is merged.",
  needs: ['config'],
  modes: ['change'],
  check: ({ config }) =>
    config.changed
      ? [{ path: CONFIG_PATH, message: message('config.changed'), hint: message('config.changed.hint') }]
      : [],
});
