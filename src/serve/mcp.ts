import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { describeError } from '../core/errors.ts';
import type { ServerContext } from './context.ts';
import { DECISION_TOOLS } from './decision-tools.ts';
import { JOURNAL_TOOLS } from './journal-tools.ts';

const instructions =
  "Tinjau keeps this repository's decisions, worklogs and memories as files, which are committed with the work. Call read first, write_worklog and set_memory as you go, and add_decision at the end.";

/** Serves the tools on standard input and output, until the input ends. */
export function serveMcp(context: ServerContext, version: string): void {
  const makeServer = () => {
    const server = new McpServer({ name: 'tinjau', version }, { instructions });
    for (const register of [...DECISION_TOOLS, ...JOURNAL_TOOLS]) register(server, context);
    return server;
  };
  serveStdio(makeServer, { onerror: (error) => context.note(`error: ${describeError(error)}`) });
}
