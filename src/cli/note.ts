import type { Command } from 'commander';
import { todayOption, type TodayOption } from './options.ts';
import type { Session } from './session.ts';
import { printWritten } from './print-written.ts';

interface NoteOptions extends TodayOption {
  review?: string;
  outcome?: string;
}

export function addNoteCommand(program: Command, session: Session): void {
  program
    .command('note')
    .description(session.say('notes.help'))
    .argument('<id>', session.say('notes.help.id'))
    .argument('<text>', session.say('notes.help.text'))
    .option('--review <month>', session.say('notes.help.review'))
    .option('--outcome <outcome>', session.say('notes.help.outcome'))
    .addOption(todayOption(session.say))
    .action(async (id: string, text: string, { today = session.today(), ...options }: NoteOptions) => {
      const { note } = await import('../operations/notes/note.ts');
      printWritten(session, await note(await session.repo(), { id, text, ...options }, { today, now: session.now() }));
    });
}
