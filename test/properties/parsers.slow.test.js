import fc from 'fast-check';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { describeChangelog } from '../../src/core/changelog/change.ts';
import { parseChangelog } from '../../src/core/changelog/parse.ts';
import { withoutComments } from '../../src/core/commits/commit.ts';
import { parseConfig } from '../../src/core/check/config/parse.ts';
import { english } from '../../src/core/messages/say.ts';
import { hostileText, seeded } from '../support/arbitraries.js';
import { changelogFindings, commitFindings, errorsOf, judge, decisionsOf } from '../support/judge.js';

const anyText = fc.oneof(
  { weight: 4, arbitrary: hostileText },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

test('no input makes the log reader or its rules throw, and no log differs from itself', () => {
  fc.assert(
    fc.property(anyText, anyText, (a, b) => {
      const [before, after] = [a, b].map((text) => `## [2026-09-01] x\nid: ads-001\n${text}`);
      const lastLine = Math.max(...[before, after].map((text) => text.split(/\r\n?|\n/).length));
      for (const { path, line } of judge(before, after))
        expect([path, line >= 1 && line <= lastLine]).toEqual(['decisions/ads.md', true]);
      expect(errorsOf(before, before)).toEqual([]);
    }),
    seeded(1000),
  );
});

test('no input makes the changelog reader throw, and no changelog differs from itself', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const changelog = parseChangelog({ path: 'CHANGELOG.md', text });
      const change = describeChangelog({ before: changelog, after: changelog });
      expect(changelogFindings(change)).toEqual([]);
    }),
    seeded(1000),
  );
});

test('no input makes the commit or config reader throw', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const commit = { sha: '', parents: [], author: '', message: withoutComments(text, 'auto') };
      for (const { source } of commitFindings(commit)) expect(source).not.toContain('\n');
      const { config, problems } = parseConfig(text);
      if (config) expect(config.version).toBe(1);
      else expect(english(problems[0].message)).toMatch(/^(?:The|In the) config\b/);
    }),
    seeded(500),
  );
});

test('entries start and end where a whole-file remark parse has their headings', () => {
  const line = fc.constantFrom(
    ...[
      '## [2026-09-01] a\nwhy: x',
      '### 2026-09-02 b\nwhy: x',
      '## [2026-09-03] c ##',
      '## Links',
      '### Notes',
      '# Top',
      '#### Deep',
      '#no',
    ],
    ...[
      '',
      '',
      '',
      'text',
      '```',
      '````',
      '~~~',
      '``` js',
      '``` a ` b',
      '<!--',
      '-->',
      '<!-- a -->',
      '<pre>',
      'x </pre>',
      '<?php',
      'x ?>',
      '<![CDATA[',
      'x ]]>',
      '<!DOCTYPE',
    ],
    ...[
      '> ## [2026-09-04] quoted',
      '> ```',
      '\n    ## [2026-09-05] code\n',
      '- item',
      '1. item',
      '- ```\n  ## [2026-09-06] listed',
      '- a\n\n  ```\n  ## [2026-09-07] listed',
    ],
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 14, size: 'max' }), (lines) => {
      const text = ['## [2026-08-01] first', 'id: ads-001', ...lines].join('\n');
      const headings = unified()
        .use(remarkParse)
        .parse(text)
        .children.filter(({ type }) => type === 'heading');
      const source = text.split('\n');
      const starts = ({ depth, position }) =>
        (depth === 2 || depth === 3) && /\d{4}-/.test(source[position.start.line - 1]);
      const expected = headings.flatMap((heading, n) => {
        const next = headings.slice(n + 1).find((other) => starts(other) || other.depth <= heading.depth);
        const own = source.slice(heading.position.start.line - 1, next && next.position.start.line - 1);
        return starts(heading) ? [[heading.position.start.line, own.join('\n').trimEnd()]] : [];
      });
      expect(decisionsOf(text).entries.map(({ line, text: own }) => [line, own.trimEnd()])).toEqual(expected);
    }),
    seeded(1500),
  );
});
