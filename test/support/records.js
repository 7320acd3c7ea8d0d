export const ADR = 'doc/adr';

const pad = (n) => String(n).padStart(4, '0');

/** A record as adr-tools writes it. */
export const nygard = (n, { title = `Keep queue ${n} in Postgres`, status = 'Accepted', head = '' } = {}) =>
  `# ${n}. ${title}

Date: 2026-03-0${n % 9 || 9}
${head}
## Status

${status}

## Context

Queue ${n} holds 400 jobs at its *peak*.

## Decision

We use a table, and no broker.

## Consequences

* One service fewer to run.
* Polling adds up to a second.
`;

export const nygardFile = (n, options, slug = `queue-${n}`, folder = ADR) => ({
  [`${folder}/${pad(n)}-${slug}.md`]: nygard(n, options),
});

const MADR_BODY = `## Context and Problem Statement

Invoices are rendered twice.

## Decision Outcome

Chosen option: "Render once", because it halves the bill.
`;

/** As MADR 3 and 4 write it. */
export const madr = (frontMatter = 'status: accepted\ndate: 2026-04-02') =>
  `---\n${frontMatter}\n---\n\n# Render invoices once\n\n${MADR_BODY}`;

/** As MADR 2 and log4brains write it. */
export const bulleted = (status = 'accepted', title = 'Render invoices once') =>
  `# ${title}\n\n- Status: ${status} <!-- optional -->\n- Deciders: billing team\n- Date: 2026-04-02\n\n${MADR_BODY}`;

export const FREE_LOG = 'DECISIONS.md';

export const freeEntry = (day, title = `Cache page ${day}`) =>
  `## 2026-05-${String(day).padStart(2, '0')} — ${title}\n\n**Why:** Page ${day} takes two seconds.\n`;

export const freeLog = (...entries) => ['# Decisions\n', ...entries].join('\n');

export const freeConfig = (order = 'oldest-first') => ({
  '.tinjau/config.yml': `decisions:\n  logs:\n    - { path: ${FREE_LOG}, style: free, order: ${order} }\n`,
});

const RST_SECTIONS = { Status: 'Accepted', Context: 'Queue 1 holds 400 jobs.', Decision: 'We use a table.' };
const underlined = (title, mark) => `${title}\n${mark.repeat(title.length)}\n`;

export const rst = (sections = {}) =>
  [
    underlined('1. Keep the queue in Postgres', '#'),
    ...Object.entries({ ...RST_SECTIONS, ...sections }).map(([name, text]) => `${underlined(name, '*')}\n${text}\n`),
  ].join('\n');

export const asciidoc = (sections = {}, head = '') =>
  [
    `= 1. Keep the queue in Postgres\n${head}`,
    ...Object.entries({ ...RST_SECTIONS, ...sections }).flatMap(([name, text]) =>
      text ? `== ${name}\n\n${text}\n` : [],
    ),
  ].join('\n');

/** A record with any head above its first section. */
export const headed = (head) => `# 1. Render invoices once\n\n${head}\n\n${MADR_BODY}`;
