import { expect, test } from 'vitest';
import { tinjau, tinjauJson, tinjauProcess, TODAY } from '../support/cli.js';
import { git, makeRepo, writeFiles } from '../support/repos.js';
import { CONFIG, entry, LOG, log } from '../support/samples.js';

const AT_A_TERMINAL = 'process.stdin.isTTY=process.stdout.isTTY=process.stderr.isTTY=true';
const env = { NODE_OPTIONS: `--import=data:text/javascript,${AT_A_TERMINAL}`, NO_COLOR: '1', CI: '' };
const ask = (dir, answers, ...args) =>
  tinjauProcess(dir, ['watch', 'ads-001', '--ask', ...args, '--today', TODAY], {
    input: `${answers.join('\n')}\n`,
    env,
  });
const verdicts = (dir) => tinjauJson(dir, ['watch', 'ads-001', '--today', TODAY]);

const report = (month, cost) => `Campaign report\n${month} 2026\nCampaign,Cost,Clicks\nBrand,10,1\nGeneric,${cost},2\n`;
const client = (files = { 'kiln/Report.csv': report('October', 500) }) =>
  makeRepo([{ files: { [LOG]: log(entry(1)), ...files } }]);

test.concurrent(
  "a watch is built from lists, asks again after a slip, and takes in next month's download",
  async () => {
    const dir = client();
    const { status } = await ask(dir, ['', '9', 'Generic', 'Cost', 'is above', 'much', '400', '0', '2', '1']);
    expect(status).toBe(0);
    writeFiles(dir, { 'kiln/Report (1).csv': report('November', 450) });
    expect((await verdicts(dir)).watches).toMatchObject([
      { watch: '"Cost" of "Generic" in `kiln/Report*.csv` is above 400 for 2 months', state: 'met' },
    ]);
  },
);

test.concurrent('an expectation is built in Indonesian, with days added up by month', async () => {
  const days = 'Tanggal;Pesanan\n2026-11-01;4\n2026-11-02;3\n2026-11-30;5\n';
  const dir = client({ [CONFIG]: 'language: id\n', 'toko/harian.csv': days });
  await ask(dir, ['', '', '1', 'minimal', '12', '', '1'], '--expect');
  expect((await verdicts(dir)).expectations).toMatchObject([
    { watch: 'jumlah "Pesanan" dalam `toko/harian*.csv` per bulan minimal 12', state: 'met' },
  ]);
});

test.concurrent('nothing is stored where the person stops, the input ends, or there is no terminal', async () => {
  const dir = client();
  const runs = [
    await ask(dir, ['', 'Generic', 'Cost', 'is above', '400', '', '3']),
    await ask(dir, ['', 'Generic']),
    await tinjau(dir, ['watch', 'ads-001', '--ask']),
  ];
  expect(runs[0].stdout).toContain('Met: 500 for October 2026.');
  expect([runs.map(({ status }) => status), git(dir, 'status', '--porcelain')]).toEqual([[2, 2, 2], '']);
});
