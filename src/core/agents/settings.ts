// The package's main file loads its parts in a way that a bundler cannot follow.
import { applyEdits, modify, parse, type JSONPath, type ParseError } from 'jsonc-parser/lib/esm/main.js';
import * as z from 'zod/mini';
import { lineEndOf } from '../text/strings.ts';
import type { Agent } from './agent.ts';

// Adds Tinjau to the text of an agent's settings, and keeps all else, comments too. Null means that the text is not of
// the usual shape, and must be left to its owner.

/** How to start the MCP server. */
export interface Launch {
  command: string;
  args: string[];
}

/**
 * An agent takes a hook that fails for a refusal, so the command succeeds even where Tinjau is missing or broken. This
 * spelling holds in sh and in PowerShell, and cmd passes it on as arguments, which the hook ignores.
 */
const NEVER_FAIL = ' ; exit 0';
const neverFailing = (command: string) =>
  /(?:;|\|\|) *(?:exit 0|true) *$/.test(command) ? command : command + NEVER_FAIL;
const CALLS_TINJAU = /tinjau\S* hook\b/;

const HOOKS = z.object({
  hooks: z.optional(z.record(z.string(), z.unknown())),
});
const GROUPS = z.array(
  z.object({
    matcher: z.optional(z.string()),
    hooks: z._default(z.array(z.object({ command: z.optional(z.string()) })), []),
  }),
);
const SERVERS = z.object({ mcpServers: z.optional(z.record(z.string(), z.unknown())) });

const FILE_NAMES = z.optional(z.union([z.string(), z.array(z.string())]));
const CONTEXT = z.object({ context: z.optional(z.object({ fileName: FILE_NAMES })), contextFileName: FILE_NAMES });

function read<Shape>(text: string, shape: z.ZodMiniType<Shape>): Shape | undefined {
  const errors: ParseError[] = [];
  const value: unknown = parse(text.trim() || '{}', errors, { allowTrailingComma: true });
  return errors.length > 0 ? undefined : shape.safeParse(value).data;
}

function set(text: string, path: JSONPath, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent.startsWith(' '), tabSize: indent.length, eol: lineEndOf(text) };
  // A strict JSON parser stops at a byte order mark.
  const whole = text.trim() ? text.replace(/^\uFEFF/, '') : '{}\n';
  return applyEdits(whole, modify(whole, path, value, { formattingOptions }));
}

/** A matcher that is more than a list of names is taken to cover every tool, so that no hook is called twice. */
const covers = (matcher: string, tool: string) => !/^\w[\w|]*$/.test(matcher) || matcher.split('|').includes(tool);

/** A hook that is there keeps its owner's way to call Tinjau, and the new ones follow it. */
export function withHooks(old: string, { hooks: wanted }: Agent, usualCommand: string): string | null {
  const settings = read(old, HOOKS);
  if (!settings) return null;
  let [text, command] = [old, neverFailing(usualCommand)];
  for (const [name, matcher] of Object.entries(wanted)) {
    const groups = GROUPS.safeParse(settings.hooks?.[name] ?? []).data;
    if (!groups) return null;
    const own = groups.flatMap(({ matcher: tools = '', hooks }) =>
      hooks.flatMap(({ command: typed = '' }) => (CALLS_TINJAU.test(typed) ? { tools, typed } : [])),
    );
    if (own[0]) command = neverFailing(own[0].typed);
    // An earlier release asked for fewer tools.
    const lacking = matcher?.split('|').filter((tool) => !own.some(({ tools }) => covers(tools, tool)));
    if (lacking ? lacking.length > 0 : own.length === 0)
      text = set(text, ['hooks', name, -1], { matcher: lacking?.join('|'), hooks: [{ type: 'command', command }] });
  }
  return text;
}

export function withServer(text: string, { serversFile }: Agent, launch: Launch): string | null {
  if (serversFile.endsWith('.toml')) return withServerInToml(text, launch);
  const settings = read(text, SERVERS);
  if (!settings) return null;
  return settings.mcpServers?.tinjau ? text : set(text, ['mcpServers', 'tinjau'], launch);
}

/** Gemini CLI loads only GEMINI.md, or the files that its settings name. Older settings have `contextFileName`. */
export function withContextFile(text: string, name: string): string | null {
  const settings = read(text, CONTEXT);
  if (!settings) return null;
  const names = [settings.context?.fileName ?? settings.contextFileName ?? 'GEMINI.md'].flat();
  // What it is told to remember goes into the first of them, which so stays the first.
  return names.includes(name) ? text : set(text, ['context', 'fileName'], [...names, name]);
}

/** A table at the end of a TOML file changes nothing above it, and JSON's strings are TOML's too. */
function withServerInToml(text: string, { command, args }: Launch): string | null {
  if (/^[ \t]*(?:\[? *mcp_servers\.["']?tinjau["']? *[\].=]|tinjau *[.=])/m.test(text)) return text;
  // An inline table is closed to additions.
  if (/^[ \t]*mcp_servers *=/m.test(text)) return null;
  const list = args.map((arg) => JSON.stringify(arg)).join(', ');
  return withParagraph(text, `[mcp_servers.tinjau]\ncommand = ${JSON.stringify(command)}\nargs = [${list}]\n`);
}

/** The text with more at its end, below a blank line. */
export function withParagraph(text: string, paragraph: string): string {
  const gap = text === '' ? '' : /[\r\n]$/.test(text) ? '\n' : '\n\n';
  return text + (gap + paragraph).replaceAll('\n', lineEndOf(text));
}
