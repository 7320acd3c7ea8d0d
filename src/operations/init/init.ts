import { posix } from 'node:path';
import { CONFIG_PATH, type Config, type LogSource } from '../../core/config/config.ts';
import { monthOf } from '../../core/text/dates.ts';
import { logFinder } from '../../core/formats/claims.ts';
import { WORDING } from '../../core/logs/wording.ts';
import { errorMessage, UserError } from '../../core/messages/errors.ts';
import type { Finding } from '../../core/check/findings.ts';
import { message, sentences } from '../../core/messages/message.ts';
import type { Say } from '../../core/messages/say.ts';
import { shorten } from '../../core/text/strings.ts';
import { logItem, starterConfig, type Offer } from '../../render/starter-config.ts';
import { requireCommittable } from '../../repo/committable.ts';
import { existsOnDisk } from '../../repo/disk.ts';
import type { Repo } from '../../repo/git.ts';
import { withLock } from '../../repo/lock.ts';
import { unreadNotes } from '../find-records.ts';
import { openWorkspace, type Workspace } from '../workspace.ts';
import { sourceName } from '../../core/formats/find.ts';
import { setUpAgents } from './agents.ts';
import { withExempt } from './bots.ts';
import { findChangelogs } from './find-changelogs.ts';
import { findUncoveredLogs } from './find-logs.ts';
import { demanding, findingsUnder, lowerings, rulesNowMet, withLowerings, type Lowering } from './fit.ts';
import { installHooks } from './hooks.ts';
import { findOffers, withoutAllowed } from './offers.ts';
import { forOnlyLogs, holdsOnlyLogs } from './only-logs.ts';
import { replayHistory, type ReplayRequest } from './replay.ts';
import { createFile, found, kept, todo, unread, type Step } from './steps.ts';
import { setUpWorkflows } from './workflows.ts';
import { ruleOf, rulesTagged } from '../../core/rules/index.ts';

const STRICT_RULES = rulesTagged('strict');

export interface InitRequest extends ReplayRequest {
  /** Its language is that of all that is written. */
  say: Say;
  /** The Action's address for the workflows. */
  uses?: string;
  hooks: boolean;
  agents: boolean;
  strict: boolean;
  /** The path of the running program, for hooks to call. */
  cli: string;
}

export interface InitResult {
  steps: Step[];
  /** For each of the last changes, its findings by the config as it is now. */
  trial: Pick<Finding, 'rule' | 'level'>[][];
}

/** What a repository's config should gain. */
interface Additions {
  logs: LogSource[];
  changelogs: string[];
  lowered: Lowering[];
  /** The rules on commit messages, where a repository has no use for them. */
  needless: string[];
  bots: string[];
  offers: Offer[];
}

/** Sets a repository up, with rules that fit its history. It overwrites nothing, so a second run only reports. */
export async function init(repo: Repo, request: InitRequest): Promise<InitResult> {
  const { uses, say, strict } = request;
  if (uses !== undefined && !/^(?:[\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(uses)) {
    throw new UserError(message('init.badAddress', { uses: shorten(uses) }), message('init.badAddress.fix'), 'uses');
  }
  const present = await openWorkspace(repo);
  const isFirst = !existsOnDisk(repo, CONFIG_PATH);
  const [logs, changelogs] = await Promise.all([findUncoveredLogs(present), findChangelogs(present)]);
  const named = withPlaces(present.config, logs, changelogs.uncovered);
  const opened = await openWorkspace(repo, isFirst ? startingFrom(named, request) : named);
  const hasChangelog = changelogs.steps.length > 0;
  const onlyLogs = !strict && !hasChangelog && (await holdsOnlyLogs(opened));
  const needless = onlyLogs ? STRICT_RULES.filter((rule) => opened.config.rules[rule] === undefined) : [];
  const workspace = isFirst && onlyLogs ? await openWorkspace(repo, forOnlyLogs(opened.config, needless)) : opened;

  const { changes, bots, gaps } = await replayHistory(workspace, demanding(workspace.config), request);
  const lowered = strict || onlyLogs ? [] : lowerings(changes, workspace.config);
  const suited = await findOffers(workspace, changes, request.today);
  const offers = isFirst && !strict ? suited : suited.map((offer) => ({ ...offer, isSet: false }));
  const additions = { logs, changelogs: changelogs.uncovered, lowered, needless, bots, offers };
  const config = isFirst ? withLowerings(withExempt(workspace.config, bots), lowered) : workspace.config;

  const habits = { changelog: hasChangelog, commitStyle: STRICT_RULES.some((rule) => config.rules[rule] !== 'off') };

  const steps = await withLock(repo, async () => [
    ...(await logSteps(workspace, logs, request)),
    ...(await unreadNotes(workspace.tree, workspace.sources, workspace.decisions)).map(unread),
    ...changelogs.steps,
    ...gaps.map(unread),
    ...(isFirst ? writeConfig(repo, config, additions, say) : adviseOnConfig(config, additions, request)),
    ...(isFirst || onlyLogs ? [] : rulesNowMet(changes, config).map((text): Step => ({ kind: 'offer', text }))),
    ...(await setUpWorkflows(workspace, uses)),
    ...(request.hooks ? await installHooks(repo, request.cli, say) : []),
    ...(request.agents ? await setUpAgents(repo, request.cli, habits, say) : []),
  ]);
  return { steps, trial: withoutAllowed(changes, offers).map((change) => findingsUnder(config, change)) };
}

const withPlaces = (config: Config, logs: LogSource[], changelogs: string[]): Config => ({
  ...config,
  decisions: { ...config.decisions, logs: [...logs, ...config.decisions.logs] },
  changelog: { ...config.changelog, files: [...config.changelog.files, ...changelogs] },
});

const startingFrom = (config: Config, { say, strict, today }: InitRequest): Config => ({
  ...config,
  language: say.language,
  reads: { ...config.reads, since: monthOf(today) },
  rules: Object.fromEntries(strict ? STRICT_RULES.map((rule) => [rule, 'error']) : []),
});

async function logSteps(
  { repo, decisions, sources }: Workspace,
  uncovered: LogSource[],
  { say }: InitRequest,
): Promise<Step[]> {
  const logs = decisions.logs.filter(
    ({ path, archived, entries }) =>
      !archived && (entries.length > 0 || !decisions.logs.some((log) => log.path === posix.dirname(path))),
  );
  const steps = [
    ...logs.map(({ path, entries }) => {
      const source = uncovered.find((log) => log.path === path);
      return found(
        message('init.found.log', { path, count: entries.length, kind: source ? sourceName(source) : null }),
      );
    }),
    ...decisions.unreadable.map(({ problem, fix }) => unread(sentences(problem, fix))),
  ];
  if (steps.length > 0) return steps;
  const { folder, firstLog, logTitle, introduction } = WORDING[say.language];
  const path = `${folder}/${firstLog}.md`;
  if (!logFinder(sources)(path)) return [todo(message('init.todo.firstLog'))];
  const refusal = await requireCommittable(repo, [path]).then(() => null, errorMessage);
  return [refusal ? todo(refusal) : createFile(repo, { path, text: `${logTitle(firstLog)}\n${introduction}\n` })];
}

function writeConfig(repo: Repo, config: Config, { lowered, needless, bots, offers }: Additions, say: Say): Step[] {
  const onlyLogs = message('init.onlyLogs');
  const explained = [...lowered, ...needless.slice(0, 1).map((rule) => ({ rule, why: onlyLogs }))];
  const reasons = Object.fromEntries(explained.map(({ rule, why }) => [rule, why]));
  const turnedOff: Step = {
    kind: 'lowered',
    text: sentences(onlyLogs, message('init.turnedOff', { rules: needless })),
  };
  return [
    createFile(repo, { path: CONFIG_PATH, text: starterConfig({ config, reasons, offers }, say) }),
    ...(needless.length > 0 ? [turnedOff] : []),
    ...lowered.map(({ rule, level = null, maxLength = null, why }): Step => ({
      kind: 'lowered',
      text: sentences(message('init.lowered', { rule, level, maxLength }), why),
    })),
    ...(bots.length > 0 ? [{ kind: 'lowered', text: message('init.exempt', { bots }) } as const] : []),
    ...offers.map(({ why, setting, isSet }): Step => ({
      kind: isSet ? 'lowered' : 'offer',
      text: sentences(why, message(isSet ? 'init.offer.set' : 'init.offer.written', { setting })),
    })),
  ];
}

/** A config that is there is the team's, so what it lacks is only said. */
function adviseOnConfig(
  config: Config,
  { logs, changelogs, lowered, needless, bots, offers }: Additions,
  request: InitRequest,
): Step[] {
  const { language } = request.say;
  const isLenient =
    request.strict && STRICT_RULES.some((rule) => ruleOf({ rule }).level !== 'error' && config.rules[rule] !== 'error');
  const offer = (why: Offer['why'], setting: string, place: string): Step => ({
    kind: 'offer',
    text: sentences(why, message('init.offer.add', { setting, place })),
  });
  return [
    kept(CONFIG_PATH),
    ...(needless.length > 0
      ? [offer(message('init.onlyLogs'), needless.map((rule) => `${rule}: off`).join(', '), 'rules')]
      : []),
    ...lowered.map(({ rule, level, maxLength, why }) =>
      level ? offer(why, `${rule}: ${level}`, 'rules') : offer(why, `max-length: ${maxLength}`, 'commits'),
    ),
    ...(bots.length > 0
      ? [
          offer(
            message('init.offer.bots', { bots }),
            `exempt: ${JSON.stringify([...config.commits.exempt, ...bots])}`,
            'commits',
          ),
        ]
      : []),
    ...offers.map(({ why, setting, section, source }) => offer(why, setting, section ?? source.path)),
    ...logs.map((log) => todo(message('init.todo.log', { config: CONFIG_PATH, item: logItem(log) }))),
    ...(changelogs.length > 0
      ? [todo(message('init.todo.changelogs', { config: CONFIG_PATH, files: JSON.stringify(config.changelog.files) }))]
      : []),
    ...(isLenient ? [todo(message('init.todo.strict', { config: CONFIG_PATH, rules: STRICT_RULES }))] : []),
    ...(language === config.language ? [] : [todo(message('init.todo.language', { config: CONFIG_PATH, language }))]),
  ];
}
