import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import spawn from 'cross-spawn';

/** Far more than is recorded, so that a secret is seen whole before the text is cut. */
const KEPT_CHARACTERS = 64_000;
const FORWARDED = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export interface Ending {
  /** As a shell would give it. */
  status: number;
  signal: string | null;
  /** The end of standard output and standard error, as they came. */
  output: string;
  /** The system's error code, where the program could not be started. */
  notStarted?: string;
}

/** Runs a command with no shell on this process's standard streams, and outlives it where both get a signal. */
export function passThrough([program = '', ...args]: string[], cwd: string): Promise<Ending> {
  return new Promise((resolve) => {
    // On Windows, `npm` and its like are scripts, which Node alone does not start.
    const child = spawn(program, args, { cwd, stdio: ['inherit', 'pipe', 'pipe'] });
    let output = '';
    for (const name of ['stdout', 'stderr'] as const) {
      const decoder = new TextDecoder();
      child[name]?.pipe(process[name], { end: false });
      child[name]?.on('data', (bytes: Buffer) => {
        output = (output + decoder.decode(bytes, { stream: true })).slice(-KEPT_CHARACTERS);
      });
      // Where the reader has gone, the command must learn of it too, or it would wait for ever.
      process[name].once('error', () => child[name]?.destroy());
    }
    const forward = (signal: NodeJS.Signals) => child.kill(signal);
    for (const signal of FORWARDED) process.on(signal, forward);
    const end = (ending: Ending) => {
      for (const signal of FORWARDED) process.off(signal, forward);
      resolve(ending);
    };
    child.on('error', ({ code = 'UNKNOWN' }: NodeJS.ErrnoException) =>
      end({ status: code === 'ENOENT' ? 127 : 126, signal: null, output: '', notStarted: code }),
    );
    child.on('close', (code, signal) =>
      end({ status: signal ? 128 + constants.signals[signal] : (code ?? 1), signal, output }),
    );
  });
}

/** The folders that npm puts on the PATH for one run do not count. */
export const isOnPath = (program: string): boolean =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .some((folder) => !folder.includes('node_modules') && existsSync(join(folder, program)));
