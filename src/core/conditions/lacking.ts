import type { Message } from '../messages/message.ts';
import { isKnown } from './evaluate/values.ts';
import type { Facts } from './sources/index.ts';
import { figuresOf, mapOperands, mapSides, mapTests, type Condition, type Expression } from './tree.ts';

/** That the files are there and that none has one of the columns, with the nearest name. */
export function lackingColumn({ logic }: Condition, facts: Facts): Message | undefined {
  // A bare name may be a row that is yet to come.
  const asRows = (side: Expression) => mapOperands(side, (one) => (one.kind === 'rowOrColumn' ? one.row : one));
  return figuresOf(mapTests(logic, (test) => mapSides(test, asRows)))
    .map((figure) => facts(figure)('', null))
    .flatMap((measure) => (measure.lacks ? measure.at(null).value : []))
    .flatMap((value) => (isKnown(value) ? [] : value.reason()))
    .find(({ id }) => id === 'export.no.column');
}
