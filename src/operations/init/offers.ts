import { isActive } from '../../core/logs/entry.ts';
import { commandsFor } from '../../core/formats/index.ts';
import { logFinder } from '../../core/formats/claims.ts';
import { isError } from '../../core/check/findings.ts';
import { message } from '../../core/messages/message.ts';
import type { Offer } from '../../render/starter-config.ts';
import { unknownStatuses } from '../find-records.ts';
import { countDueByDefault } from '../notes/load.ts';
import type { Workspace } from '../workspace.ts';
import type { TriedChange } from './fit.ts';
import { hasTag } from '../../core/rules/index.ts';

/** Changes that show a habit. An amendment is dated on purpose, while a plain edit may be a slip. */
const AMENDMENTS_FOR_HABIT = 2;
const EDITS_FOR_LIVING = 3;
const REVIEW_MONTHS = 12;

/** Settings that would suit the team. Most of them only the team can choose. */
export async function findOffers(workspace: Workspace, changes: TriedChange[], today: string): Promise<Offer[]> {
  return [
    ...offersForEdits(workspace, changes),
    ...offerOfStatuses(workspace),
    ...(await offerOfMonths(workspace, today)),
  ];
}

function offerOfStatuses({ decisions }: Workspace): Offer[] {
  const words = unknownStatuses(decisions).map(({ word }) => word);
  const setting = `statuses: { ${words.map((word) => `${JSON.stringify(word)}: accepted`).join(', ')} }`;
  return words.length > 0 ? [{ section: 'decisions', setting, why: message('init.offer.statuses', { words }) }] : [];
}

async function offerOfMonths(workspace: Workspace, today: string): Promise<Offer[]> {
  const count = workspace.decisions.entries.filter((entry) => isActive(entry) && entry.review === null).length;
  if (count === 0 || workspace.config.review['default-months'] !== null) return [];
  const due = await countDueByDefault(workspace, REVIEW_MONTHS, today);
  const why = message('init.offer.months', { count, due, months: REVIEW_MONTHS });
  return [{ section: 'review', setting: `default-months: ${REVIEW_MONTHS}`, why }];
}

/** Those on a source of logs, from how its decided entries were edited. */
function offersForEdits({ sources, decisions }: Workspace, changes: TriedChange[]): Offer[] {
  const finders = sources.map((source) => ({ source, covers: logFinder([source]) }));
  const sourceOf = (path = '') => finders.find(({ covers }) => covers(path))?.source;
  // Where `tinjau fix` can turn an edit into a correction, that is the way.
  const editedByHand = new Set(
    decisions.entries.flatMap((entry) => (commandsFor(entry, ['correct']).length > 0 ? [] : sourceOf(entry.path))),
  );
  const edits = changes.map(({ findings }) => findings.filter((one) => hasTag(one, 'edited') && isError(one)));
  return sources.flatMap((source) => {
    const { path } = source;
    const [amended = 0, edited = 0] = [true, false].map(
      (amends) =>
        edits.filter((all) => all.some((one) => !!one.edit?.isAmendment === amends && sourceOf(one.path) === source))
          .length,
    );
    const offers: (Offer | false)[] = [
      amended > 0 && {
        source,
        setting: 'amendments: true',
        why: message('init.offer.amendments', { path, count: amended }),
        isSet: amended >= AMENDMENTS_FOR_HABIT,
      },
      edited >= EDITS_FOR_LIVING &&
        editedByHand.has(source) && {
          source,
          setting: 'living: true',
          why: message('init.offer.living', { path, count: edited }),
        },
    ];
    return offers.flatMap((offer) => offer || []);
  });
}

/** The changes without the amendments that the settings which were set allow. */
export function withoutAllowed(changes: TriedChange[], offers: Offer[]): TriedChange[] {
  const isAmendable = logFinder(offers.flatMap(({ isSet, source }) => (isSet && source ? source : [])));
  return changes.map((change) => ({
    ...change,
    findings: change.findings.filter(({ edit, path = '' }) => !(edit?.isAmendment && isAmendable(path))),
  }));
}
