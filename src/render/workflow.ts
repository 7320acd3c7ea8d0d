import type { TextFile } from '../core/files/files.ts';

// The one text of the workflows: `tinjau init` writes it, and a test holds the docs and this repository to it.
// `uses` is the Action's address, such as `OWNER/tinjau@v2`.

export const gateWorkflow = (uses: string, defaultBranch = 'main'): TextFile => ({
  path: '.github/workflows/tinjau.yml',
  text: `name: Tinjau

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
  push:
    branches: ['${defaultBranch.replaceAll("'", "''")}']
  issue_comment:
    types: [created]

permissions: {}

jobs:
  gate:
    if: github.event_name != 'issue_comment'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
${steps(uses)}

  # No concurrency group here: it would drop a waiting run, and a command with it.
  bot:
    if: github.event_name == 'issue_comment' && contains(github.event.comment.body, '/tinjau')
    runs-on: ubuntu-latest
${WRITING}
${steps(uses)}
`,
});

export const reviewWorkflow = (uses: string): TextFile => ({
  path: '.github/workflows/tinjau-review.yml',
  text: `name: Tinjau review

# Keep this apart from the gate: after 60 quiet days, GitHub may disable a file that has a schedule.
on:
  schedule:
    - cron: '17 3 * * 1'
  workflow_dispatch:

permissions: {}

jobs:
  review:
    runs-on: ubuntu-latest
    concurrency: tinjau-review
${WRITING}
${steps(uses)}
`,
});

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
