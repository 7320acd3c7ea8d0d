import type { Outcome } from '../operations/write/draft.ts';
import { printable } from '../render/printable.ts';
import type { Session } from './session.ts';

/** A new id stands alone on standard output, so that a script can take it. */
export function printOutcome(session: Session, { id, summary, warnings }: Outcome): void {
  if (id) session.note(summary);
  for (const warning of warnings) session.note(`warning: ${warning}`);
  session.print(`${printable(id ?? summary)}\n`);
}
