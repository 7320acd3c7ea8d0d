import { message, type Message } from '../../messages/message.ts';
import type { Language } from '../../text/language.ts';

/** The ways to say one thing, with `|` between them. The first is the one that is printed. */
export type Words = Record<Language, string>;

export const wordIn = (words: Words, language: Language): string => words[language].split('|', 1).join('');

/** The word in the language of whoever reads the message. */
export const spoken = (words: Words): Message =>
  message('condition.word', { en: wordIn(words, 'en'), id: wordIn(words, 'id') });

export const sign = (signs: string): Words => ({ en: signs, id: signs });

export const JOINS = {
  and: { words: { en: 'and', id: 'dan' } },
  or: { words: { en: 'or', id: 'atau' } },
};

export const WORDS = {
  open: sign('('),
  close: sign(')'),
  comma: sign(','),
  times: { en: 'times|x', id: 'kali' },
  shareOf: { en: 'of', id: 'dari' },
  byAmount: { en: 'by', id: 'sebesar' },
  than: { en: 'from', id: 'dari|dibanding' },
  for: { en: 'for', id: 'selama' },
  inARow: { en: 'in a row', id: 'berturut-turut|berturut turut|berturut' },
  consecutive: sign('consecutive'),
  /** It follows the count in Indonesian, and comes before it in English. */
  last: sign('terakhir'),
  in: { en: 'in', id: 'dalam' },
  containing: { en: 'containing', id: 'yang mengandung|mengandung' },
  outOf: { en: 'of|of the last|out of', id: 'dari' },
  periods: { en: 'periods|period', id: 'periode' },
  from: { en: 'from', id: 'mulai' },
  by: { en: 'by', id: 'paling lambat' },
  on: { en: 'on', id: 'pada' },
  except: { en: 'except', id: 'kecuali' },
} satisfies Record<string, Words>;
