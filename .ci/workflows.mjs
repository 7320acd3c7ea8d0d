// Runs actionlint on this project's workflows and on every one in the docs, the latter against action.yml.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

const actionlint = (args, input) => execFileSync('actionlint', args, { input, stdio: ['pipe', 'inherit', 'inherit'] });

actionlint([]);
const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const workflows = pages.flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/^```ya?ml\n([^]*?)^```/gm)]
    .filter(([, text]) => /^jobs:/m.test(text))
    .map(([, text]) => ({ page, text })),
);
if (workflows.length === 0) throw new Error('The docs have no workflow.');
for (const { page, text } of workflows) {
  console.log(`A workflow in ${page}`);
  actionlint(
    ['-stdin-filename', '.github/workflows/tinjau.yml', '-'],
    text.replaceAll('uses: OWNER/tinjau@v2', 'uses: ./'),
  );
}
