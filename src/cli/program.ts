import type { Command } from 'commander';
import { addAuditCommand } from './audit.ts';
import { addAddCommand } from './add.ts';
import { addAnswerCommands } from './answer.ts';
import { addArchiveCommand } from './archive.ts';
import { addCheckCommand } from './check.ts';
import { addHookCommand } from './hook.ts';
import { addInitCommand } from './init.ts';
import { addListCommand } from './list.ts';
import { addMemoryCommand } from './memory.ts';
import { addReadCommand } from './read.ts';
import { addReportCommand } from './report.ts';
import { addResolveCommand } from './resolve.ts';
import { addRestoreCommand } from './restore.ts';
import { addReviewCommand } from './review.ts';
import { addServerCommands } from './servers.ts';
import type { Session } from './session.ts';
import { addTaskCommand } from './task.ts';
import { addWhyCommand } from './why.ts';

/** In the order of `--help`. A command imports its operation only when it runs, so that start-up stays quick. */
const COMMANDS: Record<string, ((program: Command, session: Session) => void)[]> = {
  'Set up:': [addInitCommand],
  'Check and review:': [
    addCheckCommand,
    addAuditCommand,
    addListCommand,
    addReadCommand,
    addReviewCommand,
    addWhyCommand,
    addReportCommand,
  ],
  'Write decisions:': [addAddCommand, addAnswerCommands, addArchiveCommand, addRestoreCommand, addResolveCommand],
  'For agents:': [addMemoryCommand, addTaskCommand, addHookCommand, addServerCommands],
};

export function addCommands(program: Command, session: Session): void {
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    program.commandsGroup(heading);
    for (const add of commands) add(program, session);
  }
}
