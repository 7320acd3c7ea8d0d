import type { Workspace } from '../workspace.ts';
import type { LogSource } from '../../core/config/config.ts';
import { documentsOf, pointedSources } from '../find-records.ts';
import { logSources } from '../../core/formats/claims.ts';
import { sourcesToName } from '../../core/formats/find.ts';

/** Logs anywhere in the repository that the config does not name, or does not read in their own style and order. */
export async function findUncoveredLogs({ tree, config, decisions }: Workspace): Promise<LogSource[]> {
  const known = [...logSources(config), ...(await pointedSources(tree))];
  return sourcesToName(await documentsOf(tree), known, decisions.logs);
}
