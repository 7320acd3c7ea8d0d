import type { Reader } from '../syntax/reader.ts';
import { after } from './after.ts';
import { count } from './count.ts';
import { github } from './github.ts';
import type { Fact, MeasureFrom, Source, World } from './source.ts';
import { table } from './tables/index.ts';
import { version } from './version.ts';

// A new source of facts is one file and one line here, under the `kind` of its nodes.

/** Numbers, which can be calculated with and compared. Of two whose words start alike, the longer stands first. */
const FIGURES = { count, table };
/** Tests with words of their own. */
const EVENTS = { github, after, version };

type NodeOf<Sources extends Record<string, { read: (reader: Reader) => unknown }>> = NonNullable<
  ReturnType<Sources[keyof Sources]['read']>
>;
export type Figure = NodeOf<typeof FIGURES>;
export type Event = NodeOf<typeof EVENTS>;

type ResultOf<Node> = Node extends Figure ? MeasureFrom : Fact;

const SOURCES = { ...FIGURES, ...EVENTS };

export const sourceOf = <Node extends Figure | Event>(node: Node) =>
  SOURCES[node.kind] as unknown as Source<Node, ResultOf<Node>>;

function readAny<Node>(reader: Reader, sources: { read: (reader: Reader) => Node | null }[]): Node | null {
  for (const { read } of sources) {
    const node = reader.attempt(() => read(reader));
    if (node) return node;
  }
  return null;
}

export const readFigure = (reader: Reader): Figure | null => readAny<Figure>(reader, Object.values(FIGURES));
export const readEvent = (reader: Reader): Event | null => readAny<Event>(reader, Object.values(EVENTS));

/** What the sources say of a node that they were asked to load. */
export type Facts = <Node extends Figure | Event>(node: Node) => ResultOf<Node>;

export async function loadFacts(nodes: (Figure | Event)[], world: World): Promise<Facts> {
  const loaded = new Map<string, (node: Figure | Event) => unknown>();
  for (const node of nodes) {
    if (loaded.has(node.kind)) continue;
    const ofKind = nodes.filter(({ kind }) => kind === node.kind);
    loaded.set(node.kind, await sourceOf(node).load(ofKind, world));
  }
  return (node) => loaded.get(node.kind)?.(node) as ResultOf<typeof node>;
}
