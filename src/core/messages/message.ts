import type * as en from './en/index.ts';

/** A language's lines, by area. English gives each message its id and the types of its values, and all others follow. */
export type Areas = typeof en;

/** The type that has all the keys of each type in a union. */
type Joined<Union> = (Union extends unknown ? (one: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

export type Catalogue = Joined<Areas[keyof Areas]>;
export type MessageId = keyof Catalogue;

type Value = string | number | boolean | null | undefined | Message | readonly Value[];

/** A sentence for people. It is data until a reporter prints it, in the reader's language. */
export interface Message {
  id: MessageId;
  values?: Record<string, Value>;
}

/** Where a line takes text, it also takes another message. */
type Given<Wanted> = Wanted extends readonly (infer Item)[]
  ? readonly Given<Item>[]
  : string extends Wanted
    ? Wanted | Message
    : Wanted;

export type ValuesOf<Id extends MessageId> = Catalogue[Id] extends (values: infer Values) => string
  ? [values: { [Name in keyof Values]: Given<Values[Name]> }]
  : [];

export const message = <Id extends MessageId>(id: Id, ...[values]: ValuesOf<Id>): Message =>
  values ? { id, values } : { id };

export const verbatim = (text: string): Message => message('common.verbatim', { text });

/** Several sentences as one message. Absent ones are left out. */
export const sentences = (...all: (Message | false | undefined)[]): Message =>
  message('common.sentences', { sentences: all.flatMap((one) => one || []) });

/** The same, each on a line of its own. */
export const lines = (...all: (Message | false | undefined)[]): Message =>
  message('common.lines', { lines: all.flatMap((one) => one || []) });

/** The values with every text and every message in them replaced. */
export function mapValues(
  values: Message['values'] = {},
  map: { text: (text: string) => string; message: (inner: Message) => Value },
): Record<string, Value> {
  const mapped = (value: Value): Value => {
    if (typeof value === 'string') return map.text(value);
    if (typeof value !== 'object' || value === null) return value;
    return 'id' in value ? map.message(value) : value.map(mapped);
  };
  const all: Record<string, Value> = {};
  for (const name in values) all[name] = mapped(values[name]);
  return all;
}
