import { InvalidArgumentError, type Command } from 'commander';
import type { ServerContext } from '../serve/context.ts';
import { wholeNumber } from './options.ts';
import type { Session } from './session.ts';

const USUAL_PORT = 7341;
const HIGHEST_PORT = 65_535;

export function addServerCommands(program: Command, session: Session): void {
  const { now, today, note, say } = session;
  const context = async (): Promise<ServerContext> => ({ repo: await session.repo(), now, today, note, say });
  program
    .command('mcp')
    .description('serve decisions, memories and worklogs by MCP, on standard input and output')
    .action(async () => {
      const { serveMcp } = await import('../serve/mcp.ts');
      serveMcp(await context(), program.version() ?? '');
    });
  program
    .command('serve')
    .description('serve memories and worklogs by HTTP on 127.0.0.1, to callers that send TINJAU_TOKEN')
    .option('--port <number>', '0 takes a free one', portNumber, USUAL_PORT)
    .action(async ({ port }: { port: number }) => {
      const [{ serveHttp }, { randomBytes }] = await Promise.all([import('../serve/http.ts'), import('node:crypto')]);
      const given = session.env.TINJAU_TOKEN?.trim() ?? '';
      const token = given || randomBytes(24).toString('hex');
      const url = await serveHttp(await context(), { port, token });
      session.print(`${url}\n${given ? '' : `TINJAU_TOKEN=${token}\n`}`);
    });
}

function portNumber(value: string): number {
  if (wholeNumber(value) > HIGHEST_PORT) throw new InvalidArgumentError(`The highest port is ${HIGHEST_PORT}.`);
  return Number(value);
}
