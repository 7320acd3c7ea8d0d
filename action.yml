name: Tinjau
description: Keeps decision logs append-only, checks the changelog and commit messages, and opens issues for decisions that are due.
branding:
  icon: book-open
  color: green

inputs:
  token:
    description: The token for GitHub's API and for fetching history.
    default: ${{ github.token }}
  path:
    description: The folder of the checkout, from the workspace.
    default: .
  repository:
    description: The OWNER/NAME of the repository that is checked out there. Only a review can be of another repository.
    default: ${{ github.repository }}
  comment:
    description: Whether to keep a comment on the pull request.
    default: 'true'
  dry-run:
    description: Say what would be written to GitHub, and write nothing.
    default: 'false'
  today:
    description: A date such as 2027-01-15 that stands in for today, for rehearsals.

outputs:
  errors:
    description: The number of errors that the gate found.
  warnings:
    description: The number of warnings that the gate found.
  overdue:
    description: The number of entries that a review found overdue.
  unread:
    description: The number of entries for which a review found no recorded read.
  report:
    description: The path of a JSON file with the result of the gate or the review.

runs:
  using: node24
  main: dist/action.js
