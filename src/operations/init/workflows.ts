import { parseDocument } from 'yaml';
import { isText, type TextFile } from '../../core/files/files.ts';
import { message } from '../../core/messages/message.ts';
import { gateWorkflow, reviewWorkflow } from '../../render/workflow.ts';
import { defaultBranchName } from '../../repo/default-branch.ts';
import { readFiles } from '../../repo/tree.ts';
import type { Workspace } from '../workspace.ts';
import { createFile, kept, todo, type Step } from './steps.ts';

const PLACEHOLDER_ACTION = 'OWNER/tinjau@v2';
const GATE_EVENTS = ['pull_request', 'pull_request_target', 'merge_group'];

/** Writes whichever of the gate's and the review's workflow the repository lacks. */
export async function setUpWorkflows({ repo, tree }: Workspace, given?: string): Promise<Step[]> {
  const all = (await readFiles(tree, ['.github/workflows/*.yml', '.github/workflows/*.yaml'])).filter(isText);
  const existing = all.flatMap((file) => {
    const uses = tinjauIn(file, given);
    return uses ? { ...file, uses, events: eventsOf(file) } : [];
  });
  const gate = existing.find(({ events }) => events.some((event) => GATE_EVENTS.includes(event)));
  const review = existing.find(({ events }) => events.includes('schedule'));
  const uses = given ?? existing[0]?.uses ?? PLACEHOLDER_ACTION;
  const missing = [
    ...(gate ? [] : [gateWorkflow(uses, await defaultBranchName(repo))]),
    ...(review ? [] : [reviewWorkflow(uses)]),
  ];
  const isFree = ({ path }: TextFile) => !all.some((file) => file.path === path);
  const unnamed = [...existing, ...missing.filter(isFree)].filter(({ text }) => text.includes(PLACEHOLDER_ACTION));
  return [
    ...existing.map(({ path }) => kept(path)),
    ...missing.map((file) =>
      isFree(file) ? createFile(repo, file) : todo(message('init.workflow.taken', { path: file.path })),
    ),
    ...(unnamed.length > 0 ? [todo(message('init.workflow.owner', { paths: unnamed.map(({ path }) => path) }))] : []),
  ];
}

/** The address under which a workflow runs Tinjau. In a file that `init` named, a copy may have any name. */
function tinjauIn({ path, text }: TextFile, given?: string): string | undefined {
  const actions = [...text.matchAll(/^[ \t-]*uses: *['"]?([\w./@-]+)/gm)].map(([, uses = '']) => uses);
  const named = actions.find((uses) => uses === given || /\/tinjau\/?(?:@|$)/i.test(uses));
  return (
    named ??
    (/\/tinjau(?:-review)?\.yml$/.test(path) ? actions.findLast((uses) => !uses.startsWith('actions/')) : undefined)
  );
}

function eventsOf({ text }: TextFile): string[] {
  const document = parseDocument(text);
  const { on } = (document.errors.length > 0 ? {} : (document.toJS() ?? {})) as { on?: unknown };
  if (typeof on === 'string' || Array.isArray(on)) return [on].flat().map(String);
  // A file that is not valid YAML may have either part, so neither is written a second time.
  return on ? Object.keys(on) : ['merge_group', 'schedule'];
}
