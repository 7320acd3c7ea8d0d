import type { Command } from 'commander';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { quoted } from '../core/text/strings.ts';
import { textOf } from './input.ts';
import { todayOption } from './options.ts';
import type { Session } from './session.ts';
import { printWritten } from './print-written.ts';

interface NoteOptions {
  review?: string;
  outcome?: string;
}

export function addNoteCommand(program: Command, session: Session): void {
  program
    .command('note')
    .description(session.say('notes.help'))
    .argument('<id>', session.say('notes.help.id'))
    .argument('<text>', session.say('notes.help.text'))
    .option('--review <month>', session.say('writing.help.review'))
    .option('--outcome <outcome>', session.say('notes.help.outcome'))
    .addOption(todayOption(session.say))
    // A note may begin with a bullet or a minus sign, so what is left over is judged below.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async (id: string, typed: string, { review, outcome }: NoteOptions, { args }: Command) => {
      const stray = args.length > 2 ? (args.find((word) => word.startsWith('--')) ?? args[2]) : undefined;
      if (stray !== undefined)
        throw new UserError(message('notes.stray', { text: quoted(stray) }), message('notes.stray.fix'));
      const text = await textOf(typed);
      const { note } = await import('../operations/notes/note.ts');
      const when = { today: session.today(), now: session.now() };
      printWritten(session, await note(await session.repo(), { id, text, review, outcome }, when));
    });
}
