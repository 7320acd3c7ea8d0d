import { resolve } from 'node:path';
import type { Passage } from '../../core/agents/edits.ts';
import type { HookCall } from '../../core/agents/index.ts';
import { sayIn } from '../../core/messages/say.ts';
import type { Language } from '../../core/text/language.ts';
import { codeFinder } from '../../core/ties/code-files.ts';
import { MOST_RELATED, related, type TieIndex } from '../../core/ties/rank.ts';
import { isSlight } from '../../core/ties/ties.ts';
import { renderTold } from '../../render/ties.ts';
import { readCode } from '../../repo/code-on-disk.ts';
import { firstTold, keptIndex } from '../../repo/hook-memory.ts';
import { nearestFolder, pathFromRoot } from '../../repo/nearest.ts';

// This runs after every edit, so it starts no git and parses no record: it works from what `keepForAgents` has kept.

export interface KeptTies extends TieIndex {
  language: Language;
  notCode: string[];
}

const MOST_PIECES = 200;

/**
 * The answer to an edit that has been made: the decisions tied to its files, of which the session has not been told.
 * Null for none. Where nothing is kept, `load` is asked, and with no `load` the answer is undefined.
 */
export async function tellAgent(
  { event, agent, cwd }: HookCall,
  load?: (root: string) => Promise<KeptTies>,
): Promise<object | null | undefined> {
  if (event.name !== 'edited') return null;
  const [first] = event.edit.passages;
  const root = first && nearestFolder(resolve(cwd, first.file), '.git');
  if (!root) return null;
  const kept = (keptIndex(root) as KeptTies | null) ?? (await load?.(root));
  if (!kept) return undefined;

  const passages = event.edit.passages.flatMap((passage) => {
    const path = pathFromRoot(root, resolve(cwd, passage.file));
    return path === null ? [] : { ...passage, path };
  });
  const isCode = codeFinder(kept.profiles, kept.notCode);
  const files = passages
    .filter((passage) => isCode(passage.path) && !isSlight(passage))
    .map((passage) => readCode(root, passage.path, markerOf(passage)));
  const best = related(kept, { paths: passages.map(({ path }) => path), files }).flatMap((one, n) => {
    const entry = kept.profiles[one.decision];
    return entry && n < MOST_RELATED ? { entry, because: one.because } : [];
  });
  const news = firstTold(root, event.session, best, ({ entry }) =>
    JSON.stringify([entry.path, entry.id ?? entry.title]),
  );
  return news.length > 0 ? agent.answers.edited(renderTold(news, await sayIn(kept.language))) : null;
}

/** Finds an edit's lines in the file. A piece of a line counts too, since that is all that many edits give. */
function markerOf({ lines }: Passage): (line: string) => '+' | ' ' {
  const side = (mark: string) => lines.flatMap((line) => (line.startsWith(mark) ? line.slice(1).trim() : []));
  const old = new Set(side('-'));
  const written = side('+').filter((text) => /\w{3}/.test(text) && !old.has(text));
  const [whole, pieces] = [new Set(written), written.length <= MOST_PIECES ? written : []];
  return (line) => (whole.has(line.trim()) || pieces.some((piece) => line.includes(piece)) ? '+' : ' ');
}
