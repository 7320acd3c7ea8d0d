import { countReleases, type Changelog } from '../../core/changelog/parse.ts';
import type { Decisions } from '../../core/decisions/reader.ts';
import type { Checked } from '../../core/report.ts';

export function countChecked(decisions: Decisions, changelogs: Changelog[], commits: number): Checked {
  return {
    logs: decisions.logs.filter(({ entries }) => entries.length > 0).length,
    entries: decisions.entries.length,
    changelogs: changelogs.length,
    releases: changelogs.reduce((sum, changelog) => sum + countReleases(changelog), 0),
    commits,
  };
}
