import { monthOf } from '../../core/text/dates.ts';
import type { Entry } from '../../core/logs/entry.ts';
import { isPlaceholder } from '../../core/logs/vague.ts';
import { fieldAsWritten, fieldMarkdown } from '../../core/decisions/write/format-entry.ts';
import { WORDING } from '../../core/logs/wording.ts';
import { UserError } from '../../core/messages/errors.ts';
import { message } from '../../core/messages/message.ts';
import { refuseSecrets } from '../secrets.ts';
import { liveLogOf } from '../../core/logs/archives.ts';
import { append, type WriteContext } from './append.ts';
import { requireCondition, requireMonth, requireWords } from './arguments.ts';
import type { Draft, Drafted } from './draft.ts';
import { describeLog } from './target-log.ts';

export interface Keep {
  review: string;
  /** What was seen. */
  because: string;
  expect?: string;
  cancelIf?: string;
}

/** An entry's fields are frozen, so it is kept by a successor that has them again, or new ones. */
export async function keep(draft: Draft, entry: Entry, request: Keep, context: WriteContext): Promise<Drafted> {
  const [{ today }, { because, expect, cancelIf }, id] = [context, request, entry.id ?? ''];
  const review = requireMonth(request.review, today);
  if (review < monthOf(today))
    throw new UserError(message('writing.monthOver', { month: review }), message('writing.monthOver.fix'), 'review');
  requireWords(because, 'because');
  if (expect === undefined && entry.expect === null)
    throw new UserError(message('writing.noExpect', { id }), message('writing.noExpect.fix', { id }), 'expect');
  if (cancelIf === undefined && isPlaceholder(entry.cancelIf ?? ''))
    throw new UserError(message('writing.noCancelIf', { id }), message('writing.noCancelIf.fix', { id }), 'cancelIf');
  await refuseSecrets({ because, expect, cancelIf }, draft.repo);

  const log = describeLog(draft, liveLogOf(entry.path));
  const wording = WORDING[log.style.language];
  const seen = fieldMarkdown(`${wording.kept(id, today)} ${because.trim()}`);
  const fields = {
    date: today,
    kind: entry.kind ?? wording.kind,
    title: entry.title,
    review,
    paths: entry.paths ?? [],
    why: [fieldAsWritten(entry, 'why'), seen].filter(Boolean).join('\n'),
    expect: expect === undefined ? fieldAsWritten(entry, 'expect') : fieldMarkdown(requireWords(expect, 'expect')),
    cancelIf: cancelIf === undefined ? fieldAsWritten(entry, 'cancelIf') : fieldMarkdown(requireCondition(cancelIf)),
  };
  return append(draft, { log, fields, supersedes: entry, seen: because.trim() }, context);
}
