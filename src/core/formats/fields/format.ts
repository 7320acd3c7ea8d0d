import { message } from '../../messages/message.ts';
import type { Format } from '../format.ts';
import { ONE_FILE } from '../log/format.ts';
import { withoutHeading } from '../../logs/entry.ts';
import { withStatus } from '../../logs/write-status.ts';
import { droppedRemark, fieldsDifference, onlyRewrapped } from './difference.ts';
import { FIELDS_GRAMMAR } from './parse-entry.ts';
import { readLog } from '../log/parse.ts';
import { omissionsIn } from './problems.ts';

/** Tinjau's own format, which every command writes. */
export const fields: Format = {
  ...ONE_FILE,
  name: message('records.format.fields'),
  // No setting loosens it.
  parse: (file, kind, cache) => readLog(FIELDS_GRAMMAR, file, { ...kind, settings: undefined }, cache),
  difference: fieldsDifference,
  isRewrapped: onlyRewrapped,
  droppedRemark,
  isRecast: (gone, added) => added.heading === gone.heading,
  display(entry) {
    if (entry.joined) return { fields: {}, typed: '', markdown: withoutHeading(entry) };
    const notes = entry.parts.flatMap(({ name, text }) => (name === 'note' ? text : []));
    return { fields: entry, typed: '', markdown: notes.join('\n\n') };
  },
  prose: () => undefined,
  omissions: (fresh, _all, today) => fresh.flatMap((entry) => (entry.joined ? [] : [...omissionsIn(entry, today)])),
  refusal: () => undefined,
  withStatusOf: (entry, { status, supersededBy, text }) =>
    status ? withStatus(entry, { status, supersededBy }) : text,
};
