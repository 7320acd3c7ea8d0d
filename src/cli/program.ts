import type { Command } from 'commander';
import type { MessageId } from '../core/messages/message.ts';
import { addAddCommand } from './add.ts';
import { addAnswerCommands } from './answer.ts';
import { addArchiveCommand } from './archive.ts';
import { addAuditCommand } from './audit.ts';
import { addCheckCommand } from './check.ts';
import { addDataCommand } from './data.ts';
import { addHookCommand } from './hook.ts';
import { addInitCommand } from './init.ts';
import { addListCommand, addOutcomesCommand } from './list.ts';
import { addMemoryCommand } from './memory.ts';
import { addNoteCommand } from './note.ts';
import { addReadCommand } from './read.ts';
import { addReportCommand } from './report.ts';
import { addResolveCommand } from './resolve.ts';
import { addRestoreCommand } from './restore.ts';
import { addReviewCommand } from './review.ts';
import { addServerCommands } from './servers.ts';
import type { Session } from './session.ts';
import { addTaskCommand } from './task.ts';
import { addTriedCommand } from './tried.ts';
import { addWatchCommand } from './watch.ts';
import { addWhyCommand } from './why.ts';

type Group = Extract<MessageId, `cli.group.${string}`>;

/** In the order of `--help`. A command imports its operation only when it runs, so that start-up stays quick. */
const COMMANDS: Record<Group, ((program: Command, session: Session) => void)[]> = {
  'cli.group.setUp': [addInitCommand],
  'cli.group.check': [
    addCheckCommand,
    addAuditCommand,
    addListCommand,
    addReadCommand,
    addReviewCommand,
    addWhyCommand,
    addTriedCommand,
    addReportCommand,
  ],
  'cli.group.write': [addAddCommand, addAnswerCommands, addArchiveCommand, addRestoreCommand, addResolveCommand],
  'cli.group.followUp': [addNoteCommand, addDataCommand, addWatchCommand, addOutcomesCommand],
  'cli.group.agents': [addMemoryCommand, addTaskCommand, addHookCommand, addServerCommands],
};

/** They work in any repository, whatever its language. */
const INDONESIAN_NAMES = new Map(
  Object.entries({
    add: 'tambah',
    read: 'baca',
    why: 'kenapa',
    note: 'catat',
    watch: 'pantau',
    done: 'selesai',
    cancel: 'batal',
    keep: 'lanjut',
  }),
);

export function addCommands(program: Command, session: Session): void {
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(session.say(heading as Group));
    for (const add of commands) add(program, session);
  }
  for (const command of program.commands) {
    const other = INDONESIAN_NAMES.get(command.name());
    if (other) command.alias(other);
  }
}
