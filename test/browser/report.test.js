import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { chromium, firefox } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { tinjau } from '../support/cli.js';
import { reportOf } from '../support/report.js';
import { makeRepo } from '../support/repos.js';
import { CONFIG, entry, log, LOG, step, WORKLOG } from '../support/samples.js';
import { showcase } from '../support/showcase.js';

const BROWSERS = {
  Chromium: () => chromium.launch({ executablePath: onPath('chromium', 'chromium-browser', 'google-chrome') }),
  Firefox: () => firefox.launch({ channel: 'moz-firefox', executablePath: onPath('firefox-esr', 'firefox') }),
};
const PHONE = { viewport: { width: 360, height: 740 } };
const MARKUP = `<img src=x onerror="document.title='run'"></script><b>&amp;`;

const record = (number, title, body) => ({
  [`docs/architecture/decisions/${number}-record.md`]: `# ${Number(number)}. ${title}\n\nDate: 2024-03-05\n\n## Status\n\nAccepted\n\n## Context\n\n${body}\n`,
});
const RECORDS = {
  ...record(
    '0077',
    'Notify by feed',
    `${'Clients poll too often. '.repeat(40)}\n\nWe offer a *push*\nfeed over a websocket.`,
  ),
  ...record(
    '0770',
    'Feed the cache',
    [
      'See [the feed](0077-record.md#context), [a guide](../guide.md) and [the web](https://example.com/). We *push* later.',
      '> Quoted.',
      '| Option | Cost |\n|---|--:|\n| A | 1 |',
      '    first line\n      second line',
      '- Outer\n  - Inner\n- [x] Ticked[^1]',
      '[^1]: A footnote.',
      '![chart](https://example.com/a.png) <img src=x>',
    ].join('\n\n'),
  ),
};

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`Install one of ${names.join(', ')}: none is on the PATH.`);
  return path;
}

let browser, shop, toko, client, records;

beforeAll(async () => {
  shop = await reportOf(showcase());
  toko = await reportOf([...showcase(), { files: { [CONFIG]: 'language: id\n' } }]);
  client = await reportOf([...showcase(), { files: { [CONFIG]: 'language: id\n' } }], '--log', 'checkout', '--share');
  records = await reportOf([{ files: RECORDS }]);
});

/** Opens a report. The test fails if the page logs an error, breaks its policy or asks for anything but itself. */
async function open({ file }, options = {}) {
  const url = pathToFileURL(file).href;
  const page = await browser.newPage(options);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.url().split(/[?#]/)[0] !== url && faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const texts = (page, selector) => page.locator(selector).allTextContents();
const shown = (page) => page.locator('.entry:visible').evaluateAll((entries) => entries.map(({ id }) => id));
const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);

/** Waits until the entry is the page's target, with its title on the screen and under nothing. */
const arrivesAt = (page, id) =>
  expect
    .poll(
      () =>
        page.evaluate(() => {
          const { left = -9, top = -9 } = document.querySelector(':target h3')?.getBoundingClientRect() ?? {};
          return document.elementFromPoint(left + 5, top + 8)?.closest('.entry')?.id;
        }),
      { timeout: 30_000 },
    )
    .toBe(id);

describe.each(Object.keys(BROWSERS))('%s', (name) => {
  beforeAll(async () => {
    browser = await BROWSERS[name]();
  });
  afterAll(() => browser?.close());
  // Playwright cannot make Firefox emulate paper or a dark screen, nor turn its script off.
  const inChromium = test.runIf(name === 'Chromium');

  test.each([
    ['TABLETS', ['ads-003']],
    ['orders  postgres', ['platform-001']],
    ['ads-002', ['ads-005', 'ads-002']],
    ['2026-03-2', ['platform-003', 'platform-002']],
    ['Wéekends', ['support-003']],
    ['cancel if', []],
    ['Maret 2026 refund', ['support-001']],
    ['buyers', ['checkout-004']],
  ])('a search for "%s" finds %j', async (words, ids) => {
    const page = await open(shop);
    await page.getByRole('searchbox').fill(words);
    expect(await shown(page)).toEqual(ids);
    expect(await page.getByRole('status').textContent()).toBe(`${ids.length} of 19 entries`);
    expect(await page.getByText('No entry matches.').isVisible()).toBe(ids.length === 0);
  });

  test('filters narrow each other and the search, until they are cleared', async () => {
    const page = await open(shop);
    await choose(page, 'Due', 'Overdue (2)');
    expect(await shown(page)).toEqual(['ads-003', 'checkout-002']);
    await choose(page, 'Domain', 'checkout (5)');
    expect(await shown(page)).toEqual(['checkout-002']);
    await choose(page, 'Due', 'Due or not');
    await choose(page, 'Status', 'Active (12)');
    expect(await shown(page)).toEqual(['checkout-005', 'checkout-003', 'checkout-002']);
    await page.getByRole('searchbox').fill('fraud');
    expect(await shown(page)).toEqual(['checkout-003']);
    await page.getByRole('button', { name: 'Clear' }).click();
    expect(await shown(page)).toHaveLength(19);
    expect(await page.getByRole('status').textContent()).toBe('19 entries');
  });

  test('a successor link leads to its entry, even one that a filter hides', async () => {
    const page = await open(shop);
    // The second time, the entry has been the target before.
    for (let time = 0; time < 2; time += 1) {
      await choose(page, 'Status', 'Any status');
      await choose(page, 'Status', 'Superseded (3)');
      expect(await shown(page)).not.toContain('ads-005');
      await page.locator('#ads-002').getByRole('link', { name: 'Send ads to the product pages' }).click();
      await arrivesAt(page, 'ads-005');
    }
  });

  test('going back shows the earlier entry, though a search has hidden it since', async () => {
    const page = await open(shop);
    await page.locator('#timeline svg a[href="#checkout-001"]').click();
    await arrivesAt(page, 'checkout-001');
    await page.locator('#checkout-001 dd a').click();
    await page.getByRole('searchbox').fill('tablets');
    await page.goBack();
    await arrivesAt(page, 'checkout-001');
  });

  test('the keyboard alone reaches the search, a result and its successor', async () => {
    const page = await open(shop);
    const tabTo = async (selector) => {
      for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses += 1) {
        expect(presses, `Tab reaches ${selector}`).toBeLessThan(10);
        await page.keyboard.press('Tab');
      }
    };
    await tabTo('nav [href="#entries"]');
    await page.keyboard.press('Enter');
    await tabTo('input');
    await page.keyboard.type('rebuild takes\n');
    expect(await shown(page)).toEqual(['platform-002']);
    await tabTo('dd a');
    await page.keyboard.press('Enter');
    await arrivesAt(page, 'platform-005');
    await page.keyboard.press('Tab');
    expect(await page.locator('#platform-005 :focus').count()).toBe(1);
    await page.keyboard.type('/tablets');
    expect(await shown(page)).toEqual(['ads-003']);
  });

  test('markup in a title, a field, a note or a file name is shown as text', async () => {
    const odd = entry(1, { title: MARKUP, why: MARKUP, review: '2026-10', paths: MARKUP });
    const files = { [LOG]: log(`${odd}\n${MARKUP}\n`), 'decisions/"><img src=x>.md': log(entry(2)) };
    const page = await open(await reportOf([{ files }]));
    expect(await page.locator('#ads-001 h3').textContent()).toBe(`ads-001 ${MARKUP}`);
    expect(await page.locator('#ads-001 dd').first().textContent()).toBe(MARKUP.replace('&amp;', '&'));
    expect((await page.locator('#ads-001 .prose').textContent()).trim()).toBe(MARKUP.replace('&amp;', '&'));
    expect(await page.locator('#overdue bdi').textContent()).toBe(MARKUP);
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.title()).not.toBe('run');
    await page.getByRole('searchbox').fill('<img onerror');
    expect(await shown(page)).toEqual(['ads-001']);
  });

  inChromium('without script, every entry and link is there, and no dead search box', async () => {
    const page = await open(shop, { javaScriptEnabled: false });
    expect(await page.locator('.entry:visible').count()).toBe(19);
    expect(await page.getByRole('searchbox').count()).toBe(0);
    await page.locator('#overdue a').first().click();
    expect(await page.locator(':target').getAttribute('id')).toBe('ads-003');
  });

  test('on a phone nothing is wider than the screen, however long a word is', async () => {
    const word = 'W'.repeat(200);
    const long = entry(7, { title: word, why: `\`${word}\``, review: '2026-01' });
    const report = await reportOf([...showcase(), { files: { [`decisions/${word}.md`]: log(long) } }]);
    expect(await overflow(await open(report, PHONE))).toBeLessThanOrEqual(0);
  });

  inChromium('the colours follow the light or dark setting', async () => {
    const inkOnPaper = async (colorScheme) =>
      (await open(shop, { colorScheme })).evaluate(() => {
        const { color, backgroundColor } = getComputedStyle(document.body);
        return [color, backgroundColor].map((colour) => (Number(/\d+/.exec(colour)) > 127 ? 'light' : 'dark'));
      });
    expect(await inkOnPaper('light')).toEqual(['dark', 'light']);
    expect(await inkOnPaper('dark')).toEqual(['light', 'dark']);
  });

  test('among 2,000 entries, a search finds one and its link reaches a far one', async () => {
    const entries = Array.from({ length: 2000 }, (_, n) =>
      entry(n + 1, n === 0 ? { status: 'superseded by ads-1200' } : {}),
    );
    const page = await open(await reportOf([{ files: { [LOG]: log(...entries) } }]), PHONE);
    expect(await overflow(page)).toBeLessThanOrEqual(0);
    await page.locator('#filters input').fill('spring landing campaign 1200');
    expect(await shown(page)).toEqual(['ads-1200', 'ads-001']);
    await page.locator('#filters select[name=status]').selectOption('superseded');
    await page.locator('#ads-001 dd a').click();
    await arrivesAt(page, 'ads-1200');
  });

  test('a search and its entry outlast a link, a reload and Back', async () => {
    const page = await open(shop);
    await page.getByRole('searchbox').fill('"40 minutes"');
    await page.locator('#platform-002 dd a').click();
    for (const [go, id] of [
      [() => {}, 'platform-005'],
      [() => page.reload(), 'platform-005'],
    ]) {
      await go();
      await arrivesAt(page, id);
      expect(await page.getByRole('searchbox').inputValue()).toBe('"40 minutes"');
    }
    await page.evaluate(() => history.back());
    await expect.poll(() => shown(page)).toEqual(['platform-002']);
    expect(await page.getByRole('searchbox').inputValue()).toBe('"40 minutes"');
  });

  test.each([
    ['a few', 0],
    ['300', 300],
  ])('among %s entries, Back and a reload return to the very line', async (_, count) => {
    const lines = (from) => Array.from({ length: 60 }, (_, n) => `Paragraph ${from + n} of many.`).join('\n\n');
    const body = `[Skip](#what-it-costs-1)\n\n## What it costs\n\n${lines(0)}\n\nSee [the older](0077-record.md).\n\n${lines(60)}\n\n## What it _costs_?\n\n${lines(120)}`;
    const others = count > 0 && { [LOG]: log(...Array.from({ length: count }, (_, n) => entry(n + 1))) };
    const page = await open(await reportOf([{ files: { ...RECORDS, ...record('0900', 'Long', body), ...others } }]));
    const topOf = (selector) =>
      page.locator(selector).evaluate((element) => Math.round(element.getBoundingClientRect().top));
    const staysPut = async (selector, leave) => {
      await page.locator(selector).evaluate((element) => element.scrollIntoView({ block: 'center' }));
      const top = await topOf(selector);
      await leave();
      await expect.poll(async () => Math.abs((await topOf(selector)) - top), { timeout: 10_000 }).toBeLessThan(3);
    };
    await page.locator('#timeline a[href="#adr-0900"]').click();
    await page.locator('#adr-0900 summary').click();
    await page.locator('#adr-0900 .prose a').first().click();
    expect(await page.locator(':target').textContent()).toBe('What it costs?');
    expect(await topOf(':target')).toBeLessThan(100);

    const link = '#adr-0900 .prose a[href="#adr-0077"]';
    await staysPut(link, async () => {
      await page.locator(link).click();
      await arrivesAt(page, 'adr-0077');
      await page.evaluate(() => history.back());
    });
    await staysPut('#adr-0900 p:text-is("Paragraph 20 of many.")', () => page.reload());
    await staysPut('#timeline h2', () => page.reload());
  });

  test('met and unknown watches are on the first screen, and lead to their charts', async () => {
    const page = await open(shop);
    for (const [state, words] of [
      ['met', '$48 for November 2026'],
      ['unknown', 'is blank at data/orders.csv:7'],
    ]) {
      const { y, height } = await page.locator(`#${state} a`, { hasText: words }).boundingBox();
      expect(y + height).toBeLessThan(page.viewportSize().height);
    }
    await page.locator('#met a').click();
    const chart = page.locator('.watch:target');
    const heights = (selector, attribute) =>
      chart.locator(selector).evaluateAll((all, at) => all.map((one) => Number(one.getAttribute(at))), attribute);
    const [threshold] = await heights('[role=img] .threshold', 'y1');
    expect((await heights('circle', 'cy')).map((y) => y < threshold)).toEqual([false, false, false, true, true]);
    expect(await chart.locator('.point.met text').allTextContents()).toEqual(['$43', '$48']);
    expect(await chart.locator('.legend').textContent()).toContain('$40');
  });

  test('notes, standing rules, the track record and reversals are shown', async () => {
    const page = await open(shop);
    expect(await texts(page, '#checkout-004 .notes li')).toEqual([
      expect.stringContaining('Only 14 buyers'),
      expect.stringContaining('Fees took 6%'),
    ]);
    expect(await texts(page, '#rules li > div')).toEqual(['Serve every photo as AVIF.']);
    expect(await texts(page, '#outcomes tr:has(th:text-is("checkout")) td')).toEqual(['0', '1', '0', '1']);
    expect(await texts(page, '#changes li')).toContainEqual(
      expect.stringMatching(/checkout-004.*cancelled.*Fees took 6%/),
    );
  });

  test('the page in Indonesian has its words, dates and numbers', async () => {
    const page = await open(toko);
    expect(await page.locator('html').getAttribute('lang')).toBe('id');
    expect(await page.locator('.masthead p').textContent()).toContain('Per 25 Des 2026');
    expect(await page.locator('#watches').textContent()).toContain('0,41%');
    await page.getByRole('searchbox').fill('tablets');
    expect(await page.getByRole('status').textContent()).toBe('1 dari 19 keputusan');
  });

  test("a client's page has decisions, figures and outcomes, and its search finds no note or path", async () => {
    const page = await open(client);
    expect(await page.locator('h1').textContent()).toBe('Keputusan untuk checkout');
    expect(await texts(page, 'nav a')).toEqual(['Pantauan', 'Linimasa', 'Hasil', 'Keputusan']);
    expect(await page.locator('.watch figure').count()).toBe(2);
    expect(await page.locator('#checkout-004').innerText()).toMatch(/Meleset\s+Berakhir\s+19 Okt 2026/);
    for (const [words, ids] of [
      ['instalments', ['checkout-004']],
      ['fraud', ['checkout-003']],
      ['buyers', []],
      ['orders.csv', []],
    ]) {
      await page.getByRole('searchbox').fill(words);
      expect(await shown(page)).toEqual(ids);
    }
  });

  test("a record's Markdown is rendered, and its links lead to other records", async () => {
    const page = await open(records);
    const within = (selector) => texts(page, `#adr-0770 .prose ${selector}`);
    expect(await within('a')).toEqual(['the feed', 'the web', '🖼 chart']);
    expect(await within(':is(em, blockquote p, td, pre, li li)')).toEqual([
      'push',
      'Quoted.',
      'A',
      '1',
      'first line\n  second line\n',
      'Inner',
    ]);
    expect((await within(''))[0]).toMatch(/☑ Ticked\[\^1][^]*A footnote[^]*<img src=x>/);
    await page.getByRole('link', { name: 'the feed' }).click();
    await arrivesAt(page, 'adr-0077');
  });

  test.each([
    ['adr-77', 'adr-0077'],
    ['"push feed"', 'push feed'],
    ['websocket', 'websocket'],
    ['maret notify', 'Notify5 Mar 2024'],
  ])('a search for %s shows the record with the hit marked', async (words, marked) => {
    const page = await open(records);
    await page.getByRole('searchbox').fill(words);
    expect(await shown(page)).toEqual(['adr-0077']);
    expect((await texts(page, 'mark:visible')).join('')).toBe(marked);
    await page.getByRole('searchbox').fill('architecture');
    expect([await shown(page), await texts(page, 'mark')]).toEqual([[], []]);
  });

  test('a failed run shows the end of its output, or that it has since passed', async () => {
    const passing = Array.from({ length: 25 }, (_, n) => `ok ${n} adds an item to the basket`).join('\n');
    const failed =
      step(1, 'start', 'Import.') +
      step(2, 'error', `Failed with exit status 1: npm test\n\n${passing}\nTypeError: no price`);
    const mended = failed + step(3, 'progress', 'Passed after 1 failure: npm test');
    const page = await open(await reportOf([{ files: { [WORKLOG]: failed, '.tinjau/worklog/mended.md': mended } }]));
    expect(await texts(page, '#tasks pre:visible')).toEqual([expect.stringMatching(/TypeError: no price$/)]);
    expect(await page.getByText('npm test failed, and has since passed.').isVisible()).toBe(true);
  });

  inChromium('paper has all the text, with nothing folded or cut off', async () => {
    const overdue = Array.from({ length: 30 }, (_, n) => entry(n + 1, { review: '2026-10' }));
    const page = await open(await reportOf([{ files: { ...RECORDS, [LOG]: log(...overdue) } }]));
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => window.dispatchEvent(new Event('beforeprint')));
    expect(await page.locator('#overdue li:visible').count()).toBe(30);
    expect(await page.locator('#overdue .more ul').evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
    expect(await page.locator('#adr-0077').innerText()).toContain('websocket');
    await page.evaluate(() => window.dispatchEvent(new Event('afterprint')));
    expect(await page.locator('.more[open]').count()).toBe(0);
  });

  inChromium('under a filter, paper has only what matches, and names the filter', async () => {
    const overdue = Array.from({ length: 60 }, (_, n) => entry(n + 1, { review: '2026-10' }));
    const page = await open(await reportOf([{ files: { ...RECORDS, [LOG]: log(...overdue) } }]));
    const sheets = async () => (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length;
    const whole = await sheets();
    await page.getByRole('searchbox').fill('notify');
    await choose(page, 'Status', 'Active (62)');
    expect([whole > 10, await sheets()]).toEqual([true, 1]);
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('main').innerText()).toMatch(/^Matching entries[^]*Search: notify; Status: Active/);
  });

  test('just after init, it says how to add the first decision', async () => {
    const dir = makeRepo([{ files: { 'README.md': '# Shop\n' } }]);
    await tinjau(dir, ['init']);
    const page = await open({ file: (await tinjau(dir, ['report'])).stdout.trim() });
    expect(await page.locator('main').textContent()).toMatch(/^(?![^]*tinjau init)[^]*tinjau add/);
  });

  test('on a phone names are whole, and targets are large', async () => {
    const long = { 'decisions/internationalisation.md': log(entry(1, { id: 'i-001', status: 'done' })) };
    const page = await open(await reportOf([...showcase(), { files: long }]), PHONE);
    const cut = await page.locator('.lanes span, .name :is(b, a), tbody th, .counts a, dt').evaluateAll((all) =>
      all.flatMap((element) => {
        const [words, range] = [element.firstChild, new Range()];
        range.setStart(words, 0);
        range.setEnd(words, words instanceof Text ? /^\S*/.exec(words.data)[0].length : 0);
        return range.getClientRects().length > 1 || element.scrollWidth > element.clientWidth + 1
          ? element.textContent
          : [];
      }),
    );
    expect(cut).toEqual([]);
    const small = await page
      .locator(':is(nav a, h3 a, footer a, .to-entry, .counts a, summary, input, select):visible')
      .evaluateAll((all) => all.filter((one) => one.getBoundingClientRect().height < 43.5).map((one) => one.outerHTML));
    expect(small).toEqual([]);
  });

  test('axe finds nothing, in either language, wide or narrow, light or dark', async () => {
    for (const [report, options] of [
      [shop, {}],
      [toko, { ...PHONE, colorScheme: 'dark' }],
      [client, PHONE],
      [records, {}],
    ]) {
      const page = await open(report, options);
      await page.getByRole('searchbox').fill('e');
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      expect(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])).toEqual([]);
    }
  });
});
