import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { reportOf } from '../support/report.js';
import { entry, log, LOG } from '../support/samples.js';
import { showcase } from '../support/showcase.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const PHONE = { viewport: { width: 360, height: 740 } };
const MARKUP = `<img src=x onerror="document.title='run'"></script><b>&amp;`;

let browser, shop;

beforeAll(async () => {
  const folders = process.env.PATH.split(delimiter);
  const executablePath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) throw new Error(`Install Chromium: none of ${NAMES.join(', ')} is on the PATH.`);
  [browser, shop] = await Promise.all([chromium.launch({ executablePath }), reportOf(showcase())]);
});
afterAll(() => browser?.close());

/** Opens a report. The test fails if the page logs an error, breaks its policy or asks for anything but itself. */
async function open({ file }, options = {}) {
  const url = pathToFileURL(file).href;
  const page = await browser.newPage({ offline: true, ...options });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.url() !== url && faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const shown = (page) => page.locator('.entry:visible').evaluateAll((entries) => entries.map(({ id }) => id));
const choose = (page, name, label) => page.getByRole('combobox', { name }).selectOption({ label });
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);

/** Waits until the entry is the page's target, with its title on the screen and under nothing. */
const arrivesAt = (page, id) =>
  page.waitForFunction((wanted) => {
    const title = document.querySelector(':target h3');
    const { left = -9, top = -9 } = title?.getBoundingClientRect() ?? {};
    return document.elementFromPoint(left + 5, top + 8)?.closest('.entry')?.id === wanted;
  }, id);

test.each([
  ['TABLETS', ['ads-003']],
  ['orders  postgres', ['platform-001']],
  ['ads-002', ['ads-005', 'ads-002']],
  ['2026-03-2', ['platform-003', 'platform-002']],
  ['Wéekends', ['support-003']],
  ['cancel if', []],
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
  // The second time, the address already names the entry.
  for (let time = 0; time < 2; time += 1) {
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
});

test('markup in a title, a field, a note or a file name is shown as text', async () => {
  const odd = entry(1, { title: MARKUP, why: MARKUP, review: '2026-10', paths: MARKUP });
  const files = { [LOG]: log(`${odd}\n${MARKUP}\n`), 'decisions/"><img src=x>.md': log(entry(2)) };
  const page = await open(await reportOf([{ files }]));
  expect(await page.locator('#ads-001 h3').textContent()).toBe(`ads-001 ${MARKUP}`);
  expect(await page.locator('#ads-001 dd').first().textContent()).toBe(MARKUP);
  expect((await page.locator('#ads-001 .prose').textContent()).trim()).toBe(MARKUP);
  expect(await page.locator('#overdue bdi').textContent()).toBe(MARKUP);
  expect(await page.locator('img').count()).toBe(0);
  expect(await page.title()).not.toBe('run');
  await page.getByRole('searchbox').fill('<img onerror');
  expect(await shown(page)).toEqual(['ads-001']);
});

test('without script, every entry and link is there, and no dead search box', async () => {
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
  expect(await overflow(await open(report, PHONE))).toBe(0);
});

test('the colours follow the light or dark setting', async () => {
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
  expect(await overflow(page)).toBe(0);
  await page.locator('#filters input').fill('spring landing campaign 1200');
  expect(await shown(page)).toEqual(['ads-1200', 'ads-001']);
  await page.locator('#filters select[name=status]').selectOption('superseded');
  await page.locator('#ads-001 dd a').click();
  await arrivesAt(page, 'ads-1200');
});
