import { InvalidArgumentError, type Command } from 'commander';
import type { Say } from '../core/messages/say.ts';
import type { ServerContext } from '../serve/context.ts';
import { wholeNumberIn } from './options.ts';
import type { Session } from './session.ts';

const USUAL_PORT = 7341;
const HIGHEST_PORT = 65_535;

export function addServerCommands(program: Command, session: Session): void {
  const { now, today, note, say } = session;
  const context = async (): Promise<ServerContext> => ({ repo: await session.repo(), now, today, note, say });
  program
    .command('mcp')
    .description(say('mcp.help'))
    .action(async () => {
      const { serveMcp } = await import('../serve/mcp.ts');
      serveMcp(await context(), program.version() ?? '');
    });
  program
    .command('serve')
    .description(say('http.help'))
    .option('--port <number>', say('http.help.port'), (value) => portNumber(value, say), USUAL_PORT)
    .action(async ({ port }: { port: number }) => {
      const [{ serveHttp }, { randomBytes }] = await Promise.all([import('../serve/http.ts'), import('node:crypto')]);
      const given = session.env.TINJAU_TOKEN?.trim() ?? '';
      const token = given || randomBytes(24).toString('hex');
      const url = await serveHttp(await context(), { port, token });
      session.print(`${url}\n${given ? '' : `TINJAU_TOKEN=${token}\n`}`);
    });
}

function portNumber(value: string, say: Say): number {
  if (wholeNumberIn(say)(value) > HIGHEST_PORT)
    throw new InvalidArgumentError(say('http.highestPort', { port: HIGHEST_PORT }));
  return Number(value);
}
