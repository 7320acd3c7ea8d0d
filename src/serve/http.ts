import { message, type MessageId } from '../core/messages/message.ts';
import type { Say } from '../core/messages/say.ts';
import { createHash, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { unescape } from 'node:querystring';
import { errorMessage, UserError } from '../core/messages/errors.ts';
import { toJson } from '../render/printable.ts';
import { readBody } from './body.ts';
import type { ServerContext } from './context.ts';
import { ROUTES } from './routes.ts';

const LOOPBACK = '127.0.0.1';

/** Any other refusal is a 400. */
const STATUSES: Partial<Record<MessageId, number>> = {
  'http.token': 401,
  'http.route': 404,
  'memory.absent': 404,
  'task.absent': 404,
  'http.method': 405,
  'http.largeBody': 413,
};

/** Starts the server, and resolves to its URL. Port 0 takes a free one. */
export async function serveHttp(
  context: ServerContext,
  { port, token }: { port: number; token: string },
): Promise<string> {
  const server = createServer((request, response) => {
    const send = (status: number, answer: object) =>
      response
        .writeHead(status, { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' })
        .end(toJson(answer));
    route(context, token, request, response).then(
      (answer) => send(200, answer),
      (error: unknown) => {
        if (!(error instanceof UserError)) context.note(message('server.error', { problem: errorMessage(error) }));
        send(error instanceof UserError ? (STATUSES[error.problem.id] ?? 400) : 500, errorJson(error, context.say));
      },
    );
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    throw new UserError(
      message('http.portTaken', { port, problem: errorMessage(error) }),
      message('http.portTaken.fix'),
    );
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}

function errorJson(error: unknown, say: Say) {
  const { problem, fix, field } = error instanceof UserError ? error : new UserError(errorMessage(error));
  return {
    version: 1,
    error: say(problem),
    fix: fix ? say(fix) : null,
    field: field === 'task' ? 'task_id' : (field ?? null),
  };
}

/** Hashes have one length, so the comparison takes the same time whatever was sent. */
const hashOf = (text: string) => createHash('sha256').update(text).digest();

async function route(context: ServerContext, token: string, request: IncomingMessage, response: ServerResponse) {
  const sent = /^bearer +(.*)/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  if (!timingSafeEqual(hashOf(sent), hashOf(token))) {
    response.setHeader('www-authenticate', 'Bearer');
    throw new UserError(message('http.token'), message('http.token.fix'), 'authorization');
  }
  const [path = '', ...rest] = (request.url ?? '').split('?');
  const [pattern, methods] = ROUTES.find(([candidate]) => candidate.test(path)) ?? [];
  if (!pattern || !methods) {
    throw new UserError(message('http.route'), message('http.route.fix'), 'path');
  }
  const handle = methods[request.method ?? ''];
  if (!handle) {
    const allowed = Object.keys(methods).join(', ');
    response.setHeader('allow', allowed);
    throw new UserError(message('http.method'), message('http.method.fix', { allowed }), 'method');
  }
  const name = unescape(pattern.exec(path)?.[1] ?? '');
  return handle({
    ...context,
    name,
    query: new URLSearchParams(rest.join('?')),
    body: (texts) => readBody(request, texts),
  });
}
