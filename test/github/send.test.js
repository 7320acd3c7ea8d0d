import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from 'vitest';
import { sender } from '../../src/github/send.ts';

test('an answer that stalls halfway fails, though the server never hangs up', async () => {
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    socket.unref();
    socket.write('HTTP/1.1 200 OK\r\ncontent-length: 99\r\n\r\n{"labels":');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const sent = sender(200)(`http://127.0.0.1:${server.address().port}/`, { method: 'GET', headers: {} });
  await expect(sent).rejects.toThrow(/aborted|timeout/);
});
