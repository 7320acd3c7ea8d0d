import { basename } from 'node:path';
import { CONFIG_PATH } from '../core/config/config.ts';
import { isText } from '../core/files/files.ts';
import { displayName, logOf } from '../core/logs/entry.ts';
import { message, type Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import type { FollowUp } from '../core/notes/follow-ups.ts';
import { hasFile, logsMentioned, shortName, type Scope } from '../core/recall/log-names.ts';
import { byteLength } from '../render/budget.ts';
import { isOwnPage } from '../core/files/own-page.ts';
import type { PageData } from '../render/page/data.ts';
import { renderPage } from '../render/page/page.ts';
import { shared } from '../render/page/shared/share.ts';
import { deletionDays } from '../repo/code.ts';
import { existsOnDisk } from '../repo/disk.ts';
import type { Repo } from '../repo/git.ts';
import { writeHtmlFile } from '../repo/html-file.ts';
import type { Tree } from '../repo/tree.ts';
import type { OpenLogs } from './list.ts';
import { review } from './review.ts';
import { openMask } from './secrets.ts';
import { tasksIn } from './tasks/of-logs.ts';

interface Request {
  file: string;
  today: string;
  logs?: string[];
  /** For a reader outside the team. */
  share?: boolean;
}

/** Writes the page to a file anywhere on the disk. It records no read. `complete` is false where a log is left out. */
export async function report(
  repo: Repo,
  { file, today, logs, share }: Request,
  say: Say,
): Promise<{ notes: Message[]; complete: boolean }> {
  const [result, mask] = await Promise.all([review(repo, today, { logs, readsCode: !share }), openMask(repo)]);
  const { workspace, followUps, states, watches, cycles, evidence, scope } = result;
  const { tasks, warnings } = tasksIn(repo, scope);
  const { decisions, files, config, tree } = workspace;
  const chosen = scope.chosen.map((log) => shortName(scope.logs, log)).join(', ');
  const notes = [...result.notes, ...warnings];
  const own = mask<PageData>({
    name: chosen || basename(repo.root),
    today,
    logs: decisions.logs,
    followUps: withoutRulesOfOthers(result),
    states,
    watches,
    isComplete: decisions.unreadable.length + followUps.unreadable.length === 0,
    team: {
      sizes: new Map(files.filter(isText).map(({ path, text }) => [path, byteLength(text)])),
      reads: config.reads,
      cycles,
      hasReceipts: evidence.receipts.length > 0,
      hasConfig: existsOnDisk(repo, CONFIG_PATH),
      tasks,
      drift: result.drift,
      undecided: result.undecided,
      // A note may name the files of any log.
      notes: chosen ? [] : notes,
    },
  });
  const data = share ? shared(own, await pathsEver(repo, tree), say) : own;
  writeHtmlFile(file, renderPage(data, say), isOwnPage);
  return { notes: mask([...notes, ...notesOnLogs(data, scope)]), complete: decisions.unreadable.length === 0 };
}

/** An old decision names folders that have gone since. */
async function pathsEver(repo: Repo, tree: Tree): Promise<string[]> {
  const [present, deleted] = await Promise.all([tree.candidates(['**']), deletionDays(repo)]);
  return [...present, ...deleted.keys()];
}

/** A rule that comes from another log too may speak of that one. */
function withoutRulesOfOthers({ followUps, everything, scope }: OpenLogs): FollowUp[] {
  const others = new Set(everything.flatMap(({ entry }) => (hasFile(scope, logOf(entry)) ? [] : entry.key)));
  return followUps.all.map((one) => (one.rule?.keys.some((key) => others.has(key)) ? { ...one, rule: null } : one));
}

/** What to know before the page is sent: that it has several logs, or that its own words name one that it lacks. */
function notesOnLogs({ followUps, team }: PageData, { logs, chosen }: Scope): Message[] {
  const held = chosen.length > 0 ? chosen : logs;
  const others = team ? [] : logs.filter((log) => !held.includes(log));
  const citing = followUps.filter(({ entry, rule }) => {
    const texts = [
      entry.title,
      entry.why,
      entry.expect,
      entry.cancelIf,
      rule?.text,
      ...entry.parts.map(({ text }) => text),
    ];
    return others.length > 0 && logsMentioned(logs, texts.join('\n')).some((log) => others.includes(log));
  });
  return [
    held.length > 1 && message('page.severalLogs', { names: held.map((log) => shortName(logs, log)) }),
    citing.length > 0 && message('page.citesOtherLogs', { names: citing.map(({ entry }) => displayName(entry)) }),
  ].filter((note) => note !== false);
}
