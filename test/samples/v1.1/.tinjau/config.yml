version: 1
decisions:
  logs: ['decisions/**/*.md', 'keputusan/**/*.md', { path: docs/adr, style: adr }]
reads:
  since: 2026-12
language: id
