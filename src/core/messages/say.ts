import type { Language } from '../text/language.ts';
import * as en from './en/index.ts';
import { mapValues, type Areas, type Catalogue, type Message, type MessageId, type ValuesOf } from './message.ts';

/** Turns a message into a sentence of one language. */
export interface Say {
  <Id extends MessageId>(id: Id, ...values: ValuesOf<Id>): string;
  (message: Message): string;
  language: Language;
}

function speaker(language: Language, areas: Areas): Say {
  // V8 builds an object with so many keys several times sooner if it has no prototype.
  const catalogue = Object.assign(Object.create(null) as object, ...Object.values(areas)) as Catalogue;
  const say = (what: MessageId | Message, given?: Message['values']): string => {
    const { id, values } = typeof what === 'string' ? { id: what, values: given } : what;
    const line = catalogue[id] as string | ((values: object) => string);
    return typeof line === 'string' ? line : line(mapValues(values, { text: String, message: say }));
  };
  return Object.assign(say, { language });
}

export const english = speaker('en', en);

/** A catalogue loads only for those who read it. */
const CATALOGUES: Record<Language, () => Promise<Areas>> = {
  en: () => Promise.resolve(en),
  id: () => import('./id/index.ts'),
};

export const sayIn = async (language: Language): Promise<Say> => speaker(language, await CATALOGUES[language]());
