// Writes the generated docs. With --check, fails where one is stale instead.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { configPage } from './config-page.mjs';
import { rulesPage } from './rules-page.mjs';
import { toolsPage } from './tools-page.mjs';

const ROOT = join(import.meta.dirname, '..');

/** Node 20 runs no TypeScript, so what is needed of the source is bundled first. */
async function importSource(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
}

const { RULES, SETTINGS, SOURCE_SETTINGS, configSchema, toJSONSchema } = await importSource(`
  export { SETTINGS, SOURCE_SETTINGS } from './src/core/config/settings.ts';
  export { RULES } from './src/core/rules/index.ts';
  export { configSchema } from './src/core/check/config/schema.ts';
  export { toJSONSchema } from 'zod/mini';
`);
const schema = { title: 'Tinjau config', ...toJSONSchema(configSchema, { io: 'input', target: 'draft-7' }) };
const pages = {
  'docs/rules.md': rulesPage(RULES),
  'docs/config.md': configPage(SETTINGS, SOURCE_SETTINGS),
  'docs/tools.md': await toolsPage(ROOT),
  'docs/config.schema.json': `${JSON.stringify(schema, null, 2)}\n`,
};

for (const [path, text] of Object.entries(pages)) {
  const file = join(ROOT, path);
  if (!process.argv.includes('--check')) {
    writeFileSync(file, text);
  } else if (!existsSync(file) || readFileSync(file, 'utf8') !== text) {
    console.error(`${path} is stale. Run \`npm run docs\`.`);
    process.exitCode = 1;
  }
}
