import { monthOf } from '../../core/dates.ts';
import type { Entry } from '../../core/decisions/entry.ts';
import { liveLogOf } from '../../core/decisions/locations.ts';
import { isPlaceholder } from '../../core/decisions/vague.ts';
import type { FieldName } from '../../core/decisions/vocabulary.ts';
import { fieldMarkdown } from '../../core/decisions/write/format-entry.ts';
import { WORDING } from '../../core/decisions/write/wording.ts';
import { UserError } from '../../core/errors.ts';
import { refuseSecrets } from '../secrets.ts';
import { append } from './append.ts';
import { requireCondition, requireMonth, requireWords } from './arguments.ts';
import { idsOnBranches } from './branch-ids.ts';
import type { Draft, Plan } from './draft.ts';
import { describeLog } from './target-log.ts';

export interface Keep {
  review: string;
  /** What was seen. */
  because: string;
  expect?: string;
  cancelIf?: string;
}

/** The review month is frozen like the rest, so an entry is kept by a successor that carries its fields over. */
export async function keep(
  draft: Draft,
  entry: Entry,
  request: Keep,
  context: { today: string; ignoredBranch?: string },
): Promise<Plan> {
  const { today, ignoredBranch } = context;
  const id = entry.id ?? '';
  const review = requireMonth(request.review, today);
  if (review < monthOf(today))
    throw new UserError(`${review} is over already.`, 'Name a month to come, or +3m.', 'review');
  const because = requireWords(request.because, 'because', 'account of what was seen');
  if (request.expect === undefined && entry.expect === null) {
    throw new UserError(
      `${id} has no expectation to carry over.`,
      `Give one: \`tinjau keep ${id} --expect …\`.`,
      'expect',
    );
  }
  if (request.cancelIf === undefined && isPlaceholder(entry.cancelIf ?? '')) {
    throw new UserError(
      `${id} has no cancel condition to carry over.`,
      `Give one: \`tinjau keep ${id} --cancel-if …\`.`,
      'cancelIf',
    );
  }

  const log = describeLog(draft, liveLogOf(entry.path));
  const wording = WORDING[log.style.language];
  // As the old entry has it, so that its Markdown stays Markdown. A value that starts below its label stays there.
  const carried = (name: FieldName) => {
    const text = (entry.parts.findLast((part) => part.name === name)?.text ?? '').replace(/^[^\S\n]+/, '');
    // The blank line below a quote or table keeps the next line out of it.
    return text.trimEnd() + (text.trim().includes('\n') && text.endsWith('\n') ? '\n' : '');
  };
  const seen = fieldMarkdown(`${wording.kept(id, today)} ${because.trim()}`);
  const fields = {
    date: today,
    kind: entry.kind ?? wording.kind,
    title: entry.title,
    review,
    paths: entry.paths ?? [],
    why: [carried('why'), seen].filter(Boolean).join('\n'),
    expect:
      request.expect === undefined
        ? carried('expect')
        : fieldMarkdown(requireWords(request.expect, 'expect', 'expectation')),
    cancelIf: request.cancelIf === undefined ? carried('cancelIf') : fieldMarkdown(requireCondition(request.cancelIf)),
  };
  const { title, why, expect, cancelIf } = fields;
  await refuseSecrets({ because, title, why, expect, cancelIf }, draft.repo);
  return append(draft, {
    log,
    fields,
    supersedes: entry,
    taken: await idsOnBranches(draft.repo, draft.config, ignoredBranch),
  });
}
