import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { isError } from '../core/findings.ts';
import type { CheckReport } from '../core/report.ts';
import { requireConfig } from '../operations/config.ts';
import { checkJson } from '../render/json.ts';
import { toJson } from '../render/printable.ts';
import { renderFindings } from '../render/terminal-findings.ts';
import { readNamedFile } from '../repo/disk.ts';
import { formatOption, todayOption, type FormatOption, type TodayOption } from './options.ts';
import type { Session } from './session.ts';

interface CheckOptions extends FormatOption, TodayOption {
  base?: string;
  head?: string;
  label?: string[];
  config?: string;
  all?: boolean;
  staged?: boolean;
  fix?: boolean;
  messageFile?: string;
}

export function addCheckCommand(program: Command, session: Session): void {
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
    .action(async (options: CheckOptions) => printFindings(session, await runCheck(session, options), options));
}

export function printFindings(session: Session, report: CheckReport, { format }: FormatOption): void {
  session.print(
    format === 'json' ? toJson(checkJson(report, session.say)) : renderFindings(report, session.colours, session.say),
  );
  if (format === 'json') report.notes.forEach(session.note);
  session.exitWith(report.findings.some(isError) ? 1 : 0);
}

async function runCheck(session: Session, options: CheckOptions): Promise<CheckReport> {
  const named = (file: string) => resolve(session.directory(), file);
  const config = options.config === undefined ? undefined : await requireConfig(readNamedFile(named(options.config)));
  const shared = { config, today: options.today ?? session.today() };
  if (options.messageFile !== undefined) {
    const [repo, { checkMessageFile }] = await Promise.all([session.repo(), import('../operations/check/message.ts')]);
    return checkMessageFile(repo, { ...shared, file: named(options.messageFile) });
  }
  if (options.staged) {
    const { checkStaged } = await import('../operations/guard.ts');
    return checkStaged(await session.repo(), shared.today);
  }
  if (options.all) {
    const { checkAll } = await import('../operations/check/all.ts');
    return checkAll(await session.repo(), shared);
  }
  if (options.fix) {
    const { fixAndTell } = await import('./fix.ts');
    return fixAndTell(session, { ...shared, base: options.base, labels: options.label }, options);
  }
  const [repo, { checkChange }] = await Promise.all([session.repo(), import('../operations/check/change.ts')]);
  return checkChange(repo, { ...shared, base: options.base, head: options.head, labels: options.label });
}
