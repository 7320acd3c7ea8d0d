// How often a change is shown the decision that it is about, and how much of what it is shown is wanted.
import { rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { git, scratchFolder } from '../support/repos.js';
import { cloneOf, share, table, tinjau } from './support.js';

const [CHANGES_EACH, MOST_FILES] = [20, 30];
const CITATION = /\bADR[- #]?(\d+)\b/gi;
/** Wider than that, so that no list of numbers or name of a record gives the answer away. */
const ANY_CITATION = /\bADRs?[-_ #]*\d[\w-]*(?:(?:, ?| and |\/)\d+)*|\b\d{3,4}-[a-z][\w-]*/gi;

const numbersIn = (text) => [...new Set([...text.matchAll(CITATION)].map(([, digits]) => Number(digits)))];
const numberOf = (path) => Number(/\d+/.exec(posix.basename(path))?.[0]);

/** The latest changes that touch no record: those whose message alone cites one or two, and those that cite none. */
function samplesOf(dir, tip, folder) {
  const [citing, ordinary] = [[], []];
  const format = ['--format=%x00%H%x00%B%x00', '--name-only', '--no-renames', '--diff-merges=first-parent'];
  const fields = git(dir, 'log', '--first-parent', '--min-parents=1', ...format, tip).split('\0');
  for (let at = 1; at < fields.length; at += 3) {
    const [commit, message, listing] = fields.slice(at, at + 3);
    const [paths, numbers] = [listing.trim().split('\n'), numbersIn(message)];
    if (paths.some((path) => path.startsWith(`${folder}/`))) continue;
    if (numbers.length === 0) ordinary.push(commit);
    else if (citing.length < CHANGES_EACH && numbers.length < 3 && paths.length <= MOST_FILES) {
      if (isOnlyInMessage(dir, commit, folder, numbers)) citing.push({ commit, numbers });
    }
  }
  return { citing, ordinary: ordinary.slice(0, CHANGES_EACH) };
}

function isOnlyInMessage(dir, commit, folder, numbers) {
  const records = git(dir, 'ls-tree', '--name-only', `${commit}^`, `${folder}/`).split('\n').map(numberOf);
  try {
    const added = git(dir, 'diff', '--no-renames', `${commit}^`, commit).match(/^\+.*/gm) ?? [];
    const inDiff = numbersIn(added.join('\n'));
    return numbers.every((number) => records.includes(number) && !inDiff.includes(number));
  } catch {
    // A clone may lack its largest files.
    return false;
  }
}

async function measure([name, tip, folder], labels) {
  const scratch = scratchFolder();
  const [dir, config] = [join(scratch, 'repo'), join(scratch, 'config.yml')];
  git(scratch, 'clone', '--quiet', '--shared', '--no-checkout', cloneOf(name), dir);
  git(dir, 'remote', 'remove', 'origin');
  writeFileSync(config, JSON.stringify({ decisions: { logs: [{ path: folder, style: 'adr' }] } }));
  const relatedTo = async (commit, message) => {
    const head = message
      ? git(dir, 'commit-tree', '-p', `${commit}^`, '-m', message, `${commit}^{tree}`).trim()
      : commit;
    const options = ['--base', `${commit}^`, '--head', head, '--config', config, '--format', 'json'];
    return JSON.parse(await tinjau(dir, 'check', ...options)).related;
  };

  const { citing, ordinary } = samplesOf(dir, tip, folder);
  const result = { bare: [], described: [], wanted: [] };
  for (const { commit, numbers } of citing) {
    const finds = async (message) =>
      (await relatedTo(commit, message)).some(({ path }) => numbers.includes(numberOf(path)));
    const messages = git(dir, 'log', '--reverse', '--format=%B', `${commit}^..${commit}`);
    result.bare.push(await finds('Change it'));
    result.described.push(await finds(messages.replace(ANY_CITATION, '').slice(0, 20_000)));
  }
  for (const commit of ordinary) {
    for (const { id, title, because } of await relatedTo(commit)) {
      const label = labels.get(`${commit.slice(0, 8)} ${id}`);
      if (!label) console.log(`  no label: ${commit.slice(0, 8)} ${id} ${title}. ${because}`);
      result.wanted.push(label === 'wanted');
    }
  }
  rmSync(scratch, { recursive: true });
  return result;
}

function print(name, results) {
  const [bare, described, wanted] = ['bare', 'described', 'wanted'].map((key) => {
    const all = results.flatMap((result) => result[key]);
    return share(all.filter(Boolean).length, all.length);
  });
  console.log(`${name}: finds ${bare} with no message, and ${described} with it; wanted ${wanted}`);
}

export async function ties(...names) {
  const labels = new Map(table('related.tsv').map(([commit, id, label]) => [`${commit} ${id}`, label]));
  const results = [];
  for (const row of table('cited.tsv').filter(([name]) => names.length === 0 || names.includes(name))) {
    results.push(await measure(row, labels));
    print(row[0], results.slice(-1));
  }
  print('Related decisions', results);
}
