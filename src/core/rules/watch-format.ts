import { freshWithFields } from '../decisions/change.ts';
import { partOffset, placeOf } from '../logs/entry.ts';
import { rule } from './rule.ts';
import { message, sentences } from '../messages/message.ts';
import { compile, isNearMiss } from '../conditions/compile.ts';

export default rule({
  id: 'watch-format',
  level: 'warning',
  about: 'A new cancel condition looks like a watch, but Tinjau cannot read it, so nothing will check it.',
  needs: ['decisions'],
  modes: ['change', 'all', 'write'],
  *check({ decisions }) {
    for (const entry of freshWithFields(decisions)) {
      const compiled = compile(entry.cancelIf ?? '');
      const { fault } = compiled;
      if (!fault || !isNearMiss(entry.cancelIf ?? '', compiled)) continue;
      yield {
        ...placeOf(entry, partOffset(entry, 'cancelIf')),
        message: sentences(message('watch.nearMiss'), fault),
        hint: message('watch.nearMiss.fix', { id: entry.id ?? 'ID' }),
      };
    }
  },
});
