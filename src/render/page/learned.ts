import { groupBy } from '../../core/text/collections.ts';
import type { Say } from '../../core/messages/say.ts';
import { OUTCOMES } from '../../core/notes/notes.ts';
import { trackRecord, type Tally } from '../../core/notes/track-record.ts';
import type { Contents } from './contents.ts';
import { joined, markup, type Markup } from './markup.ts';
import { linkTo, listSection, shortList, type Section } from './parts.ts';
import { inline, stored } from './prose.ts';
import { figure, percent } from './wording.ts';

// What the decisions have taught: the rules that came of them, and how often they worked.

const SHOWN = 8;
const COLUMNS = [...OUTCOMES, 'unjudged'] as const;

type Row = [name: string, tally: Tally];

export function standingRules({ items, targetsFrom }: Contents, say: Say): Section | null {
  const rows = [...groupBy(items, ({ followUp }) => followUp.rule)].map(
    ([rule, sources]) =>
      markup`<div>${stored(rule.text, targetsFrom())}</div><small>${joined(sources.map(linkTo), ', ')}</small>`,
  );
  const heading = {
    id: 'rules',
    short: say('page.rules.short'),
    title: say('page.rules'),
    lead: say('page.rules.lead'),
  };
  return listSection(heading, rows, say);
}

export function outcomes({ items, domains, itemOf, targetsFrom, isShared }: Contents, say: Say): Section | null {
  const { logs, kinds, misses } = trackRecord(
    items.map(({ followUp }) => followUp),
    say.language,
  );
  if (logs.length === 0) return null;
  const nameOf = (path: string) => domains.find((domain) => domain.path === path)?.name ?? path;
  const byLog = logs.map((log): Row => [nameOf(log.path), log]);
  const byKind = kinds.map((one): Row => [one.kind, one]);
  const missed = misses.toReversed().map(({ entry, reason }) => {
    const item = itemOf(entry);
    return markup`${item && linkTo(item)}${reason && markup`<div class="reason">${stored(reason, targetsFrom(item))}</div>`}`;
  });
  const isJudged = logs.some((log) => OUTCOMES.some((outcome) => log[outcome] > 0));
  if (isShared && !isJudged) return null;
  return {
    id: 'outcomes',
    short: say('page.outcomes.short'),
    title: say('page.outcomes'),
    lead: inline(say(isJudged ? 'page.outcomes.lead' : 'page.outcomes.unjudged')),
    body: markup`<div class="pair">
        ${table(say(isShared ? 'page.shared.outcomes' : 'page.outcomes.log'), byLog, say)}
        ${byKind.length > 1 && table(say('page.outcomes.kind'), byKind, say)}
      </div>
      ${missed.length > 0 && markup`<div class="misses"><h3>${say(isShared ? 'page.shared.misses' : 'page.outcomes.misses')}</h3>${shortList(missed, SHOWN, say)}</div>`}`,
  };
}

function table(heading: string, rows: Row[], say: Say): Markup {
  const totalOf = (tally: Tally) => COLUMNS.reduce((sum, column) => sum + tally[column], 0);
  const most = Math.max(...rows.map(([, tally]) => totalOf(tally)));
  const bar = (tally: Tally) =>
    COLUMNS.map((column, n) => {
      const before = COLUMNS.slice(0, n).reduce((sum, earlier) => sum + tally[earlier], 0);
      return markup`<rect class="outcome-${column}" x="${percent(before / most)}" width="${percent(tally[column] / most)}" height="6"/>`;
    });
  return markup`<div class="panel"><table class="figures">
    <thead><tr><th scope="col">${heading}</th>${COLUMNS.map((column) => markup`<th scope="col" class="outcome-${column}">${say(`page.outcome.${column}`)}</th>`)}</tr></thead>
    <tbody>${rows.map(([name, tally]) => markup`<tr><th scope="row">${name}<svg height="6" aria-hidden="true">${bar(tally)}</svg></th>${COLUMNS.map((column) => markup`<td>${figure(tally[column], say)}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}
