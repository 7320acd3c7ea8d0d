import { countReleases, type Changelog } from '../../core/changelog/parse.ts';
import type { Records } from '../../core/decisions/records.ts';
import type { Checked } from '../../core/report.ts';

export function countChecked(records: Records, changelogs: Changelog[], commits: number): Checked {
  return {
    logs: records.logs.filter(({ entries }) => entries.length > 0).length,
    entries: records.entries.length,
    changelogs: changelogs.length,
    releases: changelogs.reduce((sum, changelog) => sum + countReleases(changelog), 0),
    commits,
  };
}
