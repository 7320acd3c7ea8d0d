import { CONFIG_PATH } from '../config/config.ts';
import { rule } from './rule.ts';

export default rule({
  id: 'config-invalid',
  level: 'error',
  about: 'The change leaves the config invalid.',
  needs: ['config'],
  modes: ['change', 'all'],
  alwaysFails: true,
  check: ({ config }) => config.problems.map((problem) => ({ ...problem, path: CONFIG_PATH })),
});
