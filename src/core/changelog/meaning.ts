import type { Problem } from '../files/problem.ts';
import { message } from '../messages/message.ts';
import { actionOf } from '../search/actions.ts';
import { likeness, SAME_TOPIC, topicOf, type Topic } from '../search/likeness.ts';
import { isNegative, keyWords } from '../search/words.ts';
import { groupBy } from '../text/collections.ts';
import { shorten } from '../text/strings.ts';
import { itemsBeyond, itemsOf, type ChangelogChange } from './change.ts';
import { groupSense } from './groups.ts';
import { UNRELEASED } from './headings.ts';
import type { Item, Passage, Release } from './parse.ts';
import { placeIn } from './problems.ts';

// A released section may be reworded. These are the edits that keep its count of items, and change what it says.

const WITHDRAWN = /\b(?:yanked|withdrawn|retracted|ditarik)\b/i;
const WARNINGS = new Set(['breaking', 'security', 'removed', 'deprecated']);
/** Comparing every pair is slow, and a section that changes so widely is being reformatted. */
const MOST_PAIRS = 40_000;

/** For each old text, the new one that is most like it, if that is a rewording. */
function rewordings<Text extends Passage>(old: Text[], now: Text[]): Map<Text, Text | undefined> {
  if (old.length === 0 || old.length * now.length > MOST_PAIRS) return new Map();
  const candidates = now.map((text) => ({ text, topic: topicOf(text.prose) }));
  const likest = (own: Topic) =>
    candidates
      .map(({ text, topic }) => ({ text, share: likeness(own, topic) }))
      .filter(({ share }) => share >= SAME_TOPIC)
      .sort((a, b) => b.share - a.share || b.text.words.length - a.text.words.length)[0]?.text;
  return new Map(old.map((text) => [text, likest(topicOf(text.prose))]));
}

const OPPOSITES = new Set(['add stop', 'make stop', 'start stop', 'lower raise']);
const actionIn = ({ prose }: Passage) => actionOf(keyWords(prose)[0] ?? '');

/** A "not" came or went, or else the verb became its opposite, and little else changed. */
function reverses(old: Passage, now: Passage): boolean {
  const turns = [
    isNegative(old.prose) !== isNegative(now.prose),
    OPPOSITES.has([old, now].map(actionIn).sort().join(' ')),
  ];
  const fewest = Math.min(...[old, now].map(({ prose }) => keyWords(prose).length));
  return turns[0] !== turns[1] && keyWords(`${old.prose} ${now.prose}`).length - fewest <= 2;
}

/** The number of an issue, or one in a link or a name, is no figure. */
const figuresIn = ({ prose }: Passage) =>
  new Set(
    prose
      .replace(/\]\([^()]*\)|\S*:\/\/\S*/g, '')
      .match(/(?<![\w#!.,/[-])\d+(?:[.,]\d+)*(?!\w)/g)
      ?.map((figure) => figure.replace(/[.,](?=\d{3}(?!\d))/g, '')),
  );

/** One that only comes or goes may be a detail that a rewording adds or spells out. */
function swapsFigure(old: Passage, now: Passage): boolean {
  const [before, after] = [figuresIn(old), figuresIn(now)];
  return new Set([...before, ...after]).size > Math.max(before.size, after.size);
}

/** The released section that has gained this very item. */
function newHomeOf(item: Item, { before, after }: ChangelogChange): string | undefined {
  const has = (releases?: Release[]) => itemsOf(releases).some(({ words }) => words === item.words);
  return [...before.keys()].find((other) => other !== UNRELEASED && has(after.get(other)) && !has(before.get(other)));
}

/** `lost` are the old items that the release no longer has word for word, and that have not rightly moved. */
export function* changedMeaning(change: ChangelogChange, version: string, lost: Item[]): Generator<Problem> {
  const { path } = change;
  const [old = [], now = []] = [change.before.get(version), change.after.get(version)];
  const [heading] = now;
  const problem = (id: 'replaced' | 'reversed' | 'noticeGone', text: Passage, at?: Passage): Problem => ({
    ...placeIn(path, at ?? heading),
    message: message(`changelog.${id}`, { version, text: shorten(text.source) }),
    hint: message('changelog.meaning.hint'),
    advisory: true,
  });

  if (old.some(({ source }) => WITHDRAWN.test(source)) && !now.some(saysWithdrawn))
    yield {
      ...placeIn(path, heading),
      message: message('changelog.unyanked', { version }),
      hint: message('changelog.unyanked.hint'),
    };

  const arrived = itemsBeyond(itemsOf(now), itemsOf(old));
  const successors = rewordings(lost, arrived);
  for (const [item, successor] of successors) {
    const other = newHomeOf(item, change);
    if (other)
      yield {
        ...placeIn(path, heading),
        message: message('changelog.moved', { version, other, text: shorten(item.source) }),
        hint: message('changelog.lost.hint'),
      };
    else if (!successor) yield problem('replaced', item, arrived.length === 1 ? arrived[0] : undefined);
    else if (reverses(item, successor)) yield problem('reversed', item, successor);
    else if (swapsFigure(item, successor)) yield problem('replaced', item, successor);
  }

  const [oldNotices, notices] = [old.flatMap(noticesOf), now.flatMap(noticesOf)];
  for (const [notice, successor] of rewordings(itemsBeyond(oldNotices, notices), [...notices, ...arrived])) {
    if (!successor) yield problem('noticeGone', notice);
    else if (reverses(notice, successor)) yield problem('reversed', notice, successor);
    else if (swapsFigure(notice, successor)) yield problem('replaced', notice, successor);
  }

  yield* regrouped(path, version, itemsOf(old), itemsOf(now), successors);
}

const noticesOf = ({ notices }: Release) => notices;
const saysWithdrawn = (release: Release) => [release, ...release.notices].some(({ source }) => WITHDRAWN.test(source));

/** `Fixed` may become `Bug fixes`. One finding stands for a whole group. */
function* regrouped(
  path: string,
  version: string,
  old: Item[],
  now: Item[],
  successors: Map<Item, Item | undefined>,
): Generator<Problem> {
  const groupsOf = (items: Item[]) => items.map(({ words, groups }) => `${groups.join('\n')}\n${words}`).join('\n');
  if (groupsOf(old) === groupsOf(now)) return;
  const twins = groupBy(now, ({ words }) => words);
  const told = new Set<string>();
  for (const item of old) {
    const from = item.groups.findLast(groupSense);
    const later = twins.get(item.words) ?? [successors.get(item) ?? []].flat();
    const [first] = later;
    if (!from || !first || told.has(from)) continue;
    const senses = later.flatMap(({ groups }) => groups.flatMap((name) => groupSense(name) ?? []));
    const sense = groupSense(from) ?? '';
    // Groups may be given up, but for those that warn the reader.
    if (senses.includes(sense) || (senses.length === 0 && !WARNINGS.has(sense))) continue;
    told.add(from);
    yield {
      ...placeIn(path, first),
      message: message('changelog.regrouped', { version, from, text: shorten(item.source) }),
      hint: message('changelog.meaning.hint'),
      advisory: true,
    };
  }
}
