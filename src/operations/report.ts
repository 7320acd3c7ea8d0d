import { basename } from 'node:path';
import { CONFIG_PATH } from '../core/config/config.ts';
import { isText } from '../core/files/files.ts';
import { message, type Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { shortName } from '../core/recall/log-names.ts';
import { byteLength } from '../render/budget.ts';
import { isOwnPage } from '../render/page/own-page.ts';
import { renderPage } from '../render/page/page.ts';
import { existsOnDisk } from '../repo/disk.ts';
import type { Repo } from '../repo/git.ts';
import { writeHtmlFile } from '../repo/html-file.ts';
import { review } from './review.ts';
import { openMask } from './secrets.ts';
import { tasksIn } from './tasks/of-logs.ts';

/** Writes the page to a file anywhere on the disk. It records no read. `complete` is false where a log is left out. */
export async function report(
  repo: Repo,
  { file, today, logs }: { file: string; today: string; logs?: string[] },
  say: Say,
): Promise<{ notes: Message[]; complete: boolean }> {
  const [{ workspace, followUps, states, watches, cycles, evidence, notes, scope }, mask] = await Promise.all([
    review(repo, today, { logs }),
    openMask(repo),
  ]);
  const { tasks, warnings } = tasksIn(repo, scope);
  const { decisions, files, config } = workspace;
  const chosen = scope.chosen.map((log) => shortName(scope.logs, log)).join(', ');
  const allNotes = mask([...notes, ...warnings]);
  const lacksFile = decisions.unreadable.length + followUps.unreadable.length > 0;
  const data = mask({
    name: chosen || basename(repo.root),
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
    // A note may name the files of any log.
    notes: !chosen ? allNotes : lacksFile ? [message('scope.incomplete')] : [],
  });
  writeHtmlFile(file, renderPage(data, say), isOwnPage);
  return { notes: allNotes, complete: decisions.unreadable.length === 0 };
}
