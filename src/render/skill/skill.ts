import { createHash } from 'node:crypto';
import type { Language } from '../../core/text/language.ts';
import { oneLine } from '../../core/text/strings.ts';
import { AGENT_READ_BYTES } from '../agent-setup.ts';
import { en } from './en.ts';
import { id } from './id.ts';

/** Claude Code looks in the first, and Codex and Gemini CLI in the second. */
export const SKILL_PATHS = ['.claude/skills/tinjau/SKILL.md', '.agents/skills/tinjau/SKILL.md'];

const TEXTS = { en, id } satisfies Record<Language, unknown>;
const SEAL = /<!-- tinjau ([\da-f]{12}) -->/;

/** Line ends and wrapping aside, since git and formatters change those. */
const fingerprint = (text: string) => createHash('sha256').update(oneLine(text)).digest('hex').slice(0, 12);

/** The Agent Skill. Its last line lets any later release tell whether someone has changed it. */
export function skillText(language: Language, launcher: string | null): string {
  const text = TEXTS[language]({ launcher, budget: AGENT_READ_BYTES });
  return `${text}\n<!-- tinjau ${fingerprint(text)} -->\n`;
}

/** The fingerprint of a skill that is as Tinjau wrote it, or null for one that has a person's own words. */
export function intactSeal(text: string): string | null {
  const seal = SEAL.exec(text)?.[1];
  return seal === fingerprint(text.replace(SEAL, '')) ? seal : null;
}
