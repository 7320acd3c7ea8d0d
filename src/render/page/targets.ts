import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { formatOf } from '../../core/formats/index.ts';
import type { Entry } from '../../core/logs/entry.ts';
import { groupBy } from '../../core/text/collections.ts';
import { slugOf, type Targets } from './prose.ts';

/** Where the ids and links in an entry's text lead on the page. `lookUp` finds an entry by its id, as another cites it. */
export function targetsAmong<Item extends { entry: Entry; anchor: string }>(
  items: Item[],
  lookUp: (id: string, from?: Item) => Item | undefined,
) {
  const byAddress = groupBy(items, ({ entry }) => formatOf(entry).address(entry));
  const byHeading = groupBy(items, ({ entry }) => `${entry.path}#${slugOf(entry.heading)}`);
  return (item?: Item): Targets => {
    const anchorOf = (other?: Item) => (other === item ? undefined : other?.anchor);
    const ownFile = item?.entry.path ?? '';
    const read = (url: string) => {
      const [path = '', fragment = ''] = url.split('#').map((part) => unescape(part));
      const folder = path.startsWith('/') ? '.' : posix.dirname(ownFile);
      return { file: path ? posix.join(folder, path) : ownFile, slug: fragment.toLowerCase() };
    };
    return {
      ofId: (word) => anchorOf(lookUp(word, item)),
      ofLink(url) {
        const { file, slug } = read(url);
        const [titled] = byHeading.get(`${file}#${slug}`) ?? [];
        return titled?.anchor ?? anchorOf(byAddress.get(file)?.[0]) ?? anchorOf(lookUp(slug, item));
      },
      ofOwnHeading(url) {
        const { file, slug } = read(url);
        return item && file === ownFile ? { slug, id: `${item.anchor}.${slug}` } : undefined;
      },
    };
  };
}
