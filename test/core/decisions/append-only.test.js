import { format } from 'prettier';
import { unreadableFile } from '../../../src/core/files/files.ts';
import { describe, expect, test } from 'vitest';
import { logFinder } from '../../../src/core/formats/claims.ts';
import { withFormatter } from '../../../src/core/markdown/fenced-code.ts';
import { errorsOf, judge, decisionsOf } from '../../support/judge.js';
import { ARCHIVE, entry, LOG, log } from '../../support/samples.js';

const [one, two, three, four] = [1, 2, 3, 4].map((n) => entry(n));
const withWhy = (why) => log(entry(1, { why }));
const done = (n, fields) => entry(n, { status: 'done', ...fields });
const formattedErrors = (before, after) => withFormatter(() => errorsOf(before, after));
const BRAND = 'decisions/brand.md';

describe('words are frozen', () => {
  test.each([
    ['a sign', '+ 5% on Monday', '- 5% on Monday'],
    ['a letter case', 'May is best', 'may is best'],
    ['a space that joins figures', '5 200 views', '5200 views'],
    ['an underscore in a name', 'see rate_limit', 'see rate*limit'],
    ['a mark in code', 'run `a *b`', 'run `a _b`'],
    ['a link target', '[it](may.md)', '[it](june.md)'],
    ['a link title', '[it](a "May")', '[it](a "June")'],
    ['an image', '![May](a.png)', '![June](a.png)'],
    ['a comment', 'So <!-- sure -->', 'So <!-- unsure -->'],
    ['text that becomes a comment', 'So \\<!-- sure -->', 'So <!-- sure -->'],
    ['a strike-through', 'Only one', '~~Only one~~'],
    ['a quote mark', 'So\n\nwe said', 'So\n\n> we said'],
    ["a list's first number", 'So\n\n3. this', 'So\n\n4. this'],
    ['a table cell', 'So\n\n|a|b|\n|-|-|\n|1 2|3|', 'So\n\n|a|b|\n|-|-|\n|1|2 3|'],
    ['a semicolon in a shell fence', 'So\n```sh\na; b\n```', 'So\n```sh\na b\n```'],
    ['a figure in a JSON fence', 'So\n```json\n[1,2]\n```', 'So\n```json\n[12]\n```'],
    ['parentheses that group code', 'So\n```js\n(a + b) * c\n```', 'So\n```js\na + b * c\n```'],
    ['a colour in a CSS fence', 'So\n```css\na{color:#FFF}\n```', 'So\n```css\na{color:#FFE}\n```'],
    ['a word in a Markdown fence', 'So\n```md\n* yes\n```', 'So\n```md\n- no\n```'],
    ['a box that gets ticked', 'So\n- [ ] sent', 'So\n- [x] sent'],
    ['a word past what remark is given', `${'*a '.repeat(3000)}yes`, `${'*a '.repeat(3000)}no`],
  ])('%s', async (_, before, after) =>
    expect(await formattedErrors(withWhy(before), withWhy(after))).toEqual(['decision-edited ads-001']),
  );

  test.each([
    ['the date', one.replace('09-01', '09-02')],
    ['the kind', one.replace('decision', 'idea')],
    ['the spelling of the id', one.replace('ads-001', 'ADS-1')],
    ["a field's name", one.replace('why', 'alasan')],
    ['a field taken out', entry(1, { expect: null })],
    ['a field put in', entry(1, { paths: 'src/' })],
    ['a note below', `${one}\nIt was wrong.\n`],
    ['a sub-heading below', `${one}\n### Update\n`],
  ])('%s', (_, after) =>
    expect(errorsOf(log(one), log(after))).toEqual([expect.stringMatching(/^decision-edited ads-0*1$/i)]),
  );

  test('the target of a reference link, which is defined outside the entry', () => {
    const linked = (definition, ...more) => log(entry(1, { why: 'See [the report].' }), ...more, definition);
    const before = linked('[the report]: may.md\n');
    expect(errorsOf(before, linked('[the report]: june.md\n'))).toEqual(['decision-edited ads-001']);
    expect(errorsOf(before, linked(''))).toEqual(['decision-edited ads-001']);
    expect(errorsOf(before, linked('[The Report]: <may.md>\n', two))).toEqual([]);
  });

  test('a footnote, which stays at the foot as the log grows', () => {
    const noted = (...below) => log(entry(1, { why: 'Few came.[^n]' }), ...below);
    const note = '[^n]: Only *40* leads,\n    by the export.\n';
    expect(errorsOf(noted(note), noted(two, '[^n]: Only _40_ leads, by the export.\n'))).toEqual([]);
    expect(errorsOf(noted('## Notes\n', note), noted('## Notes\n', note.replace('export', 'guess')))).toEqual([
      'decision-edited ads-001',
    ]);
    expect(errorsOf(noted(note), noted(note, 'It was wrong.\n'))).toEqual(['decision-edited ads-001']);
  });

  test('the finding has the first changed line, and the words before and after', () => {
    const [finding] = judge(withWhy('One\ntwo three\nfour.'), withWhy('One two\n_three_\nfive.'));
    expect(finding).toMatchObject({
      line: 7,
      source: 'five.',
      message: expect.stringMatching(/"why: One two three four\." became ".*five\."/),
    });
    expect(judge(log(one), log(entry(1, { expect: null })))[0].message).toMatch(/"expect: A lead .*" was removed/);
    expect(judge(log(one), log(one.replace('review', 'paths: a\nreview')))[0].message).toContain(
      '"paths: a" was added',
    );
  });
});

describe('layout is not', () => {
  test.each([
    ['wrapping', 'one two - three', 'one\n     two\n- three'],
    ['emphasis marks', '*a* __b__', '_a_ **b**'],
    ['escapes', 'a_b 2 * 3 [x', 'a\\_b 2 \\* 3 \\[x'],
    ['bullets', 'So\n* a\n* b', 'So\n\n- a\n- b'],
    ['renumbering', 'So\n\n1) a\n1) b', 'So\n\n1. a\n2. b'],
    ['normal form', 'caf\u00e9 *x*', 'cafe\u0301 _x_'],
    ['a hard break', 'one  \ntwo', 'one\\\ntwo'],
    ['fence marks', 'So\n~~~\na\n~~~', 'So\n\n```\na\n```'],
    ['formatted code', "So\n```js\nf('a',[1])\n```", 'So\n```js\nf("a", [1,]);\n```'],
    ['emphasis marks past what remark is given', '*a* '.repeat(3000), '_a_ '.repeat(3000)],
  ])('%s', async (_, before, after) => expect(await formattedErrors(withWhy(before), withWhy(after))).toEqual([]));

  test.each([
    ['js', `const f = x => x*2; a = {"b":.5, c:0XFF}; say('it\\'s')`],
    ['ts', 'type A = {a:string, b:number}'],
    ['jsx', 'const a = <div>\n<b/><c/></div>'],
    ['jsonc', '{a:1, // one\n}'],
    ['css', 'a{color:#FFF;margin:.5EM}'],
    ['html', '<p><img src=a.png><br></p>'],
    ['graphql', 'query{a,b(c:1){d}}'],
    ['md', 'Title\n===\n* [X] __a__'],
  ])("nor Prettier's work in a %s fence", async (language, code) => {
    const before = withWhy(`So\n\`\`\`${language}\n${code}\n\`\`\``);
    const after = await format(before, { parser: 'markdown' });
    expect([after.includes(code), await formattedErrors(before, after)]).toEqual([false, []]);
  });

  test.each(['\\', '<br>', ' <br />'])('nor %s at the end of each field', (mark) => {
    const broken = log(one.replace(/(?<!page)\n(?=.)/g, `${mark}\n`));
    expect([errorsOf(log(one), broken), errorsOf(log(), broken)]).toEqual([[], []]);
    expect(decisionsOf(broken).entries).toMatchObject([
      { id: 'ads-001', review: '2027-03', why: 'We got 1 leads from 5,200 views.' },
    ]);
  });

  test('nor where the status stands, or that it is there', () => {
    expect(errorsOf(log(one), log(entry(1, { status: null }).replace('why', 'status: done\nwhy')))).toEqual([]);
    expect(errorsOf(log(entry(1, { status: null })), log(one))).toEqual([]);
  });

  test.each([
    ['all of them', one.replace(/(?<!page)\n(?=.)/g, ' ')],
    ['two of them', one.replace('\nexpect', ' expect')],
  ])('but fields that are joined, %s, are one fault of form', (_, joined) => {
    expect(judge(log(one), log(joined))).toEqual([
      expect.objectContaining({ rule: 'decision-format', hint: expect.stringContaining('proseWrap') }),
    ]);
  });
});

describe('entries are followed', () => {
  const noId = (n, fields) => entry(n, { id: null, ...fields });
  const twin = entry(2, { id: 'ads-001' });
  test.each([
    ['into two logs', log(one, two), { [LOG]: log(one), [BRAND]: log(two) }, []],
    ['from two logs into one', { [LOG]: log(two), [BRAND]: log(one, three) }, log(one, two, three), []],
    ['into an archive in any order', log(one, two), { [ARCHIVE]: log(done(2), done(1)) }, []],
    ['out of an archive to any place', { [LOG]: log(two), [ARCHIVE]: log(done(1)) }, log(two, three, one), []],
    ['by heading where they have no id', log(noId(1)), log(noId(1, { why: 'Else.' })), ['decision-edited']],
    ['by body where the heading changed too', log(noId(1)), log(noId(1, { title: 'Else' })), ['decision-edited']],
    ['when given an id', log(noId(1)), log(one), []],
    ['when given an id that is taken', log(one, noId(2)), log(one, twin), ['decision-duplicate-id ads-001']],
    ['when the first of two with one id takes a fresh one', log(one, twin), log(entry(1, { id: 'ads-009' }), twin), []],
    [
      'but not when it changes its words too',
      log(one, twin),
      log(one, entry(2, { why: 'Else.' })),
      ['decision-deleted ads-001'],
    ],
    [
      'when one of two with one id is edited',
      log(one, twin),
      log(one, twin.replace('5,200', '9')),
      ['decision-edited ads-001'],
    ],
    ['when one of two copies goes', log(one, one), log(one), []],
    ['not to a new id', log(one), log(entry(1, { id: 'ads-002' })), ['decision-deleted ads-001']],
    ['not into a fence', log(one, two), log(`\`\`\`\n${one}\`\`\``, two), ['decision-deleted ads-001']],
    [
      'not into a comment that a closed one hides',
      log(one),
      log('<!-- a --> <!--', one, '-->'),
      ['decision-deleted ads-001'],
    ],
    ...[
      ['<?x', '?>'],
      ['<![CDATA[', ']]>'],
      ['<!x', '>'],
    ].map(([open, close]) => [`not behind ${open}`, log(one), log(open, one, close), ['decision-deleted ads-001']]),
    ['not into a file that cannot be read', log(one), { [LOG]: unreadableFile(LOG, 'notUtf8') }, []],
  ])('%s', (_, before, after, errors) => expect(errorsOf(before, after)).toEqual(errors));
});

describe('order', () => {
  test.each([
    ['a new entry between old ones', [one, two], [one, three, two], ['decision-order ads-003']],
    ['one old entry moved down', [one, two, three, four], [two, three, four, one], ['decision-order ads-001']],
    ['one old entry moved up', [one, two, three, four], [one, four, two, three], ['decision-order ads-004']],
    ['new entries in any order', [one], [one, three, two], []],
  ])('%s', (_, before, after, errors) => expect(errorsOf(log(...before), log(...after))).toEqual(errors));

  test('is the other way round in a newest-first log', () => {
    const finder = logFinder([{ path: LOG, style: 'fields', order: 'newest-first' }]);
    expect(errorsOf(log(two, one), log(three, two, one), { finder })).toEqual([]);
    expect(judge(log(two, one), log(two, one, three), { finder })).toEqual([
      expect.objectContaining({ id: 'ads-003', hint: 'Move it to the top of the log.' }),
    ]);
  });
});

describe('a repair', () => {
  const first = log(one, two, three);
  const edited = entry(2, { why: 'Else.' });
  test.each([
    ['of words', [one, edited, three], [one, two, three], []],
    ['of a lost entry', [one, three, four], [one, two, three, four], []],
    ['of a swap', [two, one, three], [one, two, three], []],
    [
      'must have the first words',
      [one, edited, three],
      [one, entry(2, { why: 'Other.' }), three],
      ['decision-edited ads-002'],
    ],
    ['must not go above its elders', [one, three], [two, one, three], ['decision-order ads-002']],
    ['is no licence to move an entry down', [one, two, three], [two, three, one], ['decision-order ads-001']],
    ['nor to move one up', [one, two, three], [three, one, two], ['decision-order ads-003']],
  ])('%s', (_, base, after, errors) => {
    expect(errorsOf(log(...base), log(...after), { history: [first, log(...base)] })).toEqual(errors);
  });

  test('may bring back the faults that the entry first had', () => {
    const faulty = entry(2, { 'cancel if': null, review: 'soon' });
    expect(errorsOf(log(one), log(one, faulty), { history: [log(one, faulty)] })).toEqual([]);
    expect(errorsOf(log(one, two), log(one, faulty), { history: [log(one, faulty)] })).toEqual([]);
  });
});

describe('where the base has moved on', () => {
  const base = log(one, two);
  const edited = entry(2, { why: 'Else.' });
  const taken = entry(4, { id: 'ads-003' });
  test.each([
    ['an edit that it has too is none', log(one, edited), { tip: log(one, edited) }, []],
    ['nor a deletion', log(one), { tip: log(one) }, []],
    ['another deletion still is', log(one), { tip: log(two) }, ['decision-deleted ads-002']],
    [
      'an id that it took clashes',
      log(one, two, three),
      { tip: log(one, two, taken) },
      ['decision-duplicate-id ads-003'],
    ],
    [
      'a successor that it has will do',
      log(entry(1, { status: 'superseded by ads-003' }), two),
      { tip: log(one, two, three) },
      [],
    ],
    [
      'a circle that both sides close is found',
      log(entry(1, { status: 'superseded by ads-002' }), two),
      { tip: log(one, entry(2, { status: 'superseded by ads-001' })) },
      ['decision-successor ads-001'],
    ],
    [
      "a merge may take either side's status",
      log(done(1), two),
      { tip: log(one, done(2)), afterMerge: log(done(1), done(2)) },
      [],
    ],
    [
      'but no other',
      log(one, done(2)),
      { tip: log(one, two, three), afterMerge: log(one, two, done(3)) },
      ['decision-edited ads-003'],
    ],
    [
      'a merge may not change words',
      base,
      { tip: log(one, two, three), afterMerge: log(one, edited, three) },
      ['decision-edited ads-002'],
    ],
    ['nor lose an entry', base, { tip: log(one, two, three), afterMerge: base }, ['decision-deleted ads-003']],
    ['which a conflict does not show', base, { tip: log(one, two, three), afterMerge: base, clean: false }, []],
    [
      'a deletion is told once',
      log(one),
      { tip: log(one, two, three), afterMerge: log(one, three) },
      ['decision-deleted ads-002'],
    ],
    [
      'nor double one',
      log(one, two, three),
      {
        tip: { [LOG]: base, [ARCHIVE]: log(done(3)) },
        afterMerge: { [LOG]: log(one, two, three), [ARCHIVE]: log(done(3)) },
      },
      ['decision-duplicate-id ads-003'],
    ],
  ])('%s', (_, after, versions, errors) => expect(errorsOf(base, after, versions)).toEqual(errors));

  test('each clash is offered its own free id', () => {
    const hints = judge(base, log(one, two, three, entry(5, { id: 'ads-001' })), {
      tip: log(one, two, taken, entry(7)),
    }).map(({ hint }) => hint);
    expect(hints).toEqual([expect.stringContaining('ads-008'), expect.stringContaining('ads-009')]);
  });
});

describe('an entry that was faulty before', () => {
  const joined = (fields) => log(entry(1, fields).replace(/(?<!page)\n(?=.)/g, ' '));
  const twice = (line) => withWhy(`The API said\n${line}`);
  test.each([
    ['may have its joined fields parted', joined(), log(one), []],
    ['may have its status changed among them', joined(), joined({ status: 'superseded by ads-001' }), []],
    [
      'but no word, not even one after "status"',
      joined({ why: 'Got status: 404' }),
      joined({ why: 'Got status: 500' }),
      ['decision-edited ads-001'],
    ],
    ['may lose a second status', twice('status: done'), withWhy('The API said'), []],
    [
      'but not a line of prose that looks like one',
      twice('status: 404'),
      twice('status: 500'),
      ['decision-edited ads-001'],
    ],
    ['may have an unreadable status mended', log(entry(1, { status: 'on hold' })), log(one), []],
    [
      'may not lose an id that it shares',
      log(one, entry(2, { id: 'ads-001' })),
      log(one, entry(2, { id: null })),
      ['decision-deleted ads-001', 'decision-format'],
    ],
  ])('%s', (_, before, after, errors) => expect(errorsOf(before, after).sort()).toEqual(errors));

  test('is not taken for another with no id', () => {
    const errors = errorsOf(log(entry(1, { id: null })), log(entry(2, { id: null })));
    expect(errors.sort()).toEqual(['decision-deleted', 'decision-format']);
  });
});

test('a field that wrapping brings to the start of a line is one fault', () => {
  expect(errorsOf(withWhy('At the last review: none'), withWhy('At the last\nreview: none'))).toEqual([
    'decision-format ads-001',
  ]);
  expect(errorsOf(withWhy('Of all paths: none'), withWhy('Of all\npaths: none'))).toEqual(['decision-edited ads-001']);
});

test('a note is frozen like a field, and its finding quotes each change from the first', () => {
  const noted = (note) => log(`${one}\n${note}\n`);
  expect(errorsOf(noted('* One.\n* Two.'), noted('- One.\n- Two.'))).toEqual([]);
  const [finding] = judge(noted('One.\n\nTwo.\n\nThree.\n\nFour.'), noted('One.\n\n2.\n\nThree.\n\n4.'));
  expect(finding).toMatchObject({
    rule: 'decision-edited',
    line: 13,
    message: expect.stringMatching(/Two.*Four.* became .*2.*4/),
  });
});

test('the finding on a doubled id is on the newcomer, and says where the other is', () => {
  const newcomer = entry(3, { id: 'ads-001' });
  const [inArchive] = judge(log(one), { [ARCHIVE]: log(newcomer.replace('active', 'done')), [LOG]: log(one) });
  expect(inArchive).toMatchObject({ path: ARCHIVE, message: expect.stringMatching(/at decisions\/ads.md:3\.$/) });
  expect(judge(log(), log(newcomer), { tip: log(one) })[0].message).toContain('ads.md:3 on the target branch');
});

test('a misplaced entry is told which way to go', () => {
  expect(judge(log(one), log(two, one))).toEqual([
    expect.objectContaining({
      message: 'ads-002 is new, but stands above the older ads-001.',
      hint: 'Move it to the bottom of the log.',
    }),
  ]);
});

describe('a merge with the base', () => {
  const by = (n) => entry(1, { status: `superseded by ads-00${n}` });
  const taken = entry(4, { id: 'ads-003' });
  const UNREADABLE = unreadableFile(LOG, 'notUtf8');
  test.each([
    [
      'may keep an edit that the base has let in',
      log(one, two),
      { tip: log(entry(1, { why: 'Else.' }), two), afterMerge: log(entry(1, { why: 'Else.' }), two) },
      [],
    ],
    [
      'may not name a third successor',
      log(by(2), two),
      { tip: log(one, two, three), afterMerge: log(by(3), two, three) },
      ['decision-edited ads-001'],
    ],
    [
      "may hold both sides' new entries",
      log(one, two, four),
      { tip: log(one, two, three), afterMerge: log(one, two, three, four) },
      [],
    ],
    [
      'has a clash of ids told once',
      log(one, two, three),
      { tip: log(one, two, taken), afterMerge: log(one, two, taken, three) },
      ['decision-duplicate-id ads-003'],
    ],
    [
      'has a copy told once',
      log(one, two, two),
      { tip: log(one, two, three), afterMerge: log(one, two, two, three) },
      ['decision-duplicate-id ads-002'],
    ],
    [
      'loses nothing in a file that cannot be read',
      log(one, two),
      { tip: log(one, two, three), afterMerge: { [LOG]: UNREADABLE } },
      [],
    ],
    [
      'whose log cannot be read excuses no deletion',
      log(one),
      { tip: { [LOG]: UNREADABLE } },
      ['decision-deleted ads-002'],
    ],
  ])('%s', (_, after, versions, errors) => expect(errorsOf(log(one, two), after, versions)).toEqual(errors));
});
