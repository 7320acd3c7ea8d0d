import { english } from '../core/messages/say.ts';
import { resolve } from 'node:path';
import { Command, CommanderError } from 'commander';
import picocolors from 'picocolors';
import { version } from '../../package.json';
import { addCommands } from './program.ts';
import type { Session } from './session.ts';
import { dateAt } from '../core/dates.ts';
import { describeError } from '../core/errors.ts';
import { printable } from '../render/printable.ts';
import { openRepo } from '../repo/git.ts';

const COULD_NOT_RUN = 2;

const withQuotingHint = (error: string) =>
  error.startsWith('error: too many arguments') ? `${error}Put text that has spaces in quotes.\n` : error;

/** Runs the command in `process.argv`. `programPath` is the file that hooks should call. */
export async function main(programPath: string): Promise<void> {
  const { env, stdin, stdout, stderr } = process;

  const program = new Command('tinjau')
    .description('Holds a repository to its decision logs, changelog and commit messages.')
    .version(version)
    .option('-C <dir>', 'work in this folder')
    .helpCommand(false)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(printable(withQuotingHint(text))) })
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();

  const forced = env.FORCE_COLOR !== undefined && env.FORCE_COLOR !== '0';
  const session: Session = {
    program: programPath,
    directory: () => resolve(program.opts<{ C?: string }>().C ?? '.'),
    repo: () => openRepo(session.directory()),
    now: () => new Date(),
    today: () => dateAt(Date.now()),
    env,
    get interactive() {
      return stdin.isTTY && stderr.isTTY;
    },
    colours: picocolors.createColors(!env.NO_COLOR && (forced || (stdout.isTTY && env.TERM !== 'dumb') || false)),
    print: (text) => void stdout.write(text),
    note: (text) => void stderr.write(`${printable(session.say(text))}\n`),
    say: english,
    progress(text) {
      if (stderr.isTTY && env.TERM !== 'dumb') stderr.write(`\r\u001b[K${text}`);
    },
    exitWith: (status) => void (process.exitCode = status),
  };

  // A reader such as `head` may stop early, which is no failure.
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') session.exitWith(COULD_NOT_RUN);
  });

  addCommands(program, session);
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) session.note(`error: ${describeError(error)}`);
    session.exitWith(error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN);
  }
}
