import type { IncomingMessage } from 'node:http';
import { UserError } from '../core/errors.ts';
import { withStatus } from './refusal.ts';

const MAX_BODY_BYTES = 1024 * 1024;

export type Body = Record<string, unknown>;

/** Past the limit it refuses at once, and discards the rest so that the client can still read the answer. */
function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) chunks.push(chunk);
      else
        reject(withStatus(413, new UserError('The body is larger than 1 MB.', 'Keep the part that matters.', 'body')));
    });
    request.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject);
  });
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return null;
  }
}

export async function readBody(request: IncomingMessage): Promise<Body> {
  const body = parseJson(await readBytes(request));
  if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body as Body;
  throw new UserError(
    'The body is not a JSON object.',
    'Send one in UTF-8, such as {"kind": "start", "content": "…"}.',
    'body',
  );
}

/** A field that is absent is empty, for the operation to refuse in its own words. */
export function textField(body: Body, field: string): string {
  const value = body[field] ?? '';
  if (typeof value === 'string') return value;
  throw new UserError(`"${field}" is not text.`, 'Send a JSON string.', field);
}
