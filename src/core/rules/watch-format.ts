import { freshWithFields } from '../decisions/change.ts';
import { partOffset, placeOf } from '../logs/entry.ts';
import { rule } from './rule.ts';
import { message, sentences } from '../messages/message.ts';
import { BOTH_ROLES, ROLES } from '../conditions/in-force.ts';
import { compile, isNearMiss } from '../conditions/compile.ts';

export default rule({
  id: 'watch-format',
  level: 'warning',
  about:
    'A new cancel condition or expectation looks like a watch, but Tinjau cannot read it, so nothing will check it.',
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  *check({ decisions }) {
    for (const entry of freshWithFields(decisions)) {
      for (const role of BOTH_ROLES) {
        const { field } = ROLES[role];
        const compiled = compile(entry[field] ?? '');
        const { fault } = compiled;
        if (!fault || !isNearMiss(entry[field] ?? '', compiled)) continue;
        yield {
          ...placeOf(entry, partOffset(entry, field)),
          message: sentences(message(`${ROLES[role].set}.nearMiss`), fault),
          hint: message('watch.nearMiss.fix', { id: `${entry.id ?? 'ID'}${role === 'expect' ? ' --expect' : ''}` }),
        };
      }
    }
  },
});
