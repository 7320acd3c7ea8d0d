import { eventKey, type UpstreamFact, type UpstreamTest } from '../../facts/github.ts';
import { message } from '../../messages/message.ts';
import { pattern, type Reader } from '../syntax/reader.ts';
import type { Placed } from '../syntax/literals.ts';
import type { Fact, Source } from './source.ts';

export type Upstream = UpstreamTest & Placed & { kind: 'github' };

const NAME = String.raw`([\w-]+\/(?!\.+(?![\w.-]))[\w.-]+)`;
const REPOSITORY = pattern(NAME);
const ISSUE = pattern(
  String.raw`${NAME}#(\d{1,9})|<?https?://(?:www\.)?github\.com/${NAME}/(?:issues|pull)/(\d{1,9})(?:[/#?][^\s>]*)?>?`,
);
const VERSION = pattern(String.raw`v?(\d{1,9}(?:\.\d{1,9}){0,3})(?:\.x)?`);
const RELEASED = { en: 'has released', id: 'sudah merilis' };
const ENDS = {
  closed: { words: { en: 'is closed', id: 'sudah ditutup' } },
  merged: { words: { en: 'is merged', id: 'sudah digabung' } },
};

function readTest(reader: Reader): UpstreamTest | null {
  const [owner, number] = reader.match(ISSUE, message('condition.part.issue'))?.slice(1).filter(Boolean) ?? [];
  if (owner) {
    const event = reader.oneOf(ENDS);
    return event && { event, repository: owner, number: Number(number) };
  }
  const repository = reader.match(REPOSITORY)?.[0];
  const version = repository && reader.word(RELEASED) && reader.match(VERSION, message('condition.part.version'))?.[1];
  return repository && version ? { event: 'released', repository, version } : null;
}

/** An issue, a pull request or a release in another repository. */
export const github: Source<Upstream, Fact> = {
  read(reader) {
    const at = reader.at();
    const test = readTest(reader);
    return test && { kind: 'github', at, ...test };
  },
  describe: (node) =>
    node.event === 'released'
      ? message('condition.released', { name: node.repository, version: node.version })
      : message(`condition.${node.event}`, { name: eventKey(node) }),
  async load(nodes, { lookUp }) {
    const facts = new Map<Upstream, UpstreamFact>();
    // One request at a time, as GitHub asks.
    if (lookUp) for (const node of nodes) facts.set(node, await lookUp(node));
    return (node) => ({
      key: eventKey(node),
      ...(facts.get(node) ?? { happened: null, reason: message('watch.notAsked', { name: node.repository }) }),
    });
  },
};
