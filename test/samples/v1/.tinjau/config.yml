version: 1
decisions:
  logs: ['decisions/**/*.md', 'keputusan/**/*.md', { path: NOTES.md, style: free, order: newest-first }]
  rulebook: [RULES.md]
  instructions: ['**/AGENTS.md']
  max-active: 20
changelog:
  files: [CHANGELOG.md]
  groups: [Added, Fixed]
  ignore: [tools]
commits:
  check: squash
  exempt: ['renovate[bot]']
reads:
  cycle: month
  cycles: 2
  since: 2026-06
  records: true
review:
  owners: { 'decisions/**': [owner] }
  max-open-issues: 5
  snooze-months: 1
rules:
  commit-why: error
