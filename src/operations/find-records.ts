import { adrSource, type LogSource } from '../core/config/config.ts';
import { isScaffolding, recordName } from '../core/formats/adr/names.ts';
import { detectLog } from '../core/decisions/detect.ts';
import { isArchive, logFinder } from '../core/decisions/locations.ts';
import { isText } from '../core/files.ts';
import { formatOf } from '../core/formats/index.ts';
import { message, type Message } from '../core/messages/message.ts';
import { english } from '../core/messages/say.ts';
import type { Tree } from '../repo/tree.ts';

const RECORD_FOLDER =
  /^(?:.*\/)?(?:adrs?|decisions|(?:architecture-)?decision-(?:records|log)|architecture-decisions)(?=\/|$)/i;
const LOG_NAME = /(?:^|\/)(?:decisions|decisions?[-_ ]?log|(?:design|architecture|tech)[-_ ]decisions|keputusan)\.md$/i;
const INDEX = /(?:\/(?:index|readme)|template)\.md$/i;
const NOT_THE_TEAMS_OWN =
  /(?:^|[/._-])(?:tests?|fixtures?|examples?|samples?|templates?|testdata|vendor|node_modules)_{0,2}\//i;

/**
 * The sources that a config needs on top of the given ones: folders of records that they miss, and logs that are
 * free-form or newest first. Put them before the others, as the first source that covers a file decides.
 */
export async function findOtherSources(tree: Tree, known: LogSource[]): Promise<LogSource[]> {
  const kindOf = logFinder(known);
  const folders = new Set<string>();
  const logs: string[] = [];
  for (const path of await tree.candidates([])) {
    const [kind, name] = [kindOf(path), recordName(path)];
    if (kind?.style === 'adr' || (!kind && NOT_THE_TEAMS_OWN.test(path))) continue;
    const folder = !kind && name && !isScaffolding(name) && RECORD_FOLDER.exec(name.folder)?.[0];
    if (folder) folders.add(folder);
    else if ((kind ?? LOG_NAME.test(path)) && !isArchive(path) && !INDEX.test(path)) logs.push(path);
  }
  const detected = (await tree.read(logs)).filter(isText).flatMap((file) => {
    const source = detectLog(file);
    const kind = kindOf(file.path);
    // What the config says of a log by more than a plain path is the user's choice.
    const isPlain = !kind || (kind.style === 'fields' && kind.order === 'oldest-first');
    return source && isPlain && (source.style === 'free' || source.order === 'newest-first') ? source : [];
  });
  return [...detected, ...[...folders].map(adrSource)];
}

export function sourceName(source: LogSource): Message {
  const format = formatOf(source).name;
  return source.order === 'newest-first' ? message('records.newestFirst', { format }) : format;
}

export const describeSource = (source: LogSource): string => english(sourceName(source));
