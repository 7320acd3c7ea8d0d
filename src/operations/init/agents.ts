import { geminiCli } from '../../core/agents/gemini-cli.ts';
import { AGENTS } from '../../core/agents/index.ts';
import { withContextFile, withHooks, withServer } from '../../core/agents/settings.ts';
import { groupBy } from '../../core/text/collections.ts';
import { isText } from '../../core/files/files.ts';
import { errorMessage } from '../../core/messages/errors.ts';
import { message, verbatim } from '../../core/messages/message.ts';
import type { Say } from '../../core/messages/say.ts';
import {
  agentCommands,
  agentInstructions,
  INSTRUCTIONS_START,
  LAUNCHER,
  LAUNCHER_PATH,
  withInstructions,
  type Habits,
} from '../../render/agent-setup.ts';
import { intactSeal, SKILL_PATHS, skillText } from '../../render/skill/skill.ts';
import { isOnPath } from '../../repo/command.ts';
import { readFromDisk } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { rememberProgram } from '../../repo/hooks.ts';
import { writeText } from '../../repo/write.ts';
import { createFile, kept, todo, type Step } from './steps.ts';

/** Gives the text with Tinjau's part in it, or null where the file must be left to the user. */
type Addition = (text: string) => string | null;

/** Adds the hooks, the MCP server, the instructions and the skill to what the agents' files have. `cli` is the running program. */
export async function setUpAgents(repo: Repo, cli: string, habits: Habits, say: Say): Promise<Step[]> {
  const onPath = isOnPath('tinjau');
  // A sandbox may keep git's config read-only. The launcher then still looks on the PATH and in node_modules.
  const isRemembered =
    onPath ||
    (await rememberProgram(repo, cli).then(
      () => true,
      () => false,
    ));
  const { hook, server } = agentCommands(onPath);
  const additions = AGENTS.flatMap((agent): { path: string; add: Addition }[] => [
    { path: agent.hooksFile, add: (text) => withHooks(text, agent, hook) },
    { path: agent.serversFile, add: (text) => withServer(text, agent, server) },
  ]);
  if (!importsInstructions(repo, 'GEMINI.md'))
    additions.push({ path: geminiCli.hooksFile, add: (text) => withContextFile(text, 'AGENTS.md') });
  const steps = [
    ...(onPath ? [] : [createFile(repo, { path: LAUNCHER_PATH, text: LAUNCHER })]),
    ...[...groupBy(additions, ({ path }) => path)].map(([path, all]) =>
      extend(repo, path, 'agents.oddSettings', (old) =>
        all.reduce<string | null>((text, { add }) => (text === null ? null : add(text)), old),
      ),
    ),
  ];
  // Once the launcher is committed, the block names it for every clone.
  const launcher = readFromDisk(repo, LAUNCHER_PATH) ? LAUNCHER_PATH : null;
  const instructions = agentInstructions(launcher, habits, say);
  steps.push(extend(repo, 'AGENTS.md', 'agents.editedInstructions', (text) => withInstructions(text, instructions)));
  steps.push(...SKILL_PATHS.map((path) => installSkill(repo, path, skillText(say.language, launcher))));
  if (!isRemembered) steps.push(todo(message('agents.notRemembered')));
  return importsInstructions(repo, 'CLAUDE.md') ? steps : [...steps, todo(message('agents.importInClaude'))];
}

/** Whether an agent's own file brings in AGENTS.md. A link is nearly always one to it. */
function importsInstructions(repo: Repo, path: string): boolean {
  const file = readFromDisk(repo, path);
  return !!file && (!isText(file) || /@(?:\.\/)?AGENTS\.md/.test(file.text) || file.text.includes(INSTRUCTIONS_START));
}

function installSkill(repo: Repo, path: string, text: string): Step {
  const old = readFromDisk(repo, path);
  const seal = old && isText(old) ? intactSeal(old.text) : null;
  if (old && seal === null) return { kind: 'kept', text: message('agents.ownSkill', { path }) };
  if (seal === intactSeal(text)) return kept(path);
  try {
    writeText(repo, { path, text });
    return { kind: 'wrote', text: verbatim(path) };
  } catch (error) {
    // Many keep their skills in one folder outside the repository, and link to it.
    return todo(errorMessage(error));
  }
}

function extend(
  repo: Repo,
  path: string,
  refusal: 'agents.oddSettings' | 'agents.editedInstructions',
  add: Addition,
): Step {
  const file = readFromDisk(repo, path) ?? { path, text: '' };
  const text = isText(file) ? add(file.text) : null;
  if (!isText(file) || text === null) {
    const problem = isText(file) ? message(refusal, { path }) : file.problem;
    return todo(message('agents.addByHand', { problem, addition: add('') ?? '' }));
  }
  if (text === file.text) return kept(path);
  writeText(repo, { path, text });
  return { kind: 'wrote', text: file.text ? message('agents.wroteBeside', { path }) : verbatim(path) };
}
