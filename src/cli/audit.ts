import type { Command } from 'commander';
import { isError } from '../core/check/findings.ts';
import { printFindings } from './check.ts';
import { formatOption } from './options.ts';
import type { Session } from './session.ts';

export function addAuditCommand(program: Command, session: Session): void {
  program
    .command('audit')
    .description(session.say('cli.audit'))
    .option('--since <ref>', session.say('cli.audit.since'))
    .addOption(formatOption(session.say))
    .action(async ({ since }: { since?: string }) => {
      const [{ audit }, { renderAudit }] = await Promise.all([
        import('../operations/audit.ts'),
        import('../render/terminal-audit.ts'),
      ]);
      const onProgress = (done: number, total: number) =>
        session.progress(session.say('audit.progress', { done, total }));
      session.progress(session.say('audit.reading'));
      const report = await session
        .repo()
        .then((repo) => audit(repo, { since, onProgress }))
        .finally(() => session.progress(''));
      if (session.wantsJson()) {
        printFindings(session, report);
      } else {
        session.print(renderAudit(report, session.colours, session.say));
        session.exitWith(report.findings.some(isError) ? 1 : 0);
      }
    });
}
