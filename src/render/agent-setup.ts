import { withParagraph, type Launch } from '../core/agents/settings.ts';
import { english, type Say } from '../core/messages/say.ts';
import { lineEndOf, oneLine } from '../core/text/strings.ts';
import { findTinjau } from './hooks.ts';

export const LAUNCHER_PATH = '.tinjau/tinjau.sh';

/** For a machine where `tinjau` is on no PATH. It names no path of one machine, so it can be committed. */
export const LAUNCHER = `#!/bin/sh
# Added by \`tinjau init --agents\`.
PATH="$(dirname "$0")/../node_modules/.bin:$PATH"
${findTinjau(english)}
run_tinjau "$@"
`;

/** How an agent calls the hook, and how it starts the MCP server. */
export function agentCommands(onPath: boolean): { hook: string; server: Launch } {
  const launcher = `sh "$(git rev-parse --show-toplevel)/${LAUNCHER_PATH}"`;
  return onPath
    ? { hook: 'tinjau hook', server: { command: 'tinjau', args: ['mcp'] } }
    : { hook: `${launcher} hook`, server: { command: 'sh', args: ['-c', `${launcher} mcp`] } };
}

export const INSTRUCTIONS_START = '<!-- tinjau -->';
const INSTRUCTIONS_END = '<!-- /tinjau -->';

/** What `read` is asked for. Claude Code cuts a command's output at about 30,000 characters. */
export const AGENT_READ_BYTES = 25_000;

/** What a repository asks of a change, beyond its logs. */
export interface Habits {
  changelog: boolean;
  commitStyle: boolean;
}

/** The block for AGENTS.md. */
export function agentInstructions(launcher: string | null, habits: Habits, say: Say): string {
  const steps = say('agents.instructions', { launcher, budget: AGENT_READ_BYTES, ...habits });
  return `${INSTRUCTIONS_START}\n\n${steps}\n\n${INSTRUCTIONS_END}\n`;
}

/** The text with the block at its end, or in place of an earlier one. Null where it is unclear where that one ends. */
export function withInstructions(text: string, block: string): string | null {
  const start = text.indexOf(INSTRUCTIONS_START);
  if (start < 0) return withParagraph(text, block);
  const end = text.indexOf(INSTRUCTIONS_END, start);
  if (end < 0) return null;
  const old = text.slice(start, end + INSTRUCTIONS_END.length);
  // A formatter may have wrapped it.
  if (oneLine(old) === oneLine(block)) return text;
  return text.slice(0, start) + block.trimEnd().replaceAll('\n', lineEndOf(text)) + text.slice(start + old.length);
}
