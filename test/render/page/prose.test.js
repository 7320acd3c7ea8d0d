import { expect, test } from 'vitest';
import { markup } from '../../../src/render/page/markup.ts';
import { labelOf, shortTitle } from '../../../src/render/page/parts.ts';
import { inline, stored } from '../../../src/render/page/prose.ts';

const html = (content) => markup`${content}`.html;

test.each([
  'It costs 2*3*4 a day.',
  '(a+b)*(c+d)*2, or 2**3**4',
  'Import it in __init__.py, in the __call__ method.',
  'Prettier wrote **init**.py',
  'Pause promo_*, sale_* and gift_*.',
  'Builds of src/**/a and lib/**/b',
  '10%*price*days',
  String.raw`It is on \\server\share\*`,
])('%s loses no character', (words) => {
  expect(html(stored(words))).toBe(words);
});

test.each([
  ['It is *slow*, and (**very**) _dear_.', 'It is <em>slow</em>, and (<strong>very</strong>) <em>dear</em>.'],
  ['***All*** of the **API**s', '<em><strong>All</strong></em> of the <strong>API</strong>s'],
  ['这是*重点*内容', '这是<em>重点</em>内容'],
  ['2*`n`*4', '2*<code>n</code>*4'],
  [String.raw`A \*starred\* word`, 'A *starred* word'],
  ['- 5% *fewer*', '- 5% <em>fewer</em>'],
])('%s keeps its Markdown', (markdown, expected) => {
  expect(html(inline(markdown))).toBe(expected);
});

test('a stored text keeps its list and its code', () => {
  expect(html(stored('- one\n- two\n\n```\na\\*b\n  c\n```'))).toBe(
    '<ul> <li>one</li> <li>two</li> </ul> <pre><code>a\\*b\n  c\n</code></pre>',
  );
});

test("a title's code is code, also where the title is cut", () => {
  const titled = (title) => ({ entry: { id: 'adr-1', title } });
  expect(html(shortTitle(titled('Use `<pnpm>` for a ` mark')))).toBe('Use <code>&lt;pnpm&gt;</code> for a ` mark');
  expect(html(shortTitle(titled(`Run \`${'npm test '.repeat(20)}\` first`)))).toMatch(/^Run <code>npm[^`]*…<\/code>$/);
  expect(labelOf(titled('**Use `pnpm`**'))).toBe('adr-1 Use pnpm');
});
