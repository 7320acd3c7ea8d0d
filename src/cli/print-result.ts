import type { Say } from '../core/messages/say.ts';
import type { Colours } from '../render/colours.ts';
import { toJson } from '../render/printable.ts';
import type { Session } from './session.ts';

/** Prints JSON exactly as it is stored, and text for people with secrets masked. */
export async function printResult<Result>(
  session: Session,
  result: Result,
  forms: { json: (result: Result, say: Say) => unknown; text: (result: Result, say: Say, colours: Colours) => string },
): Promise<void> {
  if (session.wantsJson()) {
    session.print(toJson(forms.json(result, session.say)));
    return;
  }
  const { openMask } = await import('../operations/secrets.ts');
  const mask = await openMask(await session.repo());
  session.print(forms.text(mask(result), session.say, session.colours));
}
