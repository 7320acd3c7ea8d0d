import { displayName, partOffset, placeOf, type Entry, type EntryContent } from '../../logs/entry.ts';
import type { Defect } from '../../logs/problems.ts';
import { fieldWord, languageOfFields, statusWord, type FieldName } from '../../logs/vocabulary.ts';
import { message } from '../../messages/message.ts';
import { shorten } from '../../text/strings.ts';
import type { Problem } from '../../files/problem.ts';
import { addDays, monthOf } from '../../text/calendar.ts';
import { renameHint } from '../../logs/field-hints.ts';

export function fieldProblems(entry: EntryContent): Defect[] {
  const problems: Defect[] = [];
  if (!entry.date) problems.push({ kind: 'noDate', fix: message('logs.noDate.hint'), offset: 0 });
  const seen: FieldName[] = [];
  for (const { name, offset } of entry.parts) {
    if (name === 'heading' || name === 'note') continue;
    if (seen.includes(name)) {
      const field = fieldWord(name, languageOfFields(entry.parts));
      problems.push({ kind: 'twice', field, fix: message('logs.twice.hint', { field }), offset });
    } else {
      seen.push(name);
    }
  }
  for (const name of ['id', 'why', 'review', 'status'] as const) {
    if (entry[name] !== null) continue;
    const part = entry.parts.findLast((candidate) => candidate.name === name);
    const value = shorten(part?.text ?? '', 200);
    if (!value && name === 'review') continue;
    const language = languageOfFields(entry.parts);
    const field = part?.word ?? fieldWord(name, language);
    const words = (['active', 'done', 'cancelled', 'superseded'] as const).map((one) => statusWord(one, language));
    const fix = (part ? undefined : renameHint(entry, name)) ?? message(`logs.example.${name}`, { field, words });
    problems.push({ kind: value ? 'unreadable' : 'missing', field, value, fix, offset: part?.offset ?? 0 });
  }
  return problems;
}

export function* omissionsIn(entry: Entry, today: string): Generator<Problem> {
  const { date, expect, review, parts } = entry;
  const [name, atHeading] = [displayName(entry), placeOf(entry, 0)];
  const field = (which: FieldName) => ({ field: fieldWord(which, languageOfFields(parts)) });
  if (expect === null)
    yield {
      ...atHeading,
      message: message('decision.noExpectation', { name }),
      hint: renameHint(entry, 'expect') ?? message('decision.noExpectation.hint', field('expect')),
    };
  if (review === null && !parts.some((part) => part.name === 'review' && part.text.trim()))
    yield {
      ...atHeading,
      message: message('decision.noReview', { name }),
      hint: renameHint(entry, 'review') ?? message('decision.noReview.hint', field('review')),
    };
  if (review && date && review < monthOf(date))
    yield {
      ...placeOf(entry, partOffset(entry, 'review')),
      message: message('decision.reviewTooEarly', { name, review }),
      hint: message('decision.reviewTooEarly.hint'),
    };
  // It is already tomorrow east of UTC.
  if (date && date > addDays(today, 1))
    yield {
      ...atHeading,
      message: message('decision.futureDate', { name, date }),
      hint: message('decision.futureDate.hint'),
    };
}
