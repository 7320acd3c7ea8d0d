import { recordName } from './names.ts';

/** The target of an inline link or a link definition, where it is a Markdown file of this repository. */
const LOCAL_TARGET = /(?<=\]\(<?|\]: ?<?)[^\s()<>:[\]]{1,500}?\.md(?![\w.])/gi;
const MENTION = /\badr[-\s#]{0,2}(\d{1,14})\b/i;
const BARE_NUMBER = /\bby\W{1,6}(\d{1,14})(?![\d-])/i;

export const linkedRecords = (text: string): string[] =>
  (text.match(LOCAL_TARGET) ?? []).filter((target) => recordName(target));

export const namesRecord = (text: string): boolean => linkedRecords(text).length > 0 || MENTION.test(text);

/** The record that a status names, as the file name that it has or would have. */
export function successorIn(status: string): string | null {
  const digits = (MENTION.exec(status) ?? BARE_NUMBER.exec(status))?.[1];
  const slug = /\b\d{8}-[\w-]{1,200}/.exec(status)?.[0];
  const name = slug ?? digits;
  return linkedRecords(status)[0] ?? (name ? `${name}.md` : null);
}

/** A record may be renamed, so a link to it counts by its number alone. */
export const linksByNumber = (text: string): string =>
  text.replace(LOCAL_TARGET, (target) => {
    const name = recordName(target);
    return name ? `${name.digits}-….md` : target;
  });
