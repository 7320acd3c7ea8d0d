name: Tinjau

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
  push:
    branches: ['main']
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
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./

  # No concurrency group here: it would drop a waiting run, and a command with it.
  bot:
    if: github.event_name == 'issue_comment' && contains(github.event.comment.body, '/tinjau')
    runs-on: ubuntu-latest
    permissions:
      contents: write
      issues: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
