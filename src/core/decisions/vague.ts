const GENERIC = new Set('if when needed necessary things change kalau jika perlu situasi berubah'.split(' '));

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether a cancel condition is made only of words that fit any decision. */
export function isVague(condition: string): boolean {
  const words = wordsOf(condition);
  return words.length > 0 && words.every((word) => GENERIC.has(word));
}

/** Whether a field's text only stands in for a value. */
export function isPlaceholder(text: string): boolean {
  return /^<[^<>]*>$/.test(text.trim()) || /^(n a|tbd|todo|none|never|tidak ada|)$/.test(wordsOf(text).join(' '));
}
