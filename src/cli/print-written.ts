import { message, sentences } from '../core/messages/message.ts';
import type { Written } from '../operations/write/draft.ts';
import { printable } from '../render/printable.ts';
import type { Session } from './session.ts';

/** A new id stands alone on standard output, so that a script can take it. */
export function printWritten(session: Session, { id, summary, warnings }: Written): void {
  if (id) session.note(sentences(...summary));
  for (const text of warnings) session.note(message('writing.warning', { text }));
  session.print(`${printable(id ?? summary.map((sentence) => session.say(sentence)).join('\n'))}\n`);
}
