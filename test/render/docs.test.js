import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const PAGES = ['README.md', 'CHANGELOG.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith('.md'),
);

const proseOf = (path) => readFileSync(join(ROOT, path), 'utf8').replace(/^ *(`{3,})[^]*?^ *\1$/gm, '');
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
const anchorsIn = (path) => [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));

function leadsNowhere(page, target) {
  const [file, anchor] = target.split('#');
  const path = file ? join(dirname(page), file) : page;
  return !existsSync(join(ROOT, path)) || (anchor !== undefined && !anchorsIn(path).includes(anchor));
}

test('a link to a missing page or heading is noticed', () => {
  expect(
    ['docs/none.md', 'docs/init.md#none', 'docs/init.md#git-hooks'].map((target) => leadsNowhere('README.md', target)),
  ).toEqual([true, true, false]);
});

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const links = proseOf(page)
    .replace(/(`+)[^\n]*?\1/g, 'code')
    .matchAll(/\]\((?!https?:)([^)]+)\)/g);
  expect([...links].map(([, target]) => target).filter((target) => leadsNowhere(page, target))).toEqual([]);
});
