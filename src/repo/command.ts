import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';

/** Far more than is recorded, so that a secret is seen whole before the text is cut. */
const KEPT_CHARACTERS = 64_000;
const FORWARDED = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export interface Ending {
  /** As a shell would give it. */
  status: number;
  signal: string | null;
  /** The end of standard output and standard error, as they came. */
  output: string;
}

/** Runs a command with no shell on this process's standard streams, and outlives it where both get a signal. */
export function passThrough([program = '', ...args]: string[], cwd: string): Promise<Ending> {
  return new Promise((resolve) => {
    const child = spawn(program, args, { cwd, stdio: ['inherit', 'pipe', 'pipe'] });
    let output = '';
    for (const name of ['stdout', 'stderr'] as const) {
      const decoder = new TextDecoder();
      child[name].pipe(process[name], { end: false });
      child[name].on('data', (bytes: Buffer) => {
        output = (output + decoder.decode(bytes, { stream: true })).slice(-KEPT_CHARACTERS);
      });
      // Where the reader has gone, the command must learn of it too, or it would wait for ever.
      process[name].once('error', () => child[name].destroy());
    }
    const forward = (signal: NodeJS.Signals) => child.kill(signal);
    for (const signal of FORWARDED) process.on(signal, forward);
    const end = (ending: Ending) => {
      for (const signal of FORWARDED) process.off(signal, forward);
      resolve(ending);
    };
    child.on('error', ({ code }: NodeJS.ErrnoException) => {
      const missing = code === 'ENOENT';
      const said = `${program}: ${missing ? 'command not found' : `cannot be run (${code ?? 'no cause given'})`}\n`;
      process.stderr.write(said);
      end({ status: missing ? 127 : 126, signal: null, output: said });
    });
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
