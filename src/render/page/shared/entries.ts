import { posix } from 'node:path';
import { compile } from '../../../core/conditions/compile.ts';
import { describe, type Grain } from '../../../core/conditions/describe.ts';
import { isTableFigure } from '../../../core/conditions/sources/tables/inherit.ts';
import { figuresOf } from '../../../core/conditions/tree.ts';
import { formatOf } from '../../../core/formats/index.ts';
import { partOffset, type Entry } from '../../../core/logs/entry.ts';
import { idKey } from '../../../core/logs/ids.ts';
import type { Say } from '../../../core/messages/say.ts';
import { pathHider } from './paths.ts';
import { decidingSections, withoutAsides } from './sections.ts';
import { sharedWords } from './verdicts.ts';

/** With no exports at hand, a test's periods are those that it names itself. */
const statedUnit: Grain = (test) =>
  figuresOf(test)
    .filter(isTableFigure)
    .find(({ over }) => over?.per)?.over?.per ?? null;

/** Gives the parts of an entry that may be shared, as an entry in Tinjau's own format in a log called `logName`. */
export function entrySharer(entries: Entry[], files: string[], say: Say) {
  const hide = pathHider(files, say('page.shared.file'));
  const keys = new Set(entries.map(({ key }) => key));
  const idsByAddress = new Map(entries.map((entry) => [formatOf(entry).address(entry), entry.id]));

  function sharedEntry(entry: Entry, logName: string): Entry {
    const idAt = (url: string) => idsByAddress.get(posix.join(posix.dirname(entry.path), url.split('#')[0] ?? ''));
    // A field runs on over the lines below it, whatever they are labelled.
    const words = (text?: string | null) => (text ? hide(text.replace(/\n[^]*/, withoutAsides), idAt).trim() : null);
    const plainly = (text?: string | null) => {
      const { condition } = compile(text ?? '');
      return condition ? say(sharedWords(describe(condition, statedUnit))) : words(text);
    };
    const { fields } = formatOf(entry).display(entry);
    const prose = formatOf(entry).prose(entry);
    const body = prose ? decidingSections(prose.scan, partOffset(entry, 'heading'), prose.opensWithDecision) : '';
    return {
      id: entry.id,
      key: entry.key,
      date: entry.date,
      title: hide(entry.title || entry.heading),
      kind: entry.kind && hide(entry.kind),
      why: words(fields.why),
      expect: plainly(fields.expect),
      cancelIf: entry.joined ? null : plainly(entry.cancelIf),
      parts: [{ name: 'note', word: '', text: hide(body, idAt), offset: 0 }],
      review: entry.review,
      status: entry.status,
      undecided: entry.undecided,
      archived: entry.archived,
      supersededBy: keys.has(idKey(entry.supersededBy ?? '')) ? entry.supersededBy : null,
      order: entry.order,
      path: logName,
      ...{ style: 'fields', text: '', heading: '', paths: null, problems: [], joined: false, line: 0, endLine: 0 },
    };
  }
  return { sharedEntry, hide };
}
