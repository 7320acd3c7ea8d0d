import { spawn } from 'node:child_process';
import { buffer } from 'node:stream/consumers';

/** Answers one request of git's HTTP protocol from a bare repository, through git's own CGI program. */
export async function serveGit(remote, { method, url, headers }, path, body) {
  const env = {
    ...process.env,
    GIT_HTTP_EXPORT_ALL: '1',
    PATH_TRANSLATED: `${remote}${path}`,
    REMOTE_USER: 'token',
    REQUEST_METHOD: method,
    QUERY_STRING: url.split('?')[1] ?? '',
    CONTENT_TYPE: headers['content-type'] ?? '',
    HTTP_CONTENT_ENCODING: headers['content-encoding'] ?? '',
    HTTP_GIT_PROTOCOL: headers['git-protocol'] ?? '',
  };
  const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  backend.stdin.on('error', () => {}).end(body);
  const output = await buffer(backend.stdout);
  const end = output.indexOf('\r\n\r\n');
  const lines = output.toString('latin1', 0, end).split('\r\n');
  const { Status = '200', ...fields } = Object.fromEntries(lines.map((line) => line.split(': ')));
  return { status: parseInt(Status), headers: fields, raw: output.subarray(end + 4) };
}
