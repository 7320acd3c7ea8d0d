import { resolve } from 'node:path';
import { LONGEST_LINE_SHOWN, type HookEvent } from '../core/agents/agent.ts';
import type { Edit } from '../core/agents/edits.ts';
import type { HookCall } from '../core/agents/index.ts';
import { isActive, type Entry } from '../core/logs/entry.ts';
import { isText } from '../core/files/files.ts';
import { sayIn } from '../core/messages/say.ts';
import { renderRefusal, renderSentBack } from '../render/guard.ts';
import { readFromDisk } from '../repo/disk.ts';
import { openRepo, type Repo } from '../repo/git.ts';
import { nearestFolder, pathFromRoot } from '../repo/nearest.ts';
import { workTreeConfig } from './config.ts';
import { briefing, recordRead } from './read.ts';
import { keepForAgents } from './ties/keep-for-agents.ts';
import { tellAgent } from './ties/tell-agent.ts';
import { openWorkspace } from './workspace.ts';

/** What to tell the agent, or null for nothing. `file` is the one that the event is about, if any. */
export async function answerHook(call: HookCall, file: string | undefined, today: string): Promise<object | null> {
  const { event, agent, cwd } = call;
  if (event.name === 'edited')
    return (await tellAgent(call, async (root) => keepForAgents(await openRepo(root)))) ?? null;
  // A file may be of another work tree than the one that the agent started in, or of none.
  const folder = nearestFolder(file ?? resolve(cwd, 'any'), '.git');
  if (folder === null) return null;
  const repo = await openRepo(folder);
  if (event.name === 'read') return recordLinesRead(repo, resolve(cwd, event.file), event, today).then(() => null);

  // A config that is broken in the work tree must not switch the guards off.
  const say = await sayIn((await workTreeConfig(repo).catch(() => null))?.language ?? 'en');
  if (event.name === 'start') {
    // So that the first edit need not wait. If this fails, that edit tries again and says why.
    const [text] = await Promise.all([briefing(repo, today, say), keepForAgents(repo).catch(() => null)]);
    return agent.answers.start(text);
  }
  const { checkEdit, checkUncommitted } = await import('./guard.ts');
  if (event.name === 'end') {
    const { findings } = await checkUncommitted(repo, today);
    return findings.length > 0 ? agent.answers.end(renderSentBack(findings, say)) : null;
  }
  const texts = textsAfter(repo, cwd, event.edit);
  const { findings = [] } = texts.size > 0 ? await checkEdit(repo, texts, today) : {};
  return findings.length > 0 ? agent.answers.edit(renderRefusal(findings, say)) : null;
}

/** By path, the repository's files that an edit would change. */
function textsAfter(repo: Repo, cwd: string, { files, apply }: Edit): Map<string, string | null> {
  const own = files.flatMap((file) => {
    const path = pathFromRoot(repo.root, resolve(cwd, file));
    const stored = path === null ? null : readFromDisk(repo, path);
    return path === null ? [] : [{ file, path, text: stored && isText(stored) ? stored.text : null }];
  });
  const after = apply(new Map(own.map(({ file, text }) => [file, text])));
  return new Map(
    own.flatMap(({ file, path, text }) => (after && after.get(file) !== text ? [[path, after.get(file) ?? null]] : [])),
  );
}

/** Writes a receipt for the active entries that stand whole within some lines of a file. */
async function recordLinesRead(
  repo: Repo,
  file: string,
  { first, last }: Extract<HookEvent, { name: 'read' }>,
  today: string,
): Promise<void> {
  const path = pathFromRoot(repo.root, file);
  const workspace = await openWorkspace(repo);
  const isWhole = ({ line, endLine, text }: Entry) =>
    line >= first && endLine <= last && text.split('\n').every(({ length }) => length <= LONGEST_LINE_SHOWN);
  const shown = workspace.decisions.entries.filter((entry) => entry.path === path && isActive(entry) && isWhole(entry));
  await recordRead(workspace, shown, today);
}
