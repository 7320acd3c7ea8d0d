/* eslint-disable @typescript-eslint/no-require-imports -- most checks never need remark, and only require() can put off loading it in synchronous code */
import type { Root } from 'mdast';
import { once } from '../text/remember.ts';

function makeParser() {
  const { unified } = require('unified') as typeof import('unified');
  const remarkParse = (require('remark-parse') as typeof import('remark-parse')).default;
  const { gfmTable } = require('micromark-extension-gfm-table') as typeof import('micromark-extension-gfm-table');
  const { gfmTableFromMarkdown } = require('mdast-util-gfm-table') as typeof import('mdast-util-gfm-table');
  // Emphasis stays in the text as its marks: matching them is what makes remark slowest, and formatters pair them
  // differently from CommonMark.
  return unified()
    .use(remarkParse)
    .data('micromarkExtensions', [gfmTable(), { disable: { null: ['attention'] } }])
    .data('fromMarkdownExtensions', [gfmTableFromMarkdown()]);
}

const parser = once(makeParser);

export const parseWithRemark = (markdown: string): Root => parser().parse(markdown);
