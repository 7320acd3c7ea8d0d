import { groupBy } from '../text/collections.ts';
import type { Commit } from '../commits/commit.ts';
import type { Problem } from '../files/problem.ts';
import type { TextFile } from '../files/files.ts';
import { sharedEnds } from '../text/strings.ts';
import type { Secret } from './patterns.ts';
import { findSecretsWith, type StoredSecret } from './stored.ts';

/** A secret in new text, by its place and never its value. */
export type GainedSecret = Pick<Secret, 'kind'> & Pick<Problem, 'path' | 'line' | 'commit' | 'advisory'>;

/** A private key's lines are known only by the line that opens it, so a change is scanned with some text around it. */
const CONTEXT_CHARACTERS = 4000;

/** Where two texts differ, in whole lines of the first. */
function differing(text: string, other: string): { start: number; part: string } {
  const start = text.lastIndexOf('\n', sharedEnds(text, other).prefix - CONTEXT_CHARACTERS) + 1;
  return { start, part: text === other ? '' : text.slice(start) };
}

function secretsBeyond(files: TextFile[], others: TextFile[], stored: StoredSecret[]) {
  const twins = new Map(others.map(({ path, text }) => [path, text]));
  return files.flatMap(({ path, text }) => {
    const { start, part } = differing(text, twins.get(path) ?? '');
    let [line, counted] = [1, 0];
    return findSecretsWith(stored, part).map((secret) => {
      line += text.slice(counted, start + secret.start).split('\n').length - 1;
      counted = start + secret.start;
      return { path, line, kind: secret.kind, value: part.slice(secret.start, secret.end).replace(/\s+/g, '') };
    });
  });
}

/** The secrets that changed files gain. One that only moves, as to an archive, is not this change's doing. */
export function secretsGainedBy(before: TextFile[], after: TextFile[], stored: StoredSecret[] = []): GainedSecret[] {
  const found = secretsBeyond(after, before, stored);
  const old = groupBy(found.length > 0 ? secretsBeyond(before, after, stored) : [], ({ value }) => value);
  return found.filter(({ value }) => !old.get(value)?.pop()).map(({ path, line, kind }) => ({ path, line, kind }));
}

/** The first of each message that has any. */
export function secretsInMessages(commits: Commit[], stored: StoredSecret[] = []): GainedSecret[] {
  // Nearly always there is none, which one scan of them all shows.
  if (findSecretsWith(stored, commits.map(({ message }) => message).join('\n"\n')).length === 0) return [];
  return commits.flatMap(({ sha, message }) =>
    findSecretsWith(stored, message)
      .slice(0, 1)
      .map(({ kind }) => ({ kind, commit: sha || undefined })),
  );
}
