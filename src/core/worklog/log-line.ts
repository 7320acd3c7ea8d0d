import { lineEndOf } from '../text/strings.ts';

// The log that a task belongs to stands above its first entry, where text is free, so that it can be corrected:
// log: `kiln/decision-log.md` (kln)

const LOG_LINE = /^\uFEFF?log:[ \t]*(?:`([^`\r\n]+)`|([^`\r\n(]+))[ \t]*(?:\(([^()\r\n]+)\))?[ \t]*$/im;

/** The log's path and its id prefix, which still names it once it has moved. Empty for a task of no log. */
export function logNamesIn(worklog: string): string[] {
  const [, ...names] = LOG_LINE.exec(worklog.split(/^## /m, 1).join().slice(0, 2000)) ?? [];
  return names
    .filter(Boolean)
    .map((name) => name.trim())
    .filter(Boolean);
}

export function withLogLine(worklog: string, path: string, prefix?: string): string {
  const line = `log: \`${path}\`${prefix ? ` (${prefix})` : ''}`;
  return worklog.replace(/^\uFEFF?/, (mark) => mark + line + lineEndOf(worklog).repeat(2));
}
