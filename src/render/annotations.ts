import type { Level } from '../core/files/problem.ts';
import { isError, type Finding } from '../core/check/findings.ts';
import type { Say } from '../core/messages/say.ts';
import { quoted, shorten } from '../core/text/strings.ts';

export interface Annotation {
  level: Level | 'notice';
  title: string;
  message: string;
  path?: string;
  line?: number;
}

/** The runner shows this many of each level for a step, and cuts each at 4,096 characters. */
const SHOWN_OF_A_LEVEL = 10;
const PART_LENGTH = 1000;

function annotationOf({ level, rule, message, hint, path, line, commit, source }: Finding, say: Say): Annotation {
  const subject = !path && source ? quoted(source, 200) : '';
  const place = [commit && say('gate.commit', { commit: commit.slice(0, 7) }), subject].filter(Boolean).join(' ');
  const parts = [place, say(message), hint && say(hint)].flatMap((part) => (part ? shorten(part, PART_LENGTH) : []));
  return { level, title: rule, message: parts.join('\n'), path, line };
}

/** As many findings as the runner shows, and a notice that counts the rest. */
export function annotationsOf(findings: Finding[], say: Say): Annotation[] {
  const levels = [findings.filter(isError), findings.filter((finding) => !isError(finding))];
  const shown = levels.flatMap((some) => some.slice(0, SHOWN_OF_A_LEVEL)).map((finding) => annotationOf(finding, say));
  const rest = findings.length - shown.length;
  const message = say('gate.annotationsLeft', { count: rest });
  return rest > 0 ? [...shown, { level: 'notice', title: 'Tinjau', message }] : shown;
}
