import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { bundle } from './bundle.mjs';

const BUILD = 'node_modules/.cache/tinjau-docs';

/** Asks a server that is built from the source, so that the page says what an agent is told. */
async function listTools(root) {
  await bundle(BUILD);
  const client = new Client({ name: 'docs', version: '1' });
  const args = [join(root, BUILD, 'cli.js'), 'mcp'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: root }));
  try {
    return (await client.listTools()).tools;
  } finally {
    await client.close();
    rmSync(join(root, BUILD), { recursive: true });
  }
}

function showTool({ name, description, inputSchema: { properties = {}, required = [] } }) {
  const inputs = Object.entries(properties).map(([key, input]) => {
    const choices = input.enum && `One of ${input.enum.map((choice) => `\`${choice}\``).join(', ')}.`;
    const label = `- \`${key}\`${required.includes(key) ? '' : ' (optional)'}`;
    const about = [input.description, choices].filter(Boolean).join(' ');
    return about ? `${label}: ${about}` : label;
  });
  return [`## ${name}`, description, inputs.join('\n')].filter(Boolean).join('\n\n');
}

/** docs/tools.md. */
export const toolsPage = async (root) => `# MCP tools

<!-- Made by \`npm run docs\` from what \`tinjau mcp\` tells its clients. -->

\`tinjau init --agents\` registers the server as \`{ "mcpServers": { "tinjau": { "command": "tinjau", "args": ["mcp"] } } }\`.

A tool answers with the text or the JSON of its command. JSON comes as \`structuredContent\` and again as text, and its \`notes\`
say what you should know before you trust it. A write to a decision answers with \`summary\`, \`paths\`, \`warnings\` and any new
\`id\`. \`review\` adds the first 20 decisions to answer as \`entries\`, and \`check\` adds \`passed\`. A refusal has \`isError\`, with
the cause and the fix. Calls that are sent together are answered one after another.

${(await listTools(root)).map(showTool).join('\n\n')}
`;
