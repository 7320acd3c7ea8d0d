import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { isError } from '../core/check/findings.ts';
import type { CheckReport } from '../core/check/report.ts';
import type { CheckRequest } from '../operations/check/change.ts';
import { pushedEnds } from '../operations/check/pushed.ts';
import { requireConfig } from '../operations/config.ts';
import { checkJson } from '../render/json.ts';
import { toJson } from '../render/printable.ts';
import { renderFindings } from '../render/terminal-findings.ts';
import { readNamedFile } from '../repo/disk.ts';
import { formatOption, todayOption } from './options.ts';
import type { Session } from './session.ts';

interface CheckOptions {
  base?: string;
  head?: string;
  label?: string[];
  config?: string;
  all?: boolean;
  staged?: boolean;
  fix?: boolean;
  messageFile?: string;
}

type Check = (session: Session, options: CheckOptions, request: CheckRequest) => Promise<CheckReport>;

export const addCheckCommand = (program: Command, session: Session): void => addCommand(program, session, anyCheck);

/** For a run with none of `--staged`, `--all` and `--fix`. */
export const addUsualCheckCommand = (program: Command, session: Session): void =>
  addCommand(program, session, usualCheck);

function addCommand(program: Command, session: Session, check: Check): void {
  const { say } = session;
  const comparing = ['base', 'head', 'label'];
  program
    .command('check')
    .description(say('cli.check'))
    .option('--base <ref>', say('cli.check.base'))
    .option('--head <ref>', say('cli.check.head'))
    .option('--label <name>', say('cli.check.label'), (name, names?: string[]) => [...(names ?? []), name])
    .option('--config <file>', say('cli.check.config'))
    .addOption(new Option('--all', say('cli.check.all')).conflicts([...comparing, 'messageFile']))
    .addOption(new Option('--message-file <file>', say('cli.check.messageFile')).conflicts(comparing))
    .addOption(
      new Option('--staged', say('guard.help.staged')).conflicts([...comparing, 'all', 'messageFile', 'config']),
    )
    .addOption(new Option('--fix', say('fixes.option')).conflicts(['head', 'all', 'messageFile', 'staged']))
    .addOption(todayOption(say))
    .addOption(formatOption(say))
    .action(async (options: CheckOptions) =>
      printFindings(session, await check(session, options, await requestOf(session, options))),
    );
}

export function printFindings(session: Session, report: CheckReport): void {
  session.print(
    session.wantsJson() ? toJson(checkJson(report, session.say)) : renderFindings(report, session.colours, session.say),
  );
  if (session.wantsJson()) report.notes.forEach(session.note);
  session.exitWith(report.findings.some(isError) ? 1 : 0);
}

async function requestOf(session: Session, { config, base, head, label }: CheckOptions): Promise<CheckRequest> {
  const named =
    config === undefined ? undefined : await requireConfig(readNamedFile(resolve(session.directory(), config)));
  return { config: named, today: session.today(), base, head, labels: label };
}

const usualCheck: Check = async (session, { messageFile }, request) => {
  if (messageFile === undefined) {
    const [repo, { checkChange }] = await Promise.all([session.repo(), import('../operations/check/change.ts')]);
    const pushed = request.base === undefined && request.head === undefined && (await pushedEnds(repo, session.env));
    if (pushed) return checkChange(repo, { ...request, ...pushed });
    return checkChange(repo, request);
  }
  const [repo, { checkMessageFile }] = await Promise.all([session.repo(), import('../operations/check/message.ts')]);
  return checkMessageFile(repo, { ...request, file: resolve(session.directory(), messageFile) });
};

const anyCheck: Check = async (session, options, request) => {
  if (options.staged) return (await import('../operations/guard.ts')).checkStaged(await session.repo(), request.today);
  if (options.all) return (await import('../operations/check/all.ts')).checkAll(await session.repo(), request);
  if (options.fix) return (await import('./fix.ts')).fixAndTell(session, request);
  return usualCheck(session, options, request);
};
