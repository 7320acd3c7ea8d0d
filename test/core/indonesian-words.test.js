import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const MESSAGES = 'src/core/messages/id/';
const TEXTS = [
  ...readdirSync(new URL(`../../${MESSAGES}`, import.meta.url)).map((name) => MESSAGES + name),
  'src/render/skill/id.ts',
  'docs/panduan.md',
];

const rows = read('docs/development.md').split('## Words in Indonesian')[1].match(/^\|.*/gm).slice(2);
const avoided = rows.flatMap((row) => row.split('|')[3].trim().split(', ')).filter(Boolean);

test('Indonesian texts have none of the words that the table in docs/development.md rules out', () => {
  expect(avoided).toContain('berkas');
  const pattern = new RegExp(`\\b(?:${avoided.join('|')})(?:nya)?\\b`, 'gi');
  const found = TEXTS.flatMap((path) => (read(path).match(pattern) ?? []).map((word) => `${path}: ${word}`));
  // `why` labels a field by the name that it has in the log.
  expect(found).toEqual([`${MESSAGES}review.ts: berkas`]);
});
