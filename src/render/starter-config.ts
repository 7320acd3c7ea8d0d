import type { LogSource } from '../core/config/config.ts';

export interface StarterConfig {
  /** Null where the defaults cover every log. */
  logs: (string | LogSource)[] | null;
  since: string;
  strict: boolean;
}

export const STRICT_RULES = ['commit-length', 'commit-mood', 'commit-why', 'commit-reference'] as const;

/** An item of `decisions.logs`. A JSON string is a YAML string too, whatever the path has in it. */
export function logItem(log: string | LogSource): string {
  const { path, style, order } = typeof log === 'string' ? { path: log, style: 'fields', order: 'oldest-first' } : log;
  const extras = [
    style === 'fields' ? [] : `style: ${style}`,
    order === 'oldest-first' ? [] : `order: ${order}`,
  ].flat();
  return extras.length > 0 ? `{ path: ${JSON.stringify(path)}, ${extras.join(', ')} }` : JSON.stringify(path);
}

/** The config that `tinjau init` writes: only what differs from the defaults. */
export function starterConfig({ logs, since, strict }: StarterConfig): string {
  const lines = [
    'version: 1',
    ...(logs ? ['decisions:', '  logs:', ...logs.map((log) => `    - ${logItem(log)}`)] : []),
    'reads:',
    '  # Reads are recorded from this month on, so nothing is unread for the time before it.',
    `  since: ${since}`,
    ...(strict ? ['rules:', ...STRICT_RULES.map((rule) => `  ${rule}: error`)] : []),
  ];
  return `${lines.join('\n')}\n`;
}
