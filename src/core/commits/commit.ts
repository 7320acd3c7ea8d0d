import { shorten, splitLines } from '../text/strings.ts';

export interface Commit {
  /** Empty for a message that is no commit yet: a hook's file, or a pull request's title and text. */
  sha: string;
  parents: string[];
  author: string;
  committerEmail?: string;
  /** The committer's date, in UTC. */
  date: string;
  message: string;
}

export interface CommitMessage {
  subject: string;
  body: string[];
}

export function splitMessage(message: string): CommitMessage {
  const [subject = '', ...body] = splitLines(message.trim());
  return { subject: subject.trim(), body };
}

export const isMerge = (commit: Commit): boolean => commit.parents.length > 1;

export const hasExemptAuthor = ({ author }: Commit, exempt: string[]): boolean =>
  exempt.some((name) => name.toLowerCase() === author.toLowerCase());

export const waivesChangelog = (message: string): boolean =>
  splitMessage(message).body.some((line) => /^changelog\s*:\s*none\.?$/i.test(line.trim()));

/** The trailer of the commits that Tinjau makes. It is found in the body too, where a squash merge leaves it. */
export const OWN_COMMIT_TRAILER = 'Tinjau-Command';
export const isOwnCommit = ({ message }: Commit): boolean => message.includes(`${OWN_COMMIT_TRAILER}: `);

/** Messages whose words git chose, and those that a rebase will fold away. */
function isGitsOwnWording({ subject, body }: CommitMessage): boolean {
  if (/^(?:fixup|squash|amend)! /.test(subject)) return true;
  const namesReverted = (line: string) =>
    /^(?:This reverts commit [\da-f]{7,64}\b|Reverts [\w.-]+\/[\w.-]+#\d+)/.test(line);
  return /^(?:Revert|Reapply) "/.test(subject) && body.some(namesReverted);
}

/** Copilot opens each pull request with a commit under this subject, which changes no file. */
export const mayBeCopilotsPlan = ({ author, message }: Commit): boolean =>
  /^copilot\b/i.test(author) && /^Initial plan\b/.test(message);

const SCISSORS = ` ${'-'.repeat(24)} >8 ${'-'.repeat(24)}`;

/**
 * What git will keep of the file that it hands to the commit-msg hook. Git drops comments only after an editor, and then
 * its own come last. With `-m` or `-F`, a line such as `#12 Fix the cart` stays.
 */
export function withoutComments(text: string, commentSetting: string): string {
  const lines = splitLines(text);
  const written = lines.filter((line) => line.trim());
  const last = lines.find((line) => line.endsWith(SCISSORS)) ?? written.slice(1).at(-1) ?? '';
  // With `auto`, git picks a character that starts no line of the message.
  const comment = commentSetting === 'auto' ? (/^[#;@!$%^&|:]/.exec(last)?.[0] ?? '#') : commentSetting;
  if (!last.startsWith(comment) || /^\S/.test(last.slice(comment.length))) return lines.join('\n');
  const scissors = lines.indexOf(`${comment}${SCISSORS}`);
  return lines
    .slice(0, scissors < 0 ? undefined : scissors)
    .filter((line) => !line.startsWith(comment))
    .join('\n');
}

/** A message that the commit rules apply to. */
export interface JudgedMessage extends CommitMessage {
  text: string;
  /** GitHub made the commit, as it does for a squashed pull request. */
  byGitHub: boolean;
  place: { commit: string | undefined; source: string };
}

/** All but those of merges, of exempt authors, and in git's own words. */
export const judgedMessages = (commits: Commit[], exempt: string[]): JudgedMessage[] =>
  commits.flatMap((commit) => {
    const { subject, body } = splitMessage(commit.message);
    if (isMerge(commit) || hasExemptAuthor(commit, exempt) || isGitsOwnWording({ subject, body })) return [];
    return {
      subject,
      body,
      text: commit.message,
      byGitHub: commit.committerEmail === 'noreply@github.com',
      place: { commit: commit.sha || undefined, source: shorten(subject.slice(0, 4000), 200) },
    };
  });
