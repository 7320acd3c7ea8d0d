import { spellControls } from '../printable.ts';

/** Finished HTML. Anything else that is put into `markup` is text. */
export interface Markup {
  html: string;
}

export type Content = Markup | string | number | false | null | undefined | Content[];

/** HTML in which every value is escaped. A value in an attribute needs quotes around it. */
export function markup(template: TemplateStringsArray, ...values: Content[]): Markup {
  return { html: template.map((piece, n) => piece.replace(/\n +/g, '\n') + toHtml(values[n])).join('') };
}

function toHtml(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (Array.isArray(content)) return content.map(toHtml).join('');
  if (typeof content === 'object') return content.html;
  return spellControls(String(content)).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '');
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

export const joined = (items: Content[], separator: Content): Content[] =>
  items.flatMap((item, n) => (n > 0 ? [separator, item] : [item]));
