import type { RequestOptions } from 'node:http';
import { HttpClient } from '@actions/http-client';

const SILENCE_MS = 30_000;
const MOST_REDIRECTS = 5;

/** What Octokit gives its `fetch`, and what it reads of the answer. */
interface Request {
  method: string;
  headers: Record<string, string>;
  body?: string;
}
type Answer = Pick<Response, 'status' | 'statusText' | 'url' | 'text'> & {
  headers: Map<string, string>;
  arrayBuffer: () => Promise<string>;
};

/**
 * A `fetch` for Octokit on the runner's own HTTP client, which heeds its proxy settings.
 * The real one takes longer to load than a whole check takes to run.
 */
export function sender(silenceMs = SILENCE_MS): (url: string, request: Request) => Promise<Answer> {
  // After a silence the client only closes its own half of the connection, and would wait for the other for ever.
  const deadline = {
    prepareRequest: (options: RequestOptions) => (options.signal = AbortSignal.timeout(2 * silenceMs)),
    canHandleAuthentication: () => false,
    handleAuthentication: () => Promise.reject(new Error('Not asked for.')),
  };
  const options = { keepAlive: true, socketTimeout: silenceMs, allowRedirects: false };
  const client = new HttpClient('tinjau', [deadline], options);
  return async function send(url, request, redirects = 0): Promise<Answer> {
    const { method, headers, body } = request;
    const { message: answer } = await client.request(method, url, body ?? null, headers);
    // Read here, so that an answer which breaks off fails the request. Octokit would take it for an empty one.
    let text = '';
    for await (const part of answer.setEncoding('utf8')) text += part as string;
    // The client would follow these itself, but only to a full address. The token goes to no other server.
    const { location } = answer.headers;
    if (location && [301, 302, 307, 308].includes(answer.statusCode ?? 0) && redirects < MOST_REDIRECTS) {
      const next = new URL(location, url);
      if (next.origin === new URL(url).origin) return send(next.href, request, redirects + 1);
    }
    const fields = Object.entries(answer.headers).map(([name, value]) => [name, String(value)] as const);
    return {
      url,
      status: answer.statusCode ?? 500,
      statusText: answer.statusMessage ?? '',
      headers: new Map(fields),
      text: () => Promise.resolve(text),
      // Tinjau asks for no bytes, so these can only be a server's complaint.
      arrayBuffer: () => Promise.resolve(text),
    };
  };
}
