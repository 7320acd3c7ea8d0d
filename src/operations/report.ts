import { basename } from 'node:path';
import { CONFIG_PATH } from '../core/config/config.ts';
import { isText } from '../core/files/files.ts';
import type { Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { byteLength } from '../render/budget.ts';
import { isOwnPage } from '../render/page/own-page.ts';
import { renderPage } from '../render/page/page.ts';
import { existsOnDisk } from '../repo/disk.ts';
import type { Repo } from '../repo/git.ts';
import { writeHtmlFile } from '../repo/html-file.ts';
import { review } from './review.ts';
import { openMask } from './secrets.ts';
import { listTasks } from './tasks/list.ts';

/** Writes the page to a file anywhere on the disk. It records no read. `complete` is false where a log is left out. */
export async function report(
  repo: Repo,
  file: string,
  today: string,
  say: Say,
): Promise<{ notes: Message[]; complete: boolean }> {
  const [{ workspace, followUps, states, watches, cycles, evidence, notes }, mask] = await Promise.all([
    review(repo, today),
    openMask(repo),
  ]);
  const { tasks, warnings } = listTasks(repo);
  const { decisions, files, config } = workspace;
  const data = mask({
    name: basename(repo.root),
    today,
    logs: decisions.logs,
    followUps: followUps.all,
    states,
    watches,
    sizes: new Map(files.filter(isText).map(({ path, text }) => [path, byteLength(text)])),
    reads: config.reads,
    cycles,
    hasReceipts: evidence.receipts.length > 0,
    hasConfig: existsOnDisk(repo, CONFIG_PATH),
    tasks,
    notes: [...notes, ...warnings],
  });
  writeHtmlFile(file, renderPage(data, say), isOwnPage);
  return { notes: data.notes, complete: decisions.unreadable.length === 0 };
}
