import { logSources } from '../../core/config/config.ts';
import type { Origin } from '../../core/decisions/change.ts';
import { sameEntryWords } from '../../core/decisions/compare.ts';
import type { Entry } from '../../core/decisions/entry.ts';
import { domainOf, logFinder } from '../../core/decisions/locations.ts';
import type { Slot } from '../../core/decisions/write/edit-log.ts';
import { withStatus } from '../../core/decisions/write/status.ts';
import { languageOf } from '../../core/decisions/write/style.ts';
import { WORDING } from '../../core/decisions/write/wording.ts';
import { UserError } from '../../core/errors.ts';
import { quoted } from '../../core/text.ts';
import type { Repo } from '../../repo/git.ts';
import { deepen, DEFAULT_BRANCH_REFS, resolveCommits } from '../../repo/refs.ts';
import { workTreeConfig } from '../config.ts';
import { findOrigins, versionsOf } from '../history.ts';
import { refuseSecrets } from '../secrets.ts';
import { change, type Draft, type Outcome } from './draft.ts';
import { findEntry, requireKey } from './find.ts';
import { removeEntry } from './move.ts';
import { isRecordKey, restoreRecord } from './restore-adr.ts';

/** Puts back an entry that was edited or lost: the words that it first landed with, and its latest status. */
export async function restore(repo: Repo, id: string, today: string): Promise<Outcome> {
  if (isRecordKey(requireKey(id))) {
    const restored = await change(
      repo,
      today,
      async (draft) => (await restoreRecord(draft, requireKey(id))) ?? { summary: '' },
    );
    // A log may give its entries such ids too.
    if (restored.summary) return restored;
  }
  const { origin, versions, base } = await findPast(repo, id);
  await refuseSecrets({ [id]: origin.entry.text });
  return change(repo, today, async (draft) => {
    const current = findEntry(draft.decisions, id) ?? (await underAnotherId(draft, origin.entry, base));
    if (current && isRival(current, origin.entry, versions)) {
      throw new UserError(
        `${id} is another entry on the default branch, ${quoted(origin.entry.title)}, and this branch has never had that one.`,
        'Give yours a fresh id: `tinjau check` names a free one.',
        'id',
      );
    }
    const known = [origin.entry, ...versions, ...(current ? [current] : [])];
    const { status, supersededBy } = known.findLast((version) => version.status !== null) ?? origin.entry;
    const latest = known.at(-1) ?? origin.entry;
    const sound =
      current &&
      current.status !== null &&
      current.key === origin.entry.key &&
      sameEntryWords(origin.entry, current) &&
      current.problems.length <= origin.entry.problems.length;
    const text = sound ? current.text : status ? withStatus(origin.entry, { status, supersededBy }) : origin.entry.text;

    const path = current?.path ?? homeOf(draft, origin, latest);
    const slots = draft.slots(path, WORDING[languageOf(origin.entry) ?? 'en'].logTitle(domainOf(path)));
    const slot = slots.find(({ at }) => current && at === current);
    const inPlace = slot && (latest.archived || isInPlace(slots, slot, origin));
    if (inPlace) {
      Object.assign(slot, { text, links: origin.entry.links });
    } else {
      if (current) removeEntry(draft, current);
      slots.splice(latest.archived ? slots.length : placeAmong(slots, origin), 0, { text, links: origin.entry.links });
    }
    const summary =
      sound && inPlace ? `${id} is as it first landed.` : `Restored ${id} in ${path}, as it first landed.`;
    return { summary, repairs: true };
  });
}

/** The entry itself, where only its id was changed or taken away. One that has landed under its new id has to stay. */
async function underAnotherId(
  { repo, decisions, sources }: Draft,
  first: Entry,
  base: string,
): Promise<Entry | undefined> {
  const twin = decisions.entries.find((entry) => entry.heading === first.heading && sameEntryWords(first, entry));
  const landed = twin?.key ? (await findOrigins(repo, base, sources, new Set([twin.key]))).get(twin.key) : undefined;
  return landed?.entry.heading === first.heading ? undefined : twin;
}

/** Both branches took the id, so the one entry is no edit of the other, and must not be written over. */
const isRival = (current: Entry, first: Entry, versions: Entry[]) =>
  ![...versions, current].some(({ heading }) => heading === first.heading);

async function findPast(repo: Repo, id: string): Promise<{ origin: Origin; versions: Entry[]; base: string }> {
  const key = requireKey(id);
  const sources = logSources(await workTreeConfig(repo));
  const [head, ...defaults] = await resolveCommits(repo, ['HEAD', ...DEFAULT_BRANCH_REFS]);
  if (head) await deepen(repo, []);
  // The gate asks for the words on the base. An entry that has not landed there began on this branch.
  for (const tip of new Set([defaults.find(Boolean), head])) {
    const origin = tip && (await findOrigins(repo, tip, sources, new Set([key]))).get(key);
    if (origin && head)
      return {
        origin,
        base: tip,
        versions: (await versionsOf(repo, ['--first-parent', head], sources, new Set([key]))).map(({ entry }) => entry),
      };
  }
  throw new UserError(
    `No commit of this branch or the default one has an entry ${id}.`,
    'Check the id, or fetch the branch that has it.',
    'id',
  );
}

/** Where a lost entry last stood, or the log that its elders have moved to since. */
function homeOf({ decisions, sources }: Draft, origin: Origin, latest: Entry): string {
  if (decisions.logs.some(({ path }) => path === latest.path)) return latest.path;
  const elder = decisions.entries.findLast((entry) => entry.archived === latest.archived && origin.isOlder(entry));
  if (elder ?? logFinder(sources)(latest.path)) return elder?.path ?? latest.path;
  throw new UserError(
    `It last stood in ${latest.path}, which the config no longer covers.`,
    'Add that path to `decisions.logs`.',
  );
}

function placeAmong(slots: Slot[], origin: Origin): number {
  const isElder = ({ at }: Slot) => at !== undefined && origin.isOlder(at);
  if (origin.entry.order === 'oldest-first') return slots.findLastIndex(isElder) + 1;
  return slots.some(isElder) ? slots.findIndex(isElder) : slots.length;
}

/** Only in the log that it first landed in does an entry have a place to go back to. */
function isInPlace(slots: Slot[], slot: Slot, origin: Origin): boolean {
  const others = slots.filter((other) => other !== slot);
  return slot.at?.path !== origin.entry.path || placeAmong(others, origin) === slots.indexOf(slot);
}
