# For https://pre-commit.com. Its versions before 4.6.1 would install all of the development dependencies.
- id: tinjau-staged
  name: Tinjau (history is append-only)
  description: Stops a commit that rewrites a decision, a note, a worklog or a release, or that adds a secret to one.
  entry: tinjau check --staged
  language: node
  stages: [pre-commit]
  pass_filenames: false
  always_run: true
  minimum_pre_commit_version: 4.6.1
- id: tinjau-message
  name: Tinjau (commit message)
  description: Checks the message of a commit.
  entry: tinjau check --message-file
  language: node
  stages: [commit-msg]
  minimum_pre_commit_version: 4.6.1
- id: tinjau
  name: Tinjau (whole check)
  description: Runs the check of a pull request before a push.
  entry: tinjau check
  language: node
  stages: [pre-push]
  pass_filenames: false
  always_run: true
  minimum_pre_commit_version: 4.6.1
