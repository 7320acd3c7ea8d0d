import type { Scan } from '../../../core/markdown/scan.ts';

// Which lines of a free text are the decision itself, by the headings and labels that they stand under.

const DECIDING =
  /\b(?:context|background|problem|motivation|goal|summary|decision|decided|propos|solution|rationale|reason|why|what|option|alternative|pros|trade|consequence|expect|outcome|result|konteks|latar|masalah|tujuan|ringkasan|keputusan|alasan|opsi|pilihan|alternatif|konsekuensi|ekspektasi|hasil)/i;
/** People, remarks and files. These are left out wherever they stand. */
const INTERNAL =
  /\b(?:authors?|by$|^who$|reviews|approvals?|deciders?|makers?|owners?|reviewers?|approvers?|attendees|participants|stakeholders|consulted|informed|contacts?|notes?|comments?|internal|private|todo|paths?|files?|penulis|oleh|pemutus|pic|penanggung|peserta|catatan|komentar|pribadi|berkas)\b/i;
/** A longer label or heading is a sentence, in which such a word means nothing. */
const MOST_WORDS = 3;

const LABEL = /^[\s>|*_+-]{0,12}(\p{L}[\p{L} ()/-]{0,30}?)[*_]{0,2} ?[:：][*_]{0,2}(?:\s|$)/u;
const LATER_LABEL = /\s[·•|—]\s+[*_]{0,2}(\p{L}[\p{L} -]{0,30}?)[*_]{0,2}:[*_]{0,2}\s[^·•|]*/gu;

const isInternal = (name: string) => name.split(' ', MOST_WORDS + 1).length <= MOST_WORDS && INTERNAL.test(name);
const isDeciding = (name: string) => DECIDING.test(name) && !isInternal(name);

const FENCE = /^\s*(?:```|~~~)/;
const ITEM = /^\s*[-*+] /;

/** A labelled line and those that continue it stay if `stays` says so of the label. */
function byLabel(lines: string[], stays: (label: string | undefined) => boolean): string[] {
  let open: { label: string; isItem: boolean; awaitsValue: boolean } | undefined;
  let isCode = false;
  return lines.flatMap((line) => {
    if (FENCE.test(line)) isCode = !isCode;
    if (isCode || FENCE.test(line)) return stays(open?.label) ? line : [];
    const isBlank = line.trim() === '';
    if (!open?.awaitsValue && (isBlank || (open?.isItem && /^[-*+] /.test(line)))) open = undefined;
    if (isBlank) return line;
    const [found, label] = LABEL.exec(line) ?? [];
    if (label) open = { label, isItem: ITEM.test(line), awaitsValue: found?.trim() === line.trim() };
    else if (open) open.awaitsValue = false;
    return stays(open?.label) ? line.replace(LATER_LABEL, (all, later: string) => (isInternal(later) ? '' : all)) : [];
  });
}

/** A text without its lines such as `Author: …` and `Note: …`. */
export const withoutAsides = (text: string): string =>
  byLabel(text.split('\n'), (label = '') => !isInternal(label)).join('\n');

/**
 * The sections of an entry that give its context, choice and consequences, as Markdown. `titleLine` is its heading's.
 * A record opens with facts about itself, and a log's entry with its decision: `opensWithProse` says which.
 */
export function decidingSections(scan: Scan, titleLine: number, opensWithProse: boolean): string {
  const { lines, kinds, headings } = scan;
  const sections = headings.filter(({ index }) => index > titleLine);
  const linesIn = (from: number, to = lines.length) =>
    lines.slice(from, to).map((line, n) => (['text', 'fence'].includes(kinds[from + n] ?? '') ? line : ''));

  const hasTitle = headings.some(({ index }) => index === titleLine);
  const opening = linesIn(hasTitle ? titleLine + 1 : 0, sections[0]?.index).filter((line) => !/^\s*\|/.test(line));
  const isProse = opensWithProse || sections.length === 0;
  const chosen = [byLabel(opening, (label) => (label ? isDeciding(label) : isProse)).join('\n')];

  let above: { level: number; name: string }[] = [];
  sections.forEach(({ index, level, text: name }, n) => {
    above = [...above.filter((one) => one.level < level), { level, name }];
    if (above.some((one) => isInternal(one.name)) || !above.some((one) => isDeciding(one.name))) return;
    chosen.push(`${'#'.repeat(level)} ${name}`, withoutAsides(linesIn(index + 1, sections[n + 1]?.index).join('\n')));
  });
  return chosen.join('\n\n').trim();
}
