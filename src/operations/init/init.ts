import { judgedMessages } from '../../core/commits/commit.ts';
import { CONFIG_PATH, type LogSource } from '../../core/config/config.ts';
import { monthOf } from '../../core/dates.ts';
import { logFinder } from '../../core/decisions/locations.ts';
import type { Language } from '../../core/decisions/vocabulary.ts';
import { WORDING } from '../../core/decisions/write/wording.ts';
import { UserError } from '../../core/errors.ts';
import type { Finding } from '../../core/findings.ts';
import { folderOf } from '../../core/formats/adr/names.ts';
import { message } from '../../core/messages/message.ts';
import { counted, quoted } from '../../core/text.ts';
import { taskOfPath, WORKLOG_GLOB } from '../../core/worklog/tasks.ts';
import { logItem, starterConfig, STRICT_RULES } from '../../render/starter-config.ts';
import type { Repo } from '../../repo/git.ts';
import { listCommits } from '../../repo/history.ts';
import { withLock } from '../../repo/lock.ts';
import { listFiles } from '../../repo/tree.ts';
import { loadAndRun, loadMoodJudge } from '../check/run.ts';
import { workTreeConfig } from '../config.ts';
import { describeSource } from '../find-records.ts';
import { openWorkspace, type Workspace } from '../workspace.ts';
import { setUpAgents } from './agents.ts';
import { findUncoveredLogs } from './find-logs.ts';
import { installHooks } from './hooks.ts';
import { createFile, type Step } from './steps.ts';
import { setUpWorkflows } from './workflows.ts';

const COMMITS_TRIED = 100;

export interface InitRequest {
  language: Language;
  /** The Action's address for the workflow. */
  uses?: string;
  hooks: boolean;
  agents: boolean;
  strict: boolean;
  /** The path of the running program, for hooks to call. */
  cli: string;
  today: string;
}

export interface InitResult {
  steps: Step[];
  /** How the last commits would fare. */
  trial: { commits: number; findings: Finding[] };
}

/** Sets a repository up. It overwrites nothing, so a second run only reports. */
export async function init(repo: Repo, request: InitRequest): Promise<InitResult> {
  const { uses } = request;
  if (uses !== undefined && !/^(?:[\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(uses)) {
    throw new UserError(
      `${quoted(uses)} is no address of an Action.`,
      'Write OWNER/REPO@REF, like acme/tinjau@v1.',
      'uses',
    );
  }
  return withLock(repo, async () => {
    const workspace = await openWorkspace(repo);
    const uncovered = await findUncoveredLogs(workspace);
    const steps = [
      ...logSteps(workspace, uncovered, request.language),
      ...configSteps(workspace, uncovered, request),
      ...(await setUpWorkflows(workspace, uses)),
      ...(request.hooks ? await installHooks(repo, request.cli) : []),
      ...(request.agents ? await setUpAgents(repo, request.cli) : []),
    ];
    return { steps, trial: await tryCommits(workspace) };
  });
}

function logSteps({ repo, decisions, sources }: Workspace, uncovered: LogSource[], language: Language): Step[] {
  const covered = decisions.logs.filter(
    ({ path, archived, entries }) =>
      !archived &&
      !uncovered.some((log) => log.path === path) &&
      (entries.length > 0 || !decisions.logs.some((log) => log.path === folderOf(path))),
  );
  const found = [
    ...covered.map(({ path, entries }) => `${path}, with ${counted(entries.length, 'entry', 'entries')}`),
    ...decisions.unreadable.map(({ path }) => path),
    ...uncovered.map((log) => message('init.found.source', { path: log.path, kind: describeSource(log) })),
  ];
  if (found.length > 0) return found.map((text) => ({ kind: 'found', text }));
  const { folder, firstLog, logTitle, introduction } = WORDING[language];
  const path = `${folder}/${firstLog}.md`;
  if (!logFinder(sources)(path))
    return [{ kind: 'todo', text: 'Start a log in a place that the config names: `tinjau add PATH`.' }];
  return [createFile(repo, { path, text: `${logTitle(firstLog)}\n${introduction}\n` })];
}

function configSteps({ repo, config }: Workspace, uncovered: LogSource[], { strict, today }: InitRequest): Step[] {
  const logs = uncovered.length > 0 ? [...uncovered, ...config.decisions.logs] : null;
  const step = createFile(repo, { path: CONFIG_PATH, text: starterConfig({ logs, since: monthOf(today), strict }) });
  if (step.kind === 'wrote') return [step];
  const lenient = strict && (config.rules['commit-why'] !== 'error' || config.rules['commit-reference'] !== 'error');
  const todos = [
    ...uncovered.map((log) => `To check it, add at the top of \`decisions.logs\` in ${CONFIG_PATH}: ${logItem(log)}`),
    ...(lenient
      ? [`To be strict, set these to error under \`rules\` in ${CONFIG_PATH}: ${STRICT_RULES.join(', ')}`]
      : []),
  ];
  return [step, ...todos.map((text): Step => ({ kind: 'todo', text }))];
}

async function tryCommits({ repo, tree }: Workspace): Promise<InitResult['trial']> {
  const [config, commits, worklogs] = await Promise.all([
    workTreeConfig(repo),
    listCommits(repo, ['--ignore-missing', `--max-count=${COMMITS_TRIED}`, 'HEAD']),
    listFiles(tree, [WORKLOG_GLOB]),
  ]);
  const loaders = {
    messages: () => judgedMessages(commits, config.commits.exempt),
    tasks: () => new Set(worklogs.map(taskOfPath)),
    judgeMood: loadMoodJudge,
    secrets: () => [],
  };
  return { commits: commits.length, findings: await loadAndRun(loaders, { mode: 'message', config, today: '' }) };
}
