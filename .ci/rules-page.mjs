import { existsSync, readFileSync } from 'node:fs';
import { structuredPatch } from 'diff';
import { SECTIONS } from '../test/rules/examples.js';

const fenced = (language, text) => `\`\`\`${language}\n${text.trimEnd()}\n\`\`\``;

function showChange(base = {}, { head = {}, message }) {
  const diffs = Object.entries(head).map(([path, text]) => {
    const { hunks } = structuredPatch(path, path, base[path] ?? '', text ?? '', '', '', { context: 1 });
    return [`@@ ${path} @@`, ...hunks.flatMap(({ lines }) => lines.map((line) => line.trimEnd()))].join('\n');
  });
  return [diffs.length > 0 && fenced('diff', diffs.join('\n')), message && fenced('text', message)]
    .filter(Boolean)
    .join('\n\n');
}

function detailOf(rule) {
  const file = new URL(`../test/rules/details/${rule}.md`, import.meta.url);
  return existsSync(file) ? [readFileSync(file, 'utf8').trim()] : [];
}

/** docs/rules.md, from the examples that the tests run and the details beside them. */
export function rulesPage(registry) {
  const byId = new Map(registry.map((rule) => [rule.id, rule]));
  const showRule = ([rule, { base, fails, passes }]) => [
    `### ${rule}`,
    `**${byId.get(rule).level}**. ${byId.get(rule).about}`,
    'This raises it:',
    showChange(base, fails),
    ...(passes ? ['This does not:', showChange(base, passes)] : []),
    ...detailOf(rule),
  ];
  const links = (rules) => Object.keys(rules).map((rule) => `[${rule}](#${rule})`);
  const blocks = [
    '# Rules',
    '<!-- Made by `npm run docs` from test/rules/. -->',
    'Each rule has the level shown until `rules` in the [config](config.md) sets it to `error`, `warning` or `off`. Every example here also runs as a test.',
    Object.entries(SECTIONS)
      .map(([title, rules]) => `- ${title}: ${links(rules).join(', ')}`)
      .join('\n'),
    ...Object.entries(SECTIONS).flatMap(([title, rules]) => [
      `## ${title}`,
      ...Object.entries(rules).flatMap(showRule),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
