import type { IncomingMessage } from 'node:http';
import * as z from 'zod';
import { UserError } from '../core/messages/errors.ts';
import { message } from '../core/messages/message.ts';

const MAX_BODY_BYTES = 1024 * 1024;

/** Past the limit it refuses at once, and discards the rest so that the client can still read the answer. */
function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) chunks.push(chunk);
      else reject(new UserError(message('http.largeBody'), message('http.largeBody.fix'), 'body'));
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

/** A text that is absent is empty, for the operation to refuse in its own words. */
const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');

/** The body as an object in which the named fields are texts. Others are as they were sent. */
export async function readBody<Field extends string>(
  request: IncomingMessage,
  texts: Field[],
): Promise<Record<Field, string>> {
  const schema = z.looseObject(Object.fromEntries(texts.map((name) => [name, text])));
  const { data, error } = schema.safeParse(parseJson(await readBytes(request)));
  if (data) return data as Record<Field, string>;
  const field = error.issues[0]?.path[0]?.toString();
  if (field) throw new UserError(message('http.notText', { field }), message('http.notText.fix'), field);
  throw new UserError(message('http.notObject'), message('http.notObject.fix'), 'body');
}
