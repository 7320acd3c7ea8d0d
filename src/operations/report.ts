import { basename } from 'node:path';
import { isText } from '../core/files.ts';
import { byteLength } from '../render/budget.ts';
import { renderPage } from '../render/page/page.ts';
import type { Repo } from '../repo/git.ts';
import { writeHtmlFile } from '../repo/html-file.ts';
import { review } from './review.ts';
import { listTasks } from './tasks/list.ts';

/** Writes the page to a file anywhere on the disk. It records no read. `complete` is false where a log is left out. */
export async function report(repo: Repo, file: string, today: string): Promise<{ notes: string[]; complete: boolean }> {
  const { workspace, standings, cycles, evidence, notes: reviewNotes } = await review(repo, today);
  const { tasks, notes: taskNotes } = listTasks(repo);
  const notes = [...reviewNotes, ...taskNotes];
  const { records, files, config } = workspace;
  const page = renderPage({
    name: basename(repo.root),
    today,
    logs: records.logs,
    sizes: new Map(files.filter(isText).map(({ path, text }) => [path, byteLength(text)])),
    standings,
    cycles,
    reads: config.reads,
    hasReceipts: evidence.receipts.length > 0,
    tasks,
    notes,
  });
  writeHtmlFile(file, page);
  return { notes, complete: records.unreadable.length === 0 };
}
