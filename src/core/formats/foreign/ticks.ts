import type { Scan } from '../../markdown/scan.ts';

/** The first test only spares most places the second. */
const BOX =
  /(?=[[☐⬜☑✅])(?<=^[\s>]*(?:[-*+]|\d{1,9}[.)])\s+|\|\s*|^[^:]{1,40}: (?=\S{1,3}$|\[ \]$))(?:\[[ xX]\]|[☐⬜☑✅]\uFE0F?)/g;
const EMPTY = /[ ☐⬜]/;
/** A tick among these picks one, and so decides. */
const CHOICES = /\b(?:options?|alternatives?|choices?|chosen|opsi|pilihan|alternatif)\b/i;

/** The earlier text with the ticks that the later one has added. Boxes are paired by their order. */
export function withTicksOf({ lines, kinds, headings }: Scan, after: string): string {
  const later = after.split('\n').flatMap((line) => line.match(BOX) ?? []);
  const headingAt = new Map(headings.map(({ index, text }) => [index, text]));
  let [heading, leadIn] = ['', ''];
  const ticked = lines.map((line, index) => {
    if (headingAt.has(index)) [heading, leadIn] = [line, ''];
    else if (/^(?![-*+] )\S/.test(line)) leadIn = /:[*_\s]*$|^\*\*/.test(line) ? line : '';
    return line.replace(BOX, (box) => {
      const now = later.shift() ?? box;
      return EMPTY.test(box) &&
        kinds[index] === 'text' &&
        !CHOICES.test(`${heading} ${leadIn} ${/^[^:]*: (?=.{1,3}$)/.exec(line)?.[0] ?? ''}`)
        ? now
        : box;
    });
  });
  return ticked.join('\n');
}
