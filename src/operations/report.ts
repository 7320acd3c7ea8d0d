import { basename } from 'node:path';
import { isText } from '../core/files.ts';
import { english } from '../core/messages/say.ts';
import { byteLength } from '../render/budget.ts';
import { renderPage } from '../render/page/page.ts';
import type { Repo } from '../repo/git.ts';
import { writeHtmlFile } from '../repo/html-file.ts';
import { review } from './review.ts';
import { listTasks } from './tasks/list.ts';

/** Writes the page to a file anywhere on the disk. It records no read. `complete` is false where a log is left out. */
export async function report(repo: Repo, file: string, today: string): Promise<{ notes: string[]; complete: boolean }> {
  const { workspace, states, cycles, evidence, notes: reviewNotes } = await review(repo, today);
  const { tasks, warnings } = listTasks(repo);
  const notes = [...reviewNotes, ...warnings].map((note) => english(note));
  const { decisions, files, config } = workspace;
  const page = renderPage({
    name: basename(repo.root),
    today,
    logs: decisions.logs,
    sizes: new Map(files.filter(isText).map(({ path, text }) => [path, byteLength(text)])),
    states,
    cycles,
    reads: config.reads,
    hasReceipts: evidence.receipts.length > 0,
    tasks,
    notes,
  });
  writeHtmlFile(file, page);
  return { notes, complete: decisions.unreadable.length === 0 };
}
