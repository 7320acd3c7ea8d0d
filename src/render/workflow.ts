/** The workflow that `tinjau init` writes and the docs show. `uses` is the Action's address, such as `OWNER/tinjau@v1`. */
export const workflowFile = (uses: string, defaultBranch = 'main'): string => `name: Tinjau

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
  push:
    branches: ['${defaultBranch.replaceAll("'", "''")}']
  schedule:
    - cron: '17 3 * * 1'
  workflow_dispatch:
  issue_comment:
    types: [created]

permissions: {}

jobs:
  gate:
    if: contains(fromJSON('["pull_request", "merge_group", "push"]'), github.event_name)
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
${steps(uses)}

  review:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    concurrency: tinjau-review
${WRITING}
${steps(uses)}

  # No concurrency group here: it would drop a waiting run, and a command with it.
  bot:
    if: github.event_name == 'issue_comment' && contains(github.event.comment.body, '/tinjau')
    runs-on: ubuntu-latest
${WRITING}
${steps(uses)}
`;

/** The review needs as much as the bot, since it rebuilds the bot's branch. */
const WRITING = `    permissions:
      contents: write
      issues: write
      pull-requests: write`;

const steps = (uses: string) => `    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ${uses}`;
