import { citedKeys } from '../../core/decisions/ids.ts';
import { splitGlobs } from '../../core/formats/fields/parse-entry.ts';
import { fieldMarkdown } from '../../core/decisions/write/format-entry.ts';
import { WORDING } from '../../core/decisions/write/wording.ts';
import { UserError } from '../../core/errors.ts';
import { oneLine } from '../../core/text.ts';
import type { Repo } from '../../repo/git.ts';
import { workTreeConfig } from '../config.ts';
import { refuseSecrets } from '../secrets.ts';
import { refuseRecord } from './adr.ts';
import { append } from './append.ts';
import { requireCondition, requireMonth, requireWords } from './arguments.ts';
import { idsOnBranches } from './branch-ids.ts';
import { change, type Outcome } from './draft.ts';
import { requireEntry } from './find.ts';
import { targetLog } from './target-log.ts';

export interface NewDecision {
  /** A path or a domain name. A log is started where there is none. */
  log: string;
  title: string;
  why: string;
  expect: string;
  /** A month, or `+3m`. */
  review: string;
  cancelIf: string;
  kind?: string;
  /** Globs, as a list or separated by commas. */
  paths?: string | string[];
  supersedes?: string;
}

export async function addDecision(repo: Repo, decision: NewDecision, { today }: { today: string }): Promise<Outcome> {
  const title = requireWords(decision.title, 'title', 'title');
  const why = requireWords(decision.why, 'why', 'reason');
  const expect = requireWords(decision.expect, 'expect', 'expectation');
  const review = requireMonth(decision.review, today);
  const cancelIf = requireCondition(decision.cancelIf);
  const kind = decision.kind?.trim() ? requireWords(decision.kind, 'kind', 'kind') : undefined;
  if (kind?.includes('|'))
    throw new UserError('The kind has a "|", which is where the title starts.', 'Leave it out.', 'kind');
  const paths = splitGlobs(oneLine([decision.paths ?? []].flat().join(','))) ?? [];
  await refuseSecrets({ log: decision.log, title, why, expect, cancelIf, kind, paths: paths.join(', ') }, repo);
  const taken = await idsOnBranches(repo, await workTreeConfig(repo));

  return change(repo, today, (draft) => {
    const log = targetLog(draft, decision.log);
    const wording = WORDING[log.style.language];
    const old = decision.supersedes === undefined ? undefined : requireEntry(draft.decisions, decision.supersedes);
    if (old) refuseRecord(old, 'add --supersedes');
    if (old?.supersededBy) {
      throw new UserError(
        `${old.id ?? ''} is superseded already, by ${old.supersededBy}.`,
        'Supersede that one instead.',
        'supersedes',
      );
    }
    const citation = old?.id && !citedKeys(`${title} ${why}`).has(old.key ?? '') ? `\n${wording.replaces(old.id)}` : '';
    const fields = {
      date: today,
      kind: kind ?? wording.kind,
      title,
      review,
      paths,
      why: fieldMarkdown(why.trim() + citation),
      expect: fieldMarkdown(expect),
      cancelIf: fieldMarkdown(cancelIf),
    };
    return append(draft, { log, fields, taken, supersedes: old });
  });
}
