import changelog from './changelog.examples.js';
import commits from './commits.examples.js';
import decisions from './decisions.examples.js';
import files from './files.examples.js';
import journal from './journal.examples.js';
import watches from './watches.examples.js';
import notes from './notes.examples.js';

/**
 * Each rule's tests, and its part of docs/rules.md. On the files of `base`, the change `fails` raises the rule and
 * `passes` does not. A change is { head, message }.
 */
export const SECTIONS = {
  Decisions: decisions,
  'Notes and standing rules': notes,
  Watches: watches,
  Changelog: changelog,
  Commits: commits,
  'Worklogs, memories and secrets': journal,
  'Config and files': files,
};
