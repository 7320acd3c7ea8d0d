import { randomBytes } from 'node:crypto';
import { compareText } from '../core/collections.ts';
import { receiptKey } from '../core/decisions/change.ts';
import { hasEnded, logOf, idOrHeading, type Entry } from '../core/decisions/entry.ts';
import { domainOf } from '../core/decisions/locations.ts';
import { cycleStart } from '../core/review/cycles.ts';
import { formatReceipt, receiptKeysIn, RECEIPT_FOLDER, type Receipt } from '../core/review/receipts.ts';
import type { Journal } from '../render/briefing.ts';
import { renderReading } from '../render/reading.ts';
import type { Repo } from '../repo/git.ts';
import { writeText } from '../repo/write.ts';
import { listMemories } from './memory/recall.ts';
import { requireLogs } from './pick-logs.ts';
import type { Workspace } from './workspace.ts';
import { review } from './review.ts';
import { listTasks } from './tasks/list.ts';

const FINISHED_SHOWN = 10;

export interface ReadRequest {
  /** Paths or domain names. All logs, where empty. */
  logs: string[];
  /** The most bytes that the text may have. */
  budget?: number;
  today: string;
}

/** The active entries, open tasks and memories as text, with a receipt written for the entries that it has in full. */
export async function read(
  repo: Repo,
  { logs, budget, today }: ReadRequest,
): Promise<{ text: string; notes: string[] }> {
  const { workspace, states, evidence, notes } = await review(repo, today);
  const paths = new Set(logs.flatMap((name) => requireLogs(workspace, name)).map(({ path }) => path));
  const domains = new Set([...paths].map(domainOf));
  const isWanted = (entry: Entry) =>
    logs.length === 0 || (entry.archived ? domains.has(domainOf(entry.path)) : paths.has(logOf(entry)));
  const finished = workspace.decisions.entries.filter(
    (entry) => (entry.archived || hasEnded(entry)) && isWanted(entry),
  );
  const journal = readJournal(repo);

  const { text, shown } = renderReading(
    { active: states.filter(({ entry }) => isWanted(entry)), finished: lastFinished(finished), journal },
    budget,
  );
  writeReceipt(workspace, evidence.receipts, shown, today);
  return { text, notes: [...notes, ...journal.notes] };
}

export function readJournal(repo: Repo): Journal & { notes: string[] } {
  const [{ tasks, notes }, { memories, notes: leftOut }] = [listTasks(repo), listMemories(repo)];
  return { tasks: tasks.filter(({ status }) => status === 'open'), memories, notes: [...notes, ...leftOut] };
}

/** An archive grows at its end, whatever its entries' dates. So the last of each are taken, and the newest of those. */
function lastFinished(entries: Entry[]): Entry[] {
  const lastOfEach = entries.filter((entry, n) => entries[n + FINISHED_SHOWN]?.path !== entry.path);
  return lastOfEach.sort((a, b) => compareText(a.date ?? '', b.date ?? '')).slice(-FINISHED_SHOWN);
}

/** Writes a receipt for those of the entries that have none in this cycle yet, and no file where there are none. */
export function writeReceipt({ repo, config }: Workspace, receipts: Receipt[], entries: Entry[], today: string): void {
  const start = cycleStart(today, config.reads.cycle);
  const known = new Set(receipts.filter(({ date }) => date >= start && date <= today).flatMap(receiptKeysIn));
  const ids = [...new Set(entries.filter((entry) => !known.has(receiptKey(entry))).map(idOrHeading))];
  if (ids.length === 0) return;
  writeText(repo, {
    path: `${RECEIPT_FOLDER}/${today}-${randomBytes(4).toString('hex')}.json`,
    text: formatReceipt({ date: today, ids }),
  });
}
