import { DEFAULT_CONFIG, type Config, type LogSource } from '../core/config/config.ts';
import type { Message } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { oneLine } from '../core/text/strings.ts';
import { SOURCE_SETTINGS } from '../core/config/settings.ts';
import commitLength from '../core/rules/commit-length.ts';

/** A setting in a section of the config or on a source of logs. Unless it is set, it is written commented out. */
export type Offer = { setting: string; why: Message; isSet?: boolean } & (
  { section: 'decisions' | 'review'; source?: undefined } | { source: LogSource; section?: undefined }
);

export interface StarterConfig {
  config: Config;
  /** By rule, why it is looser than usual. */
  reasons: Partial<Record<string, Message>>;
  offers: Offer[];
}

/** A JSON string is a YAML string too, whatever the path has in it. */
function keysOf({ path, style, order }: LogSource): string[] {
  return [
    `path: ${JSON.stringify(path)}`,
    ...(style === SOURCE_SETTINGS.style.value ? [] : [`style: ${style}`]),
    ...(order === 'oldest-first' ? [] : [`order: ${order}`]),
  ];
}

/** An item of `decisions.logs`, on one line. */
export function logItem(log: string | LogSource): string {
  if (typeof log === 'string') return JSON.stringify(log);
  return keysOf(log).length > 1 ? `{ ${keysOf(log).join(', ')} }` : JSON.stringify(log.path);
}

const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

/** A section with nothing but comments is commented out whole, so that it is valid both with and without the marks. */
function section(name: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  return [lines.every((line) => line.startsWith('#')) ? `# ${name}:` : `${name}:`, ...indented(lines)];
}

/** The config that `tinjau init` writes: only what differs from the defaults. */
export function starterConfig({ config, reasons, offers }: StarterConfig, say: Say): string {
  const comment = (text?: Message) => (text ? wrapped(oneLine(say(text))).map((line) => `# ${line}`) : []);
  const offered = (some: Offer[]) =>
    some.flatMap(({ why, setting, isSet }) => [...comment(why), isSet ? setting : `# ${setting}`]);
  const offeredIn = (name: Offer['section']) => offered(offers.filter((offer) => offer.section === name));

  const { decisions, changelog, commits, language, reads, rules } = config;
  const pathOf = (log: string | LogSource) => (typeof log === 'string' ? log : log.path);
  const unnamed = new Set(
    offers.flatMap(({ source }) => (source && !decisions.logs.map(pathOf).includes(source.path) ? source : [])),
  );
  const logs = [...decisions.logs, ...unnamed].flatMap((log) => {
    const own = offers.filter(({ source }) => source?.path === pathOf(log));
    const [first, ...rest] = own[0]?.source ? keysOf(own[0].source) : [logItem(log)];
    return [`- ${first ?? ''}`, ...indented([...rest, ...offered(own)])];
  });
  const namesLogs = decisions.logs.length > DEFAULT_CONFIG.decisions.logs.length || offers.some(({ source }) => source);
  const namesChangelogs = changelog.files.length > DEFAULT_CONFIG.changelog.files.length;
  const namesBots = commits.exempt.length > DEFAULT_CONFIG.commits.exempt.length;
  const isWider = commits['max-length'] !== DEFAULT_CONFIG.commits['max-length'];

  const lines = [
    'version: 1',
    ...(language === DEFAULT_CONFIG.language ? [] : [`language: ${language}`]),
    ...section('decisions', [...section('logs', namesLogs ? logs : []), ...offeredIn('decisions')]),
    ...section(
      'changelog',
      section('files', namesChangelogs ? changelog.files.map((path) => `- ${JSON.stringify(path)}`) : []),
    ),
    ...section('commits', [
      ...(isWider ? [...comment(reasons[commitLength.id]), `max-length: ${commits['max-length']}`] : []),
      ...section('exempt', namesBots ? commits.exempt.map((author) => `- ${JSON.stringify(author)}`) : []),
    ]),
    ...section('reads', [...comment({ id: 'init.config.since' }), `since: ${reads.since ?? 'null'}`]),
    ...section('review', offeredIn('review')),
    ...section(
      'rules',
      Object.entries(rules).flatMap(([rule, level]) => [...comment(reasons[rule]), `${rule}: ${level ?? ''}`]),
    ),
  ];
  return `${lines.join('\n')}\n`;
}

const wrapped = (text: string): string[] => text.match(/\S.{0,104}(?= |$)|\S+/g) ?? [];
