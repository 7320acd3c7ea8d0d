import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { message } from '../messages/message.ts';
import type { Secret } from './patterns.ts';

// secretlint's rules are called directly: its engine is asynchronous, and keeps a profile of every call for as long as
// a server runs. Left out are the rule that obeys `secretlint-disable` comments, the one that opens key files, and
// those for URLs, AWS and private keys, whose ranges are not the secret's: patterns.ts covers them.
const SERVICES = [
  'npm',
  'slack',
  'sendgrid',
  'shopify',
  'github',
  'openai',
  'anthropic',
  'linear',
  '1password',
] as const;

interface Scanner {
  meta: { id: string };
  create: (
    context: { createTranslator: () => () => null; report: (found: { range: [number, number] }) => void },
    options: object,
  ) => { file: (source: { content: string; ext: string; filePath: string }) => void };
}

export function secretlintSecrets(text: string): Secret[] {
  const secrets: Secret[] = [];
  for (const rule of rules as unknown as Scanner[]) {
    const service = SERVICES.find((name) => rule.meta.id === `@secretlint/secretlint-rule-${name}`);
    if (!service) continue;
    const kind = message(`secret.kind.${service}`);
    const report = ({ range: [start, end] }: { range: [number, number] }) => void secrets.push({ kind, start, end });
    rule.create({ createTranslator: () => () => null, report }, {}).file({ content: text, ext: '', filePath: '' });
  }
  return secrets;
}
