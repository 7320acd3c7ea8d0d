import { groupBy } from '../text/collections.ts';
import { plainHyphens, wordsOf } from '../text/strings.ts';
import type { Citable } from './profile.ts';

export interface Citations {
  /** A quick test, which passes every line that cites a decision. Git's grep reads it too. */
  hint: RegExp;
  /** The positions of the decisions that a text cites. Where folders share a number, those nearest to `path` have it. */
  in: (text: string, path?: string) => number[];
}

const ENDS = String.raw`(?![a-z\d]|\.\d)`;
/** "ADR-12", "abc-adr-0012", "ADRs 3 and 4". */
const BY_NUMBER = new RegExp(
  String.raw`(?<![a-z\d])((?:[a-z][a-z\d]{0,19}-){0,3})(adrs?)(-[a-z]{1,20}(?=-))?([-_ #]{0,2}\[?)(\d{1,8})${ENDS}` +
    String.raw`((?:(?:, and |, ?| and | dan | & | \+ |/)\d{1,4}(?![\w-]|\.\d)){0,20})`,
  'gi',
);
const WORD = /[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}_-]*[\p{L}\p{M}\p{N}])?/gu;
const URL = /\bhttps?:\/\/\S+/g;

/** What stands between a project and its records. */
const HOLDS_RECORDS = /(?<=^|\/)(?:\.?(?:docs?|adrs?|decisions|architecture)\/)+$/;

/** An entry's id, or the name by which a link gives a record. A bare number is no name. */
function nameOf({ id, path, folder }: Citable): string | null {
  if (!folder) return id?.toLowerCase() ?? null;
  const name = path.slice(folder === '.' ? 0 : folder.length + 1).replace(/\/.*|\.\w+$/, '');
  return /\d.*\p{L}/u.test(name) ? name.toLowerCase() : null;
}

/** A name's letters up to its first digit, or else its first digits. Nothing in it is special to a pattern. */
const hintFor = (name: string) =>
  /^\d/.test(name) ? '[0-9][-_. ][a-z]' : `${name.replace(/\d.*/, '').replace(/[^a-z]+/g, '[^a-z]+')}[0-9]`;

export function citationsOf(decisions: Citable[]): Citations {
  const all = decisions.map((decision, position) => ({ ...decision, position }));
  // An id counts only as it is written: in code, `web-1` is a host and not the decision `web-001`.
  const byName = groupBy(all, nameOf);
  const byNumber = groupBy(all, ({ id }) => Number(/\badr-(\d+)$/i.exec(id ?? '')?.[1] ?? NaN));

  function numbered(text: string, path: string): typeof all {
    return [...text.matchAll(BY_NUMBER)].flatMap((match) => {
      const [, before = '', word = '', after = '', gap = '', digits = '', rest = ''] = match;
      // `adr1` and `adr_2` are addresses.
      if (!/^0\d\d/.test(digits) && !/-/.test(gap) && !(word.startsWith('ADR') && /[ #]/.test(gap))) return [];
      const others = (rest.match(/\d+/g) ?? []).filter((one) => /s$/.test(word) || /^0\d\d/.test(one));
      return [digits, ...others].flatMap((number) =>
        meant(byNumber.get(Number(number)) ?? [], `${before}${word}${after}`, path),
      );
    });
  }

  const hints = new Set([...byName.keys()].map(hintFor));
  return {
    hint: new RegExp([...hints, 'adr[^0-9]{0,23}[0-9]'].join('|'), 'i'),
    in(written, path = '') {
      // Most commits cite nothing, and the patterns below are slow to compile.
      if (written === '') return [];
      const text = plainHyphens(written);
      const named = (text.toLowerCase().match(WORD) ?? []).flatMap((word) => byName.get(word) ?? []);
      // A number in an address may be of another project's record.
      const found = [...named, ...numbered(text.replace(URL, ' '), path)];
      return [...new Set(found.map(({ position }) => position))];
    },
  };
}

/** Of the records with one number, those that a citation means. `label` is its words, as `ABC-ADR`. */
function meant<Record extends Citable>(namesakes: Record[], label: string, path: string): Record[] {
  // Capitals before "ADR" name a series, which may be another project's. "pre-ADR-12" has none.
  const isOfSeries = /\b[A-Z]{2,}-ADR/.test(label);
  if (namesakes.length < 2 && !isOfSeries) return namesakes;
  const series = wordsOf(label).filter((word) => !/^adrs?$/.test(word));
  const wordsShared = (record: Record) => {
    const own = wordsOf(`${record.id ?? ''} ${nameOf(record)?.replace(/\d.*/, '') ?? ''}`);
    return series.filter((word) => own.includes(word)).length;
  };
  const nearness = ({ folder = '' }: Record) => {
    const project = `${folder}/`.replace(HOLDS_RECORDS, '');
    return path.startsWith(project) ? project.length : -1;
  };
  const shallowness = ({ folder = '' }: Record) => -folder.split('/').length;
  const choices = isOfSeries ? namesakes.filter(wordsShared) : namesakes;
  return [wordsShared, nearness, shallowness].reduce((left, fit) => {
    const best = Math.max(...left.map(fit));
    return left.filter((record) => fit(record) === best);
  }, choices);
}
