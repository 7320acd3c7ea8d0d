export const record = (title, text = 'We will.', status = 'Accepted') =>
  `# ${title}\n\nDate: 2026-03-02\n\n## Status\n\n${status}\n\n## Decision\n\n${text}\n`;

export const RECORDS = {
  'docs/adr/0001-keep-jobs-in-postgres.md': record('Keep jobs in Postgres', 'Workers in `src/queue/` lock a row.'),
  'docs/adr/0002-store-money-as-cents.md': record('Store money as cents'),
  'docs/adr/0003-cache-in-memory.md': record('Cache in memory', 'See `src/cache.js`.', 'Superseded by ADR-0004'),
  'docs/adr/0004-cache-in-redis.md': record('Cache in Redis'),
};

export const CODE = {
  'src/queue/worker.js': 'export const retries = 3;\n',
  'src/price.js': '// ADR-2.\nexport const round = Math.round;\n',
  'src/banner.js': 'export const colour = "red";\n',
};
