export interface MoodFault {
  /** The word as it was typed. */
  word: string;
  /** Completes the sentence `"Fixed" is …`. */
  form: string;
  /** The imperative to use instead, where it is known. */
  command?: string;
}

/** Says why a subject is surely no command, or null where it is one or may be. */
export function moodFault(subject: string): MoodFault | null {
  const word = /^(?:\S+: )?(\p{L}+)/u.exec(subject)?.[1] ?? '';
  if (/^(?!embed|shed|shred).{2,}[^e]ed$/i.test(word)) return { word, form: 'past tense' };
  if (/^(?!bring|string).{3,}ing$/i.test(word)) return { word, form: 'an -ing form' };
  if (/^(adds|fixes|updates|removes)$/i.test(word)) return { word, form: 'third person' };
  if (/^(me[mn]|di)\w+(kan|i)$/i.test(word)) return { word, form: 'no command form' };
  return null;
}
