import { displayName, type Entry } from '../../core/logs/entry.ts';
import type { Say } from '../../core/messages/say.ts';
import { budgetOf } from '../budget.ts';
import { inert } from './inert.ts';

/** GitHub takes 65,536 characters in a comment or issue, and 1 MiB in a job summary. */
export const BODY_BYTES = 60_000;
export const SUMMARY_BYTES = 900_000;

/** The address of a line of a file, at one commit. */
export type Linker = (path: string, line?: number) => string;

export interface View {
  say: Say;
  link: Linker;
}

const encodeSegment = (segment: string) => encodeURIComponent(segment).replaceAll('(', '%28').replaceAll(')', '%29');

// Markdown files have line anchors only in their plain view.
export const linker =
  (webUrl: string, commit: string): Linker =>
  (path, line) =>
    `${webUrl}/blob/${commit}/${path.split('/').map(encodeSegment).join('/')}${line ? `?plain=1#L${line}` : ''}`;

export const fileLink = (link: Linker, path: string, line?: number): string =>
  `[${inert(line ? `${path}:${line}` : path, 300)}](${link(path, line)})`;

/** The entry's id as a link to it, and its title. */
export const entryLink = (link: Linker, entry: Entry): string =>
  `[${inert(displayName(entry), 200)}](${link(entry.path, entry.line)})${entry.id ? ` ${inert(entry.title, 200)}` : ''}`;

export const paragraphs = (...blocks: (string | false | null | undefined)[]): string =>
  blocks.filter(Boolean).join('\n\n');

/** A bullet, with bullets below it. */
export const bullet = (text: string, ...details: (string | false | null | undefined)[]): string =>
  [`- ${text}`, ...details.flatMap((detail) => (detail ? `  - ${detail}` : []))].join('\n');

/** The first items that fit in the bytes, one under the other, and a line that counts the rest. */
export function fitted<Item>(
  items: Item[],
  { say, bytes }: { say: Say; bytes: number },
  render: (item: Item) => string,
  count: (item: Item) => number = () => 1,
): string {
  const budget = budgetOf(bytes);
  const shown: string[] = [];
  for (const item of items) {
    const text = render(item);
    if (!budget.take(`${text}\n`)) break;
    shown.push(text);
  }
  const rest = items.slice(shown.length).reduce((sum, item) => sum + count(item), 0);
  return [...shown, ...(rest > 0 ? [bullet(say('comment.leftOut', { count: rest }))] : [])].join('\n');
}

export const section = (title: string, body: string): string => body && `#### ${title}\n\n${body}`;
