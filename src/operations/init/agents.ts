import { describeUnreadable, isText } from '../../core/files.ts';
import { lineEndOf } from '../../core/text.ts';
import {
  agentInstructions,
  agentSettings,
  INSTRUCTIONS_MARK,
  LAUNCHER,
  LAUNCHER_PATH,
  type AgentSetting,
} from '../../render/agent-setup.ts';
import { CLI_SETTING } from '../../render/hooks.ts';
import { isOnPath } from '../../repo/command.ts';
import { readFromDisk } from '../../repo/disk.ts';
import { git, type Repo } from '../../repo/git.ts';
import { writeText } from '../../repo/write.ts';
import { createFile, type Step } from './steps.ts';

type Settings = Record<string, unknown>;

/** Adds the hooks, the MCP server and the instructions to what the agents' files have. `cli` is the running program. */
export async function setUpAgents(repo: Repo, cli: string): Promise<Step[]> {
  const onPath = isOnPath('tinjau');
  if (!onPath) await git(repo, ['config', '--local', CLI_SETTING, cli]);
  const instructions = agentInstructions(onPath);
  const claude = readFromDisk(repo, 'CLAUDE.md');
  // A link is nearly always one to AGENTS.md.
  const reachesClaude = claude && (!isText(claude) || /@(?:\.\/)?AGENTS\.md|<!-- tinjau -->/.test(claude.text));
  return [
    ...(onPath ? [] : [createFile(repo, { path: LAUNCHER_PATH, text: LAUNCHER })]),
    ...Object.entries(agentSettings(onPath)).map(([path, wanted]) =>
      extend(repo, path, JSON.stringify(withSettings({}, wanted)), (text) => addSettings(text, wanted)),
    ),
    extend(repo, 'AGENTS.md', instructions, (text) => addInstructions(text, instructions)),
    ...(reachesClaude
      ? []
      : [{ kind: 'todo' as const, text: 'For Claude Code, put the line @AGENTS.md in CLAUDE.md.' }]),
  ];
}

/** `add` gives the longer text, or null where the file must be left to the user. */
function extend(repo: Repo, path: string, addition: string, add: (text: string) => string | null): Step {
  const file = readFromDisk(repo, path) ?? { path, text: '' };
  const text = isText(file) ? add(file.text) : null;
  if (!isText(file) || text === null) {
    const cause = isText(file) ? `${path} is not plain JSON of the usual shape.` : describeUnreadable(file);
    return { kind: 'todo', text: `${cause} Add to it:\n${addition}` };
  }
  if (text === file.text) return { kind: 'kept', text: path };
  writeText(repo, { path, text });
  return { kind: 'wrote', text: file.text ? `${path}, beside what it had` : path };
}

function addInstructions(text: string, instructions: string): string {
  if (text.includes(INSTRUCTIONS_MARK)) return text;
  const gap = text === '' ? '' : /[\r\n]$/.test(text) ? '\n' : '\n\n';
  return text + (gap + instructions).replaceAll('\n', lineEndOf(text));
}

function addSettings(text: string, wanted: AgentSetting[]): string | null {
  let old: unknown;
  try {
    old = JSON.parse(text.trim() || '{}');
  } catch {
    return null;
  }
  const settings = withSettings(old, wanted);
  if (settings === old) return text;
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2;
  return settings && `${JSON.stringify(settings, null, indent)}\n`.replaceAll('\n', lineEndOf(text));
}

const isSettings = (value: unknown): value is Settings =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The same object where it has them all, however the user has since respelled Tinjau's command. */
function withSettings(old: unknown, wanted: AgentSetting[]): Settings | null {
  if (!isSettings(old)) return null;
  let settings = old;
  for (const {
    at: [sectionName, name],
    value,
    inList,
  } of wanted) {
    const section = settings[sectionName] ?? {};
    if (!isSettings(section)) return null;
    const present = section[name];
    if (inList ? /tinjau[^,]{0,200} hook\b/.test(JSON.stringify(present ?? '')) : present) continue;
    if (inList && !Array.isArray(present ?? [])) return null;
    settings = { ...settings, [sectionName]: { ...section, [name]: inList ? [present ?? [], value].flat() : value } };
  }
  return settings;
}
