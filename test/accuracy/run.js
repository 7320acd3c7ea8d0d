// Measures the figures of docs/accuracy.md with dist/cli.js: npm run accuracy -- [mood | vague | tried | finished | adoption | ties] [OWNER/NAME...]
// Public repositories are cloned once, into the folder that TINJAU_CLONES names, each as OWNER+NAME/repo.
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { git, makeRepo, scratchFolder } from '../support/repos.js';
import { CONFIG, entry, LOG, log, step } from '../support/samples.js';
import { cloneOf, rowsOf, share, table, tinjau } from './support.js';
import { ties } from './ties.js';

const FITTED = ['commit-length', 'commit-mood', 'changelog-missing', 'changelog-format', 'changelog-released'];
const [SUBJECTS_EACH, CHANGES_SCORED] = [50, 40];

const tally = (names) =>
  [...new Set(names)]
    .sort()
    .map((name) => `${name} ${names.filter((one) => one === name).length}`)
    .join(', ');

const findingsOf = async (dir, ...args) => JSON.parse(await tinjau(dir, 'check', ...args, '--format', 'json')).findings;

function printRates(rule, rows) {
  const rate = (bad) =>
    share(rows.filter((row) => row.bad === bad && row.flagged).length, rows.filter((row) => row.bad === bad).length);
  console.log(`${rule}: catches ${rate(true)}, misfires ${rate(false)}`);
  for (const { text } of rows.filter((row) => row.flagged && !row.bad)) console.log(`  misfire: ${text}`);
}

async function findingsOnBranch(commits) {
  const dir = makeRepo([{}, ...commits.map((commit) => ({ ...commit, branch: 'work' }))]);
  const found = {
    findings: await findingsOf(dir, '--base', 'main'),
    ids: git(dir, 'rev-list', '--reverse', 'main..').split('\n'),
  };
  rmSync(dir, { recursive: true });
  return found;
}

/** A commit's id is as good as random, so the lowest ids are a sample that anyone can draw again. */
async function mood() {
  const rows = table('subjects.tsv').flatMap(([name, commit, noCommands]) =>
    rowsOf(git(cloneOf(name), 'log', '--no-merges', '--format=%H%x09%an%x09%s', commit))
      .filter(([, author]) => !author.endsWith('[bot]'))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .slice(0, SUBJECTS_EACH)
      .map(([id, , text]) => ({ text, bad: noCommands.includes(id.slice(0, 6)) })),
  );
  const { findings, ids } = await findingsOnBranch(rows.map(({ text }) => ({ message: text })));
  const flagged = findings.filter(({ rule }) => rule === 'commit-mood').map(({ commit }) => commit);
  printRates(
    'commit-mood',
    rows.map((row, n) => ({ ...row, flagged: flagged.includes(ids[n]) })),
  );
}

async function vague() {
  const rows = table('conditions.tsv').map(([label, text]) => ({ text, bad: label === 'vague' }));
  const { findings } = await findingsOnBranch([
    { files: { [LOG]: log(...rows.map(({ text }, n) => entry(n + 1, { 'cancel if': text }))) } },
  ]);
  const flagged = findings.filter(({ rule }) => rule === 'decision-vague').map(({ id }) => Number(id.split('-')[1]));
  printRates(
    'decision-vague',
    rows.map((row, n) => ({ ...row, flagged: flagged.includes(n + 1) })),
  );
}

async function tried() {
  const rows = table('proposals.tsv');
  const dir = makeRepo([{ files: { [LOG]: log(...rows.map(([title, why], n) => entry(n + 1, { title, why }))) } }]);
  const matchesOf = async (column) => {
    const { proposals } = JSON.parse(await tinjau(dir, 'tried', ...rows.map((row) => row[column]), '--format', 'json'));
    return proposals.map(({ matches }) => matches);
  };
  const found = (await matchesOf(2)).flatMap((all, n) => all.filter(({ id }) => Number(id.split('-')[1]) === n + 1));
  const misfires = (await matchesOf(3)).filter((all) => all.some(({ likely }) => likely));
  rmSync(dir, { recursive: true });
  const [finds, likely, wrong] = [found, found.filter((match) => match.likely), misfires].map(({ length }) =>
    share(length, rows.length),
  );
  console.log(`tried: finds ${finds}, marks likely ${likely}, misfires ${wrong}`);
}

/** Each client's finished work is in one repository, as decisions and closed tasks, and is asked about with `--log`. */
async function finished() {
  const rows = table('finished-work.tsv').map(([half, client, kind, title, why, repeat, ...fresh], n) => {
    return { half, client, kind, title, why, repeat, fresh, id: `${kind === 'task' ? 't' : client}-${n + 1}` };
  });
  const clients = [...new Set(rows.map(({ client }) => client))];
  const logOf = (client) => {
    const decisions = rows.filter((row) => row.client === client && row.kind === 'decision');
    return [
      `decisions/${client}.md`,
      log(...decisions.map(({ id, title, why }) => entry(1, { id, title, why, status: 'done' }))),
    ];
  };
  const worklogOf = ({ id, client, title, why }) => [
    `.tinjau/worklog/${id}.md`,
    `log: ${client}\n\n${step(1, 'start', title)}${step(2, 'close', why)}`,
  ];
  const tasks = rows.filter(({ kind }) => kind === 'task');
  const dir = makeRepo([{ files: Object.fromEntries([...clients.map(logOf), ...tasks.map(worklogOf)]) }]);
  const asked = [];
  for (const client of clients) {
    const own = rows
      .filter((row) => row.client === client)
      .flatMap(({ half, id, repeat, fresh }) => [{ half, id, text: repeat }, ...fresh.map((text) => ({ half, text }))]);
    const answer = await tinjau(dir, 'tried', ...own.map(({ text }) => text), '--log', client, '--format', 'json');
    const { proposals } = JSON.parse(answer);
    asked.push(...own.map((one, n) => ({ ...one, found: [...proposals[n].matches, ...proposals[n].tasks] })));
  }
  rmSync(dir, { recursive: true });
  for (const half of ['seen', 'unseen']) {
    const rate = (isRepeat, holds) => {
      const some = asked.filter((one) => one.half === half && Boolean(one.id) === isRepeat);
      return share(some.filter(({ id, found }) => found.some((match) => holds(match, id))).length, some.length);
    };
    const finds = rate(true, (match, id) => match.id === id);
    const likely = rate(true, (match, id) => match.id === id && match.likely);
    const wrong = rate(false, (match) => match.likely);
    console.log(`finished work, ${half}: finds ${finds}, marks likely ${likely}, misfires ${wrong}`);
  }
}

/** A clone may lack its largest files, which git lists with the size BAD. They are left out. */
function checkOut(dir, commit) {
  const lacking = rowsOf(git(dir, '-c', 'core.quotePath=false', 'ls-tree', '-rl', commit)).filter(([about]) =>
    about.endsWith(' BAD'),
  );
  const patterns = ['/*', ...lacking.map(([, path]) => `!/${path.replace(/[[*?]/g, '\\$&')}`)];
  writeFileSync(join(dir, '.git/info/sparse-checkout'), patterns.join('\n'));
  git(dir, 'checkout', '--quiet', '--force', '-B', 'main', commit);
  git(dir, 'clean', '--quiet', '--force', '-dx');
}

/** Runs `init` some changes before the commit, and checks those changes and every record by the config that it wrote. */
async function adopt(name, commit) {
  const scratch = scratchFolder();
  const [dir, config] = [join(scratch, 'repo'), join(scratch, 'config.yml')];
  git(
    scratch,
    'clone',
    '--quiet',
    '--shared',
    '--no-checkout',
    '--config',
    'core.sparseCheckout=true',
    cloneOf(name),
    dir,
  );
  git(dir, 'remote', 'remove', 'origin');
  checkOut(dir, `${commit}~${CHANGES_SCORED}`);
  await tinjau(dir, 'init');
  cpSync(join(dir, CONFIG), config);

  const errorsOf = async (...range) =>
    (await findingsOf(dir, ...range, '--config', config)).filter(({ level }) => level === 'error');
  const red = [];
  for (const change of git(dir, 'rev-list', '--first-parent', `-${CHANGES_SCORED}`, commit).split('\n')) {
    const errors = await errorsOf('--base', `${change}^`, '--head', change);
    if (errors.length > 0) red.push([...new Set(errors.map(({ rule }) => rule))]);
  }

  checkOut(dir, commit);
  cpSync(config, join(dir, CONFIG));
  const { entries } = JSON.parse(await tinjau(dir, 'list', '--all', '--format', 'json'));
  for (const { path } of entries) appendFileSync(join(dir, path), '\n\nThis sentence was added later.\n');
  const refused = (await errorsOf('--base', 'main')).filter(({ rule }) => rule === 'decision-edited');
  const free = entries.filter(({ path }) => !refused.some((finding) => finding.path === path));
  const { rules = {} } = parse(readFileSync(config, 'utf8'));
  rmSync(scratch, { recursive: true });
  return { red, kept: FITTED.filter((rule) => !rules[rule]), entries, free };
}

function printAdoption(name, results) {
  const [red, kept, entries, free] = ['red', 'kept', 'entries', 'free'].map((key) =>
    results.flatMap((result) => result[key]),
  );
  const parts = [
    `red ${share(red.length, results.length * CHANGES_SCORED)} ${tally(red.flat())}`.trim(),
    `still errors ${share(kept.length, results.length * FITTED.length)}`,
    `frozen ${entries.length - free.length} of ${entries.length} records`,
  ];
  console.log(`${name}: ${parts.join('; ')}`);
}

async function adoption(...names) {
  const results = [];
  for (const [name, commit] of table('repositories.tsv').filter(([one]) => names.length === 0 || names.includes(one))) {
    results.push(await adopt(name, commit));
    printAdoption(name, results.slice(-1));
    for (const { path, status } of results.at(-1).free) console.log(`  not frozen: ${path} (${status ?? 'undecided'})`);
  }
  printAdoption('Total', results);
}

const MEASURES = { mood, vague, tried, finished, adoption, ties };
const [wanted, ...names] = process.argv.slice(2);
if (wanted && !Object.hasOwn(MEASURES, wanted)) throw new Error(`Name one of: ${Object.keys(MEASURES).join(', ')}`);
for (const measure of wanted ? [MEASURES[wanted]] : Object.values(MEASURES)) await measure(...names);
