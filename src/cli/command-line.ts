import { resolve } from 'node:path';
import { Command, CommanderError } from 'commander';
import picocolors from 'picocolors';
import { version } from '../../package.json';
import { dateAt } from '../core/text/dates.ts';
import { errorMessage } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import { sayIn } from '../core/messages/say.ts';
import { languageNear } from '../operations/config.ts';
import { printable } from '../render/printable.ts';
import { openRepo } from '../repo/git.ts';
import { standardInput } from './input.ts';
import type { Session } from './session.ts';
import { speakIn } from './usage.ts';

const COULD_NOT_RUN = 2;

/** The value of a flag that matters before the arguments can be parsed, since help and errors need a language. */
function earlyOption(args: string[], flag: string): string | undefined {
  const own = args.slice(0, args.includes('--') ? args.indexOf('--') : undefined);
  return own.includes(flag) ? own[own.indexOf(flag) + 1] : undefined;
}

/** What a run gets of the process. Tests give one of their own. */
export interface Terminal extends Pick<NodeJS.Process, 'argv' | 'env' | 'cwd' | 'exitCode'> {
  stdout: Output;
  stderr: Output;
}

type Output = Pick<NodeJS.WriteStream, 'write' | 'on' | 'isTTY'>;

/** `programPath` is the file that hooks should call, and `input` what standard input has given. */
export type Main = (terminal: Terminal, programPath: string, input?: string) => Promise<void>;

/** Runs one of the commands that `addCommands` offers. */
export async function runCommandLine(
  addCommands: (program: Command, session: Session) => void,
  ...[terminal, programPath, input]: Parameters<Main>
): Promise<void> {
  const { env, argv, stdout } = terminal;
  const inFolder = (folder = '.') => resolve(terminal.cwd(), folder);
  const configured = await languageNear(inFolder(earlyOption(argv, '-C')), earlyOption(argv, '--config'));
  const say = await sayIn(argv.includes('init') && earlyOption(argv, '--lang') === 'id' ? 'id' : configured);

  const program = new Command('tinjau')
    .description(say('cli.about'))
    .version(version, undefined, say('cli.version'))
    .option('-C <dir>', say('cli.directory'))
    .configureOutput({
      writeOut: (text) => void stdout.write(text),
      writeErr: (text) => void terminal.stderr.write(text),
    })
    .exitOverride();
  speakIn(program, say);

  let given: { today?: string; format?: string } = {};
  program.hook('preAction', (_, command) => void (given = command.opts()));
  const forced = env.FORCE_COLOR !== undefined && env.FORCE_COLOR !== '0';
  const session: Session = {
    program: programPath,
    directory: () => inFolder(program.opts<{ C?: string }>().C),
    repo: () => openRepo(session.directory()),
    now: () => new Date(),
    today: () => given.today ?? dateAt(Date.now()),
    wantsJson: () => given.format === 'json',
    env,
    get interactive() {
      return terminal.stderr.isTTY && process.stdin.isTTY;
    },
    input: async () => input ?? standardInput(),
    colours: picocolors.createColors(!env.NO_COLOR && (forced || (stdout.isTTY && env.TERM !== 'dumb') || false)),
    say,
    print: (text) => void stdout.write(text),
    note: (text) => void terminal.stderr.write(`${printable(session.say(text))}\n`),
    progress(text) {
      if (terminal.stderr.isTTY && env.TERM !== 'dumb') terminal.stderr.write(`\r\u001b[K${text}`);
    },
    exitWith: (status) => void (terminal.exitCode = status),
  };

  // A reader such as `head` may stop early, which is no failure.
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') session.exitWith(COULD_NOT_RUN);
  });

  addCommands(program, session);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof CommanderError)) {
      const { maskPatterns } = await import('../core/secrets/mask.ts');
      session.note(message('cli.error', { problem: maskPatterns(errorMessage(error)) }));
    }
    session.exitWith(error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN);
  }
}
