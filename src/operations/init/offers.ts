import type { Config, LogSource } from '../../core/config/config.ts';
import { isActive } from '../../core/logs/entry.ts';
import { logFinder } from '../../core/formats/claims.ts';
import { isError, type Finding } from '../../core/check/findings.ts';
import { message } from '../../core/messages/message.ts';
import type { Offer } from '../../render/starter-config.ts';
import { unknownStatuses } from '../find-records.ts';
import { countDueByDefault } from '../notes/load.ts';
import type { Workspace } from '../workspace.ts';
import type { ReplayedChange } from './replay.ts';
import { hasTag, rulesTagged } from '../../core/rules/index.ts';

/** An amendment is marked on purpose, so one shows the habit. Plain edits must recur, or they may be slips. */
const EDITS_FOR_LIVING = 3;
const REVIEW_MONTHS = 12;

/** Settings that would suit the team, but that only the team can choose. */
export async function findOffers(workspace: Workspace, changes: ReplayedChange[], today: string): Promise<Offer[]> {
  return [
    ...(await offersForEdits(workspace, changes)),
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

async function offersForEdits({ config, sources, decisions }: Workspace, changes: ReplayedChange[]): Promise<Offer[]> {
  const finders = sources.map((source) => ({ source, covers: logFinder([source]) }));
  const sourceOf = (path = '') => finders.find(({ covers }) => covers(path))?.source;
  const withRecords = new Set(
    decisions.entries.filter((entry) => entry.style === 'adr').map(({ path }) => sourceOf(path)),
  );
  const editedSources = (findings: Finding[]) =>
    new Set(
      findings
        .filter((finding) => hasTag(finding, 'edited') && isError(finding))
        .flatMap(({ path }) => sourceOf(path) ?? []),
    );
  const logs = sources.map(({ path, style, order, living }) => ({ path, style, order, living, amendments: true }));
  const amendable: Config = { ...config, decisions: { ...config.decisions, logs } };
  const [amended, edited]: [LogSource[], LogSource[]] = [[], []];
  for (const { findings, recheck } of changes) {
    const failing = editedSources(findings);
    const still = failing.size > 0 ? editedSources(await recheck(amendable, rulesTagged('edited'))) : failing;
    for (const source of failing) (still.has(source) ? edited : amended).push(source);
  }
  return sources.flatMap((source) => {
    const { path } = source;
    const [amendments = 0, edits = 0] = [amended, edited].map((all) => all.filter((one) => one === source).length);
    const offers: (Offer | false)[] = [
      amendments > 0 && {
        source,
        setting: 'amendments: true',
        why: message('init.offer.amendments', { path, count: amendments }),
      },
      edits >= EDITS_FOR_LIVING &&
        withRecords.has(source) && {
          source,
          setting: 'living: true',
          why: message('init.offer.living', { path, count: edits }),
        },
    ];
    return offers.flatMap((offer) => offer || []);
  });
}
