type Files = Record<'files', string>;
type Named = Record<'name' | 'place', string>;
type Turn = Record<'name' | 'meaning', string> & { isMiss: boolean };
type Maybe = string | null;

/** Facts of the repository as conditions, and what a change does to a watch. */
export const facts = {
  'facts.part.package': "a package's name in double quotes",
  'facts.part.manifest': 'the file between backticks, such as `package.json`',
  'facts.part.files': 'the files between backticks, such as `src/**`',
  'facts.noPeriods':
    'A fact of the repository has no periods to count or compare. Compare it with a number, and for a deadline add "by" or "on" and the day.',

  'facts.version': ({ name, files }: { name: string; files: Maybe }) =>
    `the lowest version of "${name}"${files ? ` that ${files} allows` : ''}`,
  'facts.number': ({ version }: { version: string }) => version,
  'facts.versionIs': ({ name, version }: Record<'name' | 'version', string>) => `"${name}" is at version ${version}.`,
  'facts.count': ({ ofLines, containing, files }: { ofLines: boolean; containing: Maybe; files: Maybe }) =>
    `the number of ${ofLines ? 'lines' : 'files'}${containing ? ` containing "${containing}"` : ''}${files ? ` in ${files}` : ''}`,
  'facts.figure': (one: Record<'name' | 'shown', string> & { files: number; place: Maybe }) =>
    `${one.name}: ${one.shown}${one.place ? ` (${one.place}${one.files > 1 ? `, the first of ${one.files.toLocaleString('en')} files` : ''})` : ''}.`,
  'facts.now': ({ shown, isPast }: { shown: string[]; isPast: boolean }) =>
    `${isPast ? 'On that day' : 'Now'}: ${shown.join('; ')}.`,

  'facts.noFile': ({ files }: Files) =>
    `No file that git tracks matches ${files}. Give the path from the top of the repository.`,
  'facts.noManifest': ({ files }: Files) =>
    `Tinjau reads no versions from ${files}. Name a package.json, package-lock.json, requirements.txt, pyproject.toml, Cargo.toml or go.mod.`,
  'facts.notText': ({ path }: { path: string }) => `${path} is not a text file.`,
  'facts.unreadable': ({ path, cause }: Record<'path' | 'cause', string>) => `${path} cannot be read (${cause}).`,
  'facts.notParsed': ({ place, format }: Record<'place' | 'format', string>) =>
    `${place} is not valid in the format of ${format}. Mend the file there.`,
  'facts.noInclude': ({ place, path }: Record<'place' | 'path', string>) =>
    `${place} takes in ${path}, which git does not track.`,
  'facts.notNamed': ({ name, files }: Files & { name: string }) =>
    `${files} does not name "${name}". Check the spelling. If it was removed, the decision may be over.`,
  'facts.noLowest': ({ name, place }: Named) =>
    `${place} sets no lowest version for "${name}". Give it one, or watch a file that pins it.`,
  'facts.noVersion': ({ name, place }: Named) =>
    `${place} gives no version of "${name}" that can be compared, but something such as a tag, a folder or a fork. Watch a file that pins it.`,
  'facts.neverMatched': ({ files }: Files) =>
    `No file that git tracks has ever matched ${files}. Check the pattern, which starts at the top of the repository.`,
  'facts.goneBefore': ({ files, day }: Files & { day: string }) =>
    `No file has matched ${files} since ${day}, which is before the decision. Check the pattern.`,
  'facts.shallow': ({ files }: Files) =>
    `No file matches ${files}, and this clone lacks the history that says whether one did. Run: git fetch --unshallow`,
  'facts.noCommitBy': ({ day }: { day: string }) =>
    `This clone has no commit from ${day} or before. If it is shallow, run: git fetch --unshallow`,
  'facts.notCounted': ({ problem }: { problem: string }) =>
    `${problem} It cannot be counted, so narrow the pattern to leave it out.`,

  'facts.meets': ({ name, meaning, isMiss }: Turn) =>
    `This change ${isMiss ? 'shows a miss of the expectation' : 'meets the cancel condition'} of ${name}: ${meaning}.`,
  'facts.meets.hint': ({ id }: { id: string }) =>
    `Once it is merged, the review asks what to do. To answer now, run \`tinjau cancel ${id} --because "…"\`, or, if the decision is still right, \`tinjau note ${id} "…" --review +3m\`.`,
  'facts.quiets': ({ name, meaning, isMiss, before, now }: Turn & Record<'before' | 'now', string>) =>
    `The ${isMiss ? 'expectation' : 'cancel condition'} of ${name} was ${isMiss ? 'missed' : 'met'}, and with this change it no longer is: ${meaning}. Before: ${before} With the change: ${now}`,
  'facts.quiets.hint': ({ id }: { id: string }) =>
    `If that was not meant, put the figures back. If it was, record why with \`tinjau note ${id} "…"\`.`,
};
