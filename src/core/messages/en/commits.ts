export const commits = {
  'branch.unknownRef': ({ ref }: { ref: string }) => `Git knows no commit "${ref}".`,
  'branch.unknownRef.fix': 'Check the spelling, or fetch it first: `git fetch origin`.',
  'branch.shallow': ({ remote, cause }: { remote: string; cause: string }) =>
    `This clone is shallow, and its history could not be fetched from ${remote}: ${cause}`,
  'branch.remoteIsShallow': 'the remote lacks part of it too',
  'branch.shallow.fix':
    'Run `git fetch --unshallow`. In a workflow, give the token `contents: read`, or check out with `fetch-depth: 0`.',
};
