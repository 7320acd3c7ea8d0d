import { hasExemptAuthor, type Commit } from '../../core/commits/commit.ts';
import type { Config } from '../../core/config/config.ts';

/** An app on GitHub, or an account that says what it is: `release-bot`, `Acme Bot`, `AcmeCI`. Talbot is a person. */
const BOT = /(?:\[bot\]|(?:^|[\s_-])(?:[Bb]ot|BOT|[Rr]obot|[Aa]utomation|ci|CI|[Aa]ctions?)|[a-z](?:Bot|CI))$/;
/** These write code as a person does, and are held to the same rules. */
const CODING_AGENT = /copilot|claude|codex|gemini|cursor|devin|jules|openhands|agent|\bcoder?\b|\b(?:ai|swe)\b/i;

/** The authors that do a team's chores, and that are not exempt yet. */
export function botsAmong(commits: Commit[], exempt: string[]): string[] {
  const authors = new Set(commits.filter((commit) => !hasExemptAuthor(commit, exempt)).map(({ author }) => author));
  return [...authors].filter((author) => BOT.test(author) && !CODING_AGENT.test(author)).sort();
}

export const withExempt = (config: Config, bots: string[]): Config => ({
  ...config,
  commits: { ...config.commits, exempt: [...config.commits.exempt, ...bots] },
});
