import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { errorMessage } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';
import type { ServerContext } from './context.ts';
import { DECISION_TOOLS } from './decision-tools.ts';
import { JOURNAL_TOOLS } from './journal-tools.ts';

/** Serves the tools on standard input and output, until the input ends. */
export function serveMcp(context: ServerContext, version: string): void {
  const makeServer = () => {
    const server = new McpServer({ name: 'tinjau', version }, { instructions: context.say('mcp.instructions') });
    for (const register of [...DECISION_TOOLS, ...JOURNAL_TOOLS]) register(server, context);
    return server;
  };
  serveStdio(makeServer, {
    onerror: (error) => context.note(message('server.error', { problem: errorMessage(error) })),
  });
}
