import { posix } from 'node:path';
import { message } from '../../messages/message.ts';
import type { Advice, Display } from '../format.ts';
import { displayName, isActive, logOf, placeOf, withoutHeading, type Entry } from '../../logs/entry.ts';
import type { Problem } from '../../files/problem.ts';
import { shorten } from '../../text/strings.ts';
import { recordOf } from './record.ts';
import { frontMatterLength } from '../../text/front-matter.ts';

export const RECORD_ADVICE: Advice = {
  edited: ({ id }) => message('decision.editedRecord.hint', { id }),
  deleted: (name) => message('decision.deletedRecord', { name }),
  putBack: ({ id }) => message('decision.deletedRecord.hint', { id }),
  doubled: (id, mayBeCopy) => message('decision.doubledRecord.hint', { number: id.split('-').at(-1) ?? '', mayBeCopy }),
  successor: () => message('decision.recordSuccessor.hint'),
  endByHand: message('issue.noId'),
};

export function displayRecord(entry: Entry): Display {
  const rest = withoutHeading(entry);
  if (recordOf(entry).markup !== 'markdown') return { fields: {}, typed: rest.trim(), markdown: '' };
  const lines = rest.split('\n');
  const length = frontMatterLength(lines);
  return {
    fields: {},
    typed: lines.slice(0, length).slice(1, -1).join('\n'),
    markdown: lines.slice(length).join('\n'),
  };
}

/** Records mostly cite each other by a link to the file, or as "ADR 4". */
export function isLinkedFrom(entry: Entry, { folder, text }: Entry): boolean {
  const byNumber = new RegExp(`\\badr[ #]+0*${Number(recordOf(entry).digits)}\\b`, 'i');
  return folder === entry.folder && (text.includes(posix.basename(entry.path)) || byNumber.test(text));
}

/** A team that gives no record a review month is not asked for one. */
export function withoutReview(fresh: Entry[], all: Entry[]): Problem[] {
  const reviewed = new Set(all.filter(({ review }) => review).map(logOf));
  return fresh.flatMap((entry) => {
    const [name, stated] = [displayName(entry), shorten(recordOf(entry).statedReview)];
    if (!isActive(entry) || entry.review !== null || (!stated && !reviewed.has(logOf(entry)))) return [];
    return {
      ...placeOf(entry),
      message: stated ? message('decision.unreadableReview', { name, stated }) : message('decision.noReview', { name }),
      hint: message('decision.recordReview.hint'),
      advisory: true,
    };
  });
}
