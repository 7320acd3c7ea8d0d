/** What a subject starts with, where that is no command. The last three are Indonesian: meN-, di- and pe-an. */
export type WordForm =
  'past' | 'ing' | 'thirdPerson' | 'thirdPersonOrPlural' | 'statement' | 'nounPhrase' | 'active' | 'passive' | 'noun';

export interface NonCommand {
  /** The word as it was typed. */
  word: string;
  form: WordForm;
  /** The imperative to use instead, where it is known. */
  command?: string;
}
