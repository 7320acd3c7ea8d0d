import type { Say } from '../core/messages/say.ts';
import type { CheckReport } from '../core/check/report.ts';
import { MOST_RELATED } from '../core/ties/rank.ts';

// This shape is a promise to users' scripts: fields may be added, never renamed or removed.

export const checkJson = ({ findings, checked, related }: CheckReport, say: Say) => ({
  version: 1,
  findings: findings.map(({ rule, level, message, hint, path, line, id, commit, fixable }) => ({
    rule,
    level,
    message: say(message),
    hint: hint && say(hint),
    path,
    line,
    id,
    commit,
    fixable: fixable ?? false,
  })),
  checked,
  related: related
    ?.slice(0, MOST_RELATED)
    .map(({ entry: { id, title, path }, because }) => ({ id, title, path, because: say(because) })),
});
