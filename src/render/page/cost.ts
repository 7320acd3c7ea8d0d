import type { Say } from '../../core/messages/say.ts';
import { byteLength } from '../budget.ts';
import type { Contents, Domain } from './contents.ts';
import { markup, type Markup } from './markup.ts';
import type { Section } from './parts.ts';
import { inline } from './prose.ts';
import { figure, percent } from './wording.ts';

/** The usual rule of thumb for English. */
const BYTES_PER_TOKEN = 4;
const COLUMNS = ['active', 'activeTokens', 'tokens', 'size'] as const;

interface Cost {
  domain: Domain;
  active: number;
  activeBytes: number;
  /** Of the log as it is stored, its archive aside. */
  bytes: number;
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const size = (bytes: number, { language }: Say) =>
  bytes < 1000
    ? `${bytes} B`
    : `${(bytes / 1000).toLocaleString(language, { maximumFractionDigits: bytes < 1e5 ? 1 : 0 })} kB`;
const tokens = (bytes: number) => Number(Math.ceil(bytes / BYTES_PER_TOKEN).toPrecision(2));

/** What each log costs whoever reads it, the dearest first. `sizes` has each file's bytes by its path. */
export function cost({ domains }: Contents, sizes: Map<string, number>, say: Say): Section {
  const costs = domains
    .map((domain): Cost => {
      const active = domain.items.filter(({ state }) => state);
      const files = new Set(domain.items.flatMap(({ entry }) => (entry.archived ? [] : entry.path)));
      return {
        domain,
        active: active.length,
        activeBytes: sum(active.map(({ entry }) => byteLength(entry.text))),
        bytes: sum([...files].map((path) => sizes.get(path) ?? 0)),
      };
    })
    .filter(({ bytes }) => bytes > 0)
    .sort((a, b) => b.bytes - a.bytes);
  const total = (of: 'active' | 'activeBytes' | 'bytes') => sum(costs.map((log) => log[of]));
  const totals = { active: total('active'), activeBytes: total('activeBytes'), bytes: total('bytes') };
  return {
    id: 'cost',
    short: say('page.cost.short'),
    title: say('page.cost'),
    lead: inline(say('page.cost.lead')),
    body:
      costs.length === 0
        ? markup`<p class="empty">${say('page.cost.none')}</p>`
        : markup`<div class="panel"><table class="figures cost">
            <thead><tr><th scope="col">${say('page.cost.log')}</th><td class="bar"></td>${COLUMNS.map((column) => markup`<th scope="col">${say(`page.cost.${column}`)}</th>`)}</tr></thead>
            <tbody>${costs.map((log) => row(log, costs[0]?.bytes ?? 1, say))}</tbody>
            ${costs.length > 1 && markup`<tfoot><tr><th scope="row">${say('page.cost.all')}</th><td class="bar"></td>${figures(totals, say)}</tr></tfoot>`}
          </table></div>`,
  };
}

const figures = ({ active, activeBytes, bytes }: Omit<Cost, 'domain'>, say: Say) =>
  [...[active, tokens(activeBytes), tokens(bytes)].map((count) => figure(count, say)), size(bytes, say)].map(
    (text) => markup`<td>${text}</td>`,
  );

function row(log: Cost, most: number, say: Say): Markup {
  const bar = (kind: string, bytes: number) =>
    markup`<rect class="${kind}" width="${percent(bytes / most)}" height="8" rx="2"/>`;
  return markup`<tr>
    <th scope="row">${log.domain.name}<small>${log.domain.path}</small></th>
    <td class="bar"><svg height="8" aria-hidden="true">${bar('whole', log.bytes)}${bar('active', log.activeBytes)}</svg></td>
    ${figures(log, say)}
  </tr>`;
}
