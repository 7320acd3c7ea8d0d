import { message } from '../core/messages/message.ts';
import type { CheckReport } from '../core/check/report.ts';
import { fixChange, type FixRequest } from '../operations/fix/fix.ts';
import { printableLine } from '../render/printable.ts';
import type { Session } from './session.ts';

/** `check --fix`: says what it mended, and gives the check afterwards. */
export async function fixAndTell(session: Session, request: FixRequest): Promise<CheckReport> {
  const { done, left, paths, report } = await fixChange(await session.repo(), request);
  const closing = paths.length > 0 ? message('fixes.commit', { paths }) : message('fixes.nothingDone');
  const said = [...done, ...left, ...(paths.length + report.findings.length > 0 ? [closing] : [])];
  if (session.wantsJson()) said.forEach(session.note);
  else if (said.length > 0) session.print(`${said.map((line) => printableLine(session.say(line))).join('\n')}\n\n`);
  return report;
}
