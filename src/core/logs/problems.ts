import type { Scan } from '../markdown/scan.ts';
import { message, type Message } from '../messages/message.ts';
import { shorten } from '../text/strings.ts';

/** A fault of form. It is the same wherever the entry stands, and whatever its name. */
export interface Defect {
  kind: 'joined' | 'conflict' | 'openFence' | 'openHtml' | 'noDate' | 'twice' | 'missing' | 'unreadable' | 'unread';
  /** The field at fault and its value, where there is one. */
  field?: string;
  value?: string;
  fix: Message;
  offset: number;
}

/** The fault as a sentence about the entry with this name, or else about the log, and how to mend it. */
export const describeDefect = (
  { kind, field = '', value = '', fix }: Defect,
  name: string | Message = message('logs.theLog'),
): { message: Message; hint: Message; advisory?: true } => ({
  message: message(`logs.${kind}`, { name, field, value }),
  hint: fix,
  // It may be no entry at all.
  ...(kind === 'unread' && { advisory: true }),
});

/** The faults that an earlier version did not have. */
export const newDefects = (now: Defect[], earlier: Defect[] = []): Defect[] =>
  now.filter((a) => !earlier.some((b) => a.kind === b.kind && a.field === b.field && a.value === b.value));

export const JOINED: Defect = { kind: 'joined', fix: message('logs.joined.hint'), offset: 0 };

const CONFLICT_MARKER = /^(?:<{7}|>{7}|\|{7})(?: |$)/;

/** What looks like an entry from this line on, but is not read as one. */
export const unreadEntry = (format: 'fields' | 'free', line: string, offset: number): Defect => ({
  kind: 'unread',
  value: shorten(line.replace(/^\s*#+/, '')),
  fix: message(`logs.unread.${format}.hint`),
  offset,
});

/** Conflict markers and a block left open, between two line indexes. */
export function markerProblems({ lines, kinds, unclosed }: Scan, start: number, end: number): Defect[] {
  const problems: Defect[] = [];
  for (let index = start; index < end && problems.length === 0; index += 1) {
    if (kinds[index] === 'text' && CONFLICT_MARKER.test(lines[index] ?? ''))
      problems.push({ kind: 'conflict', fix: message('logs.conflict.hint'), offset: index - start });
  }
  if (unclosed && unclosed.index >= start && unclosed.index < end) {
    const kind = unclosed.kind === 'fence' ? 'openFence' : 'openHtml';
    problems.push({ kind, fix: message('logs.open.hint'), offset: unclosed.index - start });
  }
  return problems;
}
