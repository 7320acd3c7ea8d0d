import type { Entry, EntryContent } from '../../logs/entry.ts';
import { scanMarkdown } from '../../markdown/scan.ts';
import { sameWords } from '../../markdown/words.ts';

// Closing words with no heading cannot be told from the last entry's own. So they are frozen as its own are, but they
// may stay at the foot of the log while entries are added above them.

const ASIDE = /^(?:([*_])[^*_][^]*\1|<!--[^]*-->|<(sub|small)>[^]*<\/\2>)$/;

/** An entry's last lines, if they could close the log: all below its last rule, or a last paragraph in italics. */
export function closingLines({ text, parts }: EntryContent): string[] {
  const { lines, kinds } = scanMarkdown(text);
  const lastField = parts.findLast(({ name }) => name !== 'note')?.offset ?? 0;
  const floor = Math.max(lastField, kinds.lastIndexOf('heading'), kinds.indexOf('text'));
  const rule = kinds.lastIndexOf('rule');
  if (rule > floor) return lines.slice(rule);
  const start = kinds.lastIndexOf('blank') + 1;
  return start > floor && ASIDE.test(lines.slice(start).join('\n').trim()) ? lines.slice(start) : [];
}

/** The entry without its last lines, if those are the footer that its log has in both versions. */
export function withoutFooter(entry: Entry, other: Entry): Entry {
  const closing = other.footer ? closingLines(entry) : [];
  if (closing.length === 0 || !sameWords(closing.join('\n'), other.footer ?? '')) return entry;
  const lines = entry.text.split('\n').slice(0, -closing.length);
  const parts = entry.parts
    .filter(({ offset }) => offset < lines.length)
    .map((part) => ({ ...part, text: part.text.split('\n', lines.length - part.offset).join('\n') }));
  return { ...entry, text: lines.join('\n'), parts };
}
