import { wordsOf } from '../../text/strings.ts';
import { readStem } from './names.ts';
import { posix } from 'node:path';

// Links from one record to another, in any markup.

/** Not `\b`, since an underscore may close the italics that Prettier writes. */
const ENDS = String.raw`(?![a-z\d]|_+[a-z\d])`;
const TEXT = String.raw`(?:[^[\]]|\[[^[\]]{0,100}\]){0,500}`;
/** Each form of link, with its `text` and its `target`. One by reference has its label for a target. */
const LINKS = [
  String.raw`\[\[(?<target>[^[\]|]{1,300})(?:\|(?<text>[^[\]]{1,300}))?\]\]`,
  String.raw`\[(?<text>${TEXT})\]\(\s*(?:<(?<spaced>[^<>]{1,500})>|(?<target>[^\s()<>]{1,500}))\s*\)`,
  String.raw`\[(?<text>[^[\]"']{1,300})\](?:\[(?<label>[^[\]]{0,300})\])?(?![(:])`,
  String.raw`(?::\w{1,20}:)?\x60(?:(?<text>[^\x60<>]{1,300})<(?<target>[^\x60<>]{1,500})>|(?<label>[^\x60<>]{1,300}))\x60_{0,2}`,
  String.raw`(?:xref:|link:|(?=https?:))(?<target>[^\s[\]]{1,500})\[(?<text>[^[\]]{0,300})\]`,
  String.raw`<<(?<target>[^\s<>,]{1,500})(?:,(?<text>[^<>]{0,300}))?>>`,
  String.raw`<?(?<target>https?://[^\s<>|]{0,500}[a-z\d/])>?`,
  String.raw`(?<target>(?:[\w.-]{1,100}/){0,9}[\w-]{1,200}\.(?:md|rst|adoc)${ENDS}|\d{3,8}-[a-z][\w-]{0,200})`,
].map((source) => new RegExp(source, 'iy'));

const MARKDOWN_LINK = new RegExp(String.raw`\[(${TEXT})\]\(([^\s()]{1,500})\)`, 'g');

const MENTION_FORM = String.raw`(?:[a-z][a-z\d]{0,9}-){0,2}(?:adr(?:-[a-z]{1,20}(?=-))?[-_\s#]{0,2}|decision-)(\d{1,14})${ENDS}`;
const MENTION = new RegExp(String.raw`(?<![a-z\d])${MENTION_FORM}`, 'i');
const MENTION_HERE = new RegExp(MENTION_FORM, 'iy');
const BARE_NUMBER = /\b(?:by|oleh)\W{1,6}(\d{1,14})(?![\d-])/i;

/** A path that ends in a document's name, wherever a markup puts a link's target. */
export const LINK_TARGET =
  /(?<=\]\(|\]: ?|xref:|link:|<<|include:: ?|\.\. _[^:\n]{1,200}: |href=")[^\s()<>[\],#"]{1,500}|(?<=\]\(<|\]: ?<|:doc:`|\[\[| <)[^\n<>[\]`|#]{1,500}(?=[>`\]|#])/g;

/** Also a file's name that is the words of a link, or stands as code. The first test only spares most places the others. */
const TARGET_OR_NAME = new RegExp(
  String.raw`(?<=[(:<"[\x60]|: )(?:${LINK_TARGET.source}|(?<=[[\x60])[\w./-]{1,300}\.(?:md|rst|adoc)(?=[\]\x60])|(?<=\[)\d{3,8}-[\w-]{1,200}(?=\]\())`,
  'g',
);

/** The record that a link's target leads to. Outside a folder of records, `01-intro.md` is just a page. */
function recordAt(target: string): { digits: string; slug: string } | null {
  const path = target
    .replace(/[#?].*/, '')
    .replaceAll('%20', ' ')
    .replace(/\/(?:(?:readme|index)\.\w+)?$/i, '');
  const [, stem = '', extension] = /^(.*?)(?:\.([a-z]{2,8}))?$/is.exec(posix.basename(path)) ?? [];
  const name = /^(?:md|mdx|markdown|rst|adoc|asciidoc|html)?$/i.test(extension ?? '') ? readStem(stem) : null;
  if (!name || (!extension && !name.slug && !/adr/i.test(stem))) return null;
  const isNear = /^(?:\.\.?\/)*[^/]*$/.test(path) || /adr|decision|keputusan/i.test(path);
  return isNear || (!name.date && /^0\d\d/.test(name.digits) && !path.includes('://')) ? name : null;
}

/** The link or the mention, such as "ADR-9", that starts at an offset. */
export function linkAt(text: string, at: number): { end: number; namesRecord: boolean } | null {
  for (const form of LINKS) {
    form.lastIndex = at;
    const groups = form.exec(text)?.groups;
    if (!groups) continue;
    const [words, target] = [groups.text ?? '', groups.target ?? groups.spaced];
    const record = recordAt(target ?? groups.label ?? '');
    const label = words || (groups.label ?? '');
    // Where the target is unknown, the words must start with the record's number. Where it is no record, be just that.
    const mention = MENTION.exec(label);
    const isNumbered = target ? mention?.[0] === label : mention?.index === 0 || /^\d{1,4}\\?\.\s/.test(label);
    const namesRecord = record ? isAbout(words, record) : isNumbered;
    return { end: form.lastIndex, namesRecord };
  }
  MENTION_HERE.lastIndex = at;
  return MENTION_HERE.test(text) ? { end: MENTION_HERE.lastIndex, namesRecord: true } : null;
}

/** A link's words name the record by its number or its title. Any others could say anything. */
function isAbout(text: string, { digits, slug }: { digits: string; slug: string }): boolean {
  const [words, title] = [wordsOf(text), wordsOf(slug)];
  if (words.slice(0, 4).some((word) => Number(word.replace(/^adr/, '')) === Number(digits))) return true;
  return words.filter((word) => title.includes(word)).length * 2 >= words.length;
}

export const leadsToRecord = (target: string): boolean => recordAt(target) !== null;

/** The record that a status names, as the file name that it has or would have. */
export function successorIn(status: string): string | null {
  const target = status
    .match(LINK_TARGET)
    ?.find(leadsToRecord)
    ?.replace(/[#?].*/, '');
  if (target && !target.includes('://')) {
    const path = target.replaceAll('%20', ' ').replace(/\/$|\.html$/, '');
    return /\.(?:md|mdx|markdown|rst|adoc|asciidoc)$/i.test(path) ? path : `${path}.md`;
  }
  const name = /\b\d{8}-[\w-]{1,200}/.exec(status)?.[0] ?? (MENTION.exec(status) ?? BARE_NUMBER.exec(status))?.[1];
  return name ? `${name}.md` : null;
}

/**
 * A record may be renamed, so in both texts each link to it gets the target that the later one first gives it. A link
 * that leaves a record which `recordFile` still finds follows no rename.
 */
export function withSameTargets(
  before: string,
  after: string,
  recordFile: (target: string) => string | undefined,
): [string, string] {
  const targets = new Map<string, string>();
  const align = (text: string) =>
    text.replace(TARGET_OR_NAME, (target) => {
      const record = recordAt(target);
      if (!record) return target;
      const key = `${/^\w+:\/\/.*\//.exec(target)?.[0] ?? ''} ${Number(record.digits)}`;
      const first = targets.get(key) ?? target;
      targets.set(key, first);
      const own = recordFile(target);
      return own && own !== recordFile(first) ? target : first;
    });
  const later = align(after);
  return [align(before), later];
}

/** The words of each link in Markdown that says more than the title of the record that it names. */
export function wordyLinks(text: string, titlesOf: (number: number) => string[]): string[] {
  return [...text.matchAll(MARKDOWN_LINK)].flatMap(({ 1: words = '', 2: target = '' }) => {
    const record = target.includes('://') ? null : recordAt(target);
    const title = new Set(record ? wordsOf(titlesOf(Number(record.digits)).join(' ')) : []);
    const said = wordsOf(words).filter((word) => !/^(?:adr|md)$|\d/.test(word));
    const foreign = said.filter((word) => !title.has(word));
    return record && foreign.length > 2 && foreign.length * 2 > said.length ? words : [];
  });
}
