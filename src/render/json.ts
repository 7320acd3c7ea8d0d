import type { Say } from '../core/messages/say.ts';
import type { CheckReport } from '../core/check/report.ts';

// This shape is a promise to users' scripts: fields may be added, never renamed or removed.

export const checkJson = ({ findings, checked }: CheckReport, say: Say) => ({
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
});
