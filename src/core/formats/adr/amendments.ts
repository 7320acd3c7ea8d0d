import type { Hunk } from '../../markdown/changes.ts';
import { leavesWrapperOpen } from '../../markdown/wrappers.ts';
import { oneLine } from '../../text/strings.ts';
import type { Outline } from './outline.ts';
import { withoutTargets } from './references.ts';
import { firstDateIn } from '../foreign/status.ts';

// What `amendments: true` lets a team add to a decided record.

const MARKS = 'amendments?|amended|updates?|updated|addend(?:um|a)|am[ae]ndemen|pembaruan|diperbarui|adendum';
/** It opens or closes the label, or a part of it. In "How we update servers" it is just a word. */
const MARK = new RegExp(
  String.raw`(?:^|[^\p{L} ]) ?(?:${MARKS})(?!\p{L})|(?<!\p{L})(?:${MARKS}) ?(?:$|[^\p{L} ])`,
  'iu',
);
const BOLD_LABEL = /^[\s>*+-]{0,9}?(?:[^\p{L}\p{N}\p{P}\s]{1,3}\s|\d[\d-]{6,9}:? )?(\*\*|__|\*)(?=\S)(.{1,200}?)\1/u;
const HEADING = /^\s{0,3}(#{1,6})\s/;

/** The keys that decide a record's status and its review do not come in as an afterthought. */
export const mayBeAddedKey = (name: string): boolean =>
  !/^(?:status|review|revisit|cancel|tinjau|batal|watch|pantau)/.test(name);

/** Null unless a change removes nothing, and at most adds marked, dated blocks and leads links elsewhere. */
export function amendmentIn({ before, after, line }: Hunk, outline: Outline): { relinks: boolean } | null {
  if (before === '') return isAmendment(after, line, outline) ? { relinks: false } : null;
  const lines = after.split('\n');
  const old = oneLine(withoutTargets(before));
  let kept = 0;
  for (let length = -1; kept < lines.length && length < old.length; kept += 1)
    length = oneLine(withoutTargets(lines.slice(0, kept + 1).join('\n'))).length;
  const stays = lines.slice(0, kept).join('\n');
  const relinks = oneLine(stays) !== oneLine(before);
  // Where only the indentation differs, that is the change.
  if (oneLine(withoutTargets(stays)) !== old || (relinks ? /```|~~~/.test(before) : stays !== before)) return null;
  while (lines[kept] === '') kept += 1;
  return kept >= lines.length || isAmendment(lines.slice(kept).join('\n'), line + kept, outline) ? { relinks } : null;
}

/** A mark reaches as far as its heading does, and that of a bold label to the next heading. */
function isAmendment(added: string, line: number, { lines, sections }: Outline): boolean {
  if (leavesWrapperOpen(added)) return false;
  const blocks = added
    .replace(/^\s*(?:---+|\*\*\*+|___+)\s*\n/, '')
    .replace(/^(```|~~~)[^]*?^\1/gm, '')
    .replace(/^> ?\[!\w+\]\n/gm, '')
    .replace(/^(\S.*)\n(?:(=)=+|--+)$/gm, (_, text: string, top?: string) => `${top ? '#' : '##'} ${text}`)
    .trim()
    .split(/\n\s*\n|\n(?=#{1,6} )/);
  const above = sections.findLast(({ heading }) => heading.index < line)?.heading;
  const levelOf = (block = '') => HEADING.exec(block)?.[1]?.length ?? 7;
  // In a section of amendments, a date is mark enough.
  const collector = sections.findLast(
    ({ heading }) => heading.index < line && heading.level < Math.min(levelOf(blocks[0]), (above?.level ?? 0) + 1),
  )?.heading;
  const isCollected = (level: number) =>
    !!collector && level > collector.level && /^(?:amendments|updates|addenda)$/i.test(collector.text);
  let reach = Infinity;
  return blocks.every((block, n) => {
    const level = levelOf(block);
    if (level > reach || (level === 7 && reach === 7)) return true;
    // The first line as typed, since a status word and a date in it are free, and left out of the change.
    const typed = n === 0 && level === 7 ? `${lines[line] ?? ''}\n${block}` : block;
    const label = level < 7 ? block.split('\n', 1)[0] : (BOLD_LABEL.exec(typed) ?? BOLD_LABEL.exec(block))?.[2];
    const opening = `${oneLine(typed).slice(0, 200)} ${level < 7 ? (blocks[n + 1] ?? '').slice(0, 100) : ''}`;
    reach = level;
    return (MARK.test(label ?? '') || isCollected(level)) && firstDateIn(opening) !== undefined;
  });
}
