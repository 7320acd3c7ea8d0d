import { isUnreadable } from '../files/files.ts';
import { message, type Message } from '../messages/message.ts';
import { once } from '../text/remember.ts';
import { splitLines } from '../text/strings.ts';
import { textIn, type RepositoryFiles } from './repository.ts';

interface Question {
  of: 'files' | 'lines';
  containing: string | null;
  files: string;
}

export interface Tally {
  count: number;
  /** How many files add to it, and the first place that does. */
  files: number;
  first: { path: string; line: number | null } | null;
  /** Why a file that may add to it could not be read. */
  unread: Message | null;
  /** Set where no file matches. */
  deleted: Awaited<ReturnType<RepositoryFiles['lastDeleted']>> | null;
}

/** The last line needs no line end. */
function linesIn(text: string): string[] {
  const lines = splitLines(text);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/** Each file is read once, however many ask about it. One that is no text has no lines. */
export async function tally<Asked extends Question>(
  questions: Asked[],
  repository: RepositoryFiles,
): Promise<Map<Asked, Tally>> {
  const tallies = new Map<Asked, Tally>();
  const toRead = new Map<string, [Asked, Tally][]>();
  for (const question of questions) {
    const paths = await repository.matching(question.files);
    const deleted = paths.length === 0 ? await repository.lastDeleted(question.files) : null;
    const sum: Tally = { count: 0, files: 0, first: null, unread: null, deleted };
    tallies.set(question, sum);
    for (const path of paths) {
      if (question.of === 'files' && question.containing === null) add(sum, 1, path, null);
      else toRead.set(path, [...(toRead.get(path) ?? []), [question, sum]]);
    }
  }

  for await (const file of repository.read([...toRead.keys()])) {
    const { path } = file;
    const text = isUnreadable(file) ? '' : (textIn(file.bytes) ?? '');
    const lines = once(() => linesIn(text));
    for (const [{ of, containing }, sum] of toRead.get(path) ?? []) {
      if (isUnreadable(file) && file.problem.id !== 'file.isLink')
        sum.unread ??= message('facts.notCounted', { problem: file.problem });
      if (!text.includes(containing ?? '')) continue;
      const has = (line: string) => line.includes(containing ?? '');
      const count = of === 'lines' ? lines().filter(has).length : 1;
      if (count > 0) add(sum, count, path, containing && !sum.first ? lines().findIndex(has) + 1 : null);
    }
  }
  return tallies;
}

function add(sum: Tally, count: number, path: string, line: number | null): void {
  sum.count += count;
  sum.files += 1;
  sum.first ??= { path, line };
}
