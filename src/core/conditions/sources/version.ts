import type { Lowest } from '../../facts/dependencies/lowest.ts';
import { compareVersions, isOfLine, parseVersion, printVersion, type Version } from '../../facts/versions.ts';
import { message, type Message } from '../../messages/message.ts';
import { COMPARISONS, type Comparison } from '../operators/comparisons.ts';
import { readFiles, readName, type Placed } from '../syntax/literals.ts';
import { pattern } from '../syntax/reader.ts';
import { spoken, WORDS } from '../syntax/words.ts';
import type { Fact, Source } from './source.ts';

export interface VersionTest extends Placed {
  kind: 'version';
  name: string;
  files: string;
  comparison: Comparison;
  version: Version;
  /** It stands for all versions that start so, as `4.x` and `is 4` do. */
  isLine: boolean;
}

const VERSION_OF = { en: 'version of', id: 'versi|versi dari' };
const VERSION = pattern(String.raw`(v?\d+(?:\.\d+)*(?:-?[a-z][a-z\d]*(?:[.-][a-z\d]+)*)?)(\.[x*])?`);

const written = ({ version, isLine }: VersionTest) => `${printVersion(version)}${isLine ? '.x' : ''}`;
const nameOf = ({ name, files }: VersionTest) => message('facts.version', { name, files });

function factOf(node: VersionTest, lowest: Lowest | Message): Fact {
  const always = { key: `version-${node.at}` };
  if ('id' in lowest) return { ...always, happened: null, reason: lowest };
  const order =
    node.isLine && isOfLine(lowest.version, node.version) ? 0 : compareVersions(lowest.version, node.version);
  const { path, line } = lowest;
  const version = printVersion(lowest.version);
  const found = { ...always, found: { name: nameOf(node), shown: message('facts.number', { version }), path, line } };
  if (!COMPARISONS[node.comparison].holds(order < 0, order > 0)) return { ...found, happened: false };
  return {
    ...found,
    happened: true,
    time: null,
    url: null,
    text: message('facts.versionIs', { name: node.name, version }),
  };
}

/** The lowest version of a dependency that a manifest allows. */
export const version: Source<VersionTest, Fact> = {
  isCurrent: true,
  read(reader) {
    const at = reader.at();
    const name = reader.word(VERSION_OF) && readName(reader, message('facts.part.package'));
    const files = name && reader.word(WORDS.in) && readFiles(reader, message('facts.part.manifest'));
    const comparison = files && reader.oneOf(COMPARISONS);
    if (!comparison) return null;
    const [, number = '', star] = reader.match(VERSION, message('condition.part.version')) ?? [];
    const version = parseVersion(number);
    if (!version) return null;
    const isLine = Boolean(star) || (comparison === 'equal' && version.parts.length < 3 && !version.early);
    return { kind: 'version', at, name, files, comparison, version, isLine };
  },
  describe(node) {
    // Whoever writes "is above 3" must see that 3.0.1 is.
    const zeros = node.isLine || node.version.early ? 0 : Math.max(0, 3 - node.version.parts.length);
    const limit = message('facts.number', { version: written(node) + '.0'.repeat(zeros) });
    return message('condition.phrase', { parts: [nameOf(node), spoken(COMPARISONS[node.comparison].words), limit] });
  },
  async load(nodes, { repository }) {
    const find = (await import('../../facts/dependencies/lowest.ts')).versionFinder(repository);
    const facts = new Map<VersionTest, Fact>();
    for (const node of nodes) facts.set(node, factOf(node, await find(node.name, node.files)));
    return (node) => facts.get(node) as Fact;
  },
};
