name: Tinjau review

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
    permissions:
      contents: write
      issues: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
