import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../support/http-server.ts';
import { startProxy } from './start-proxy.ts';

async function proxied(handle, options = {}) {
  const server = createServer(handle);
  const upstream = await listen(server);
  const seen = [];
  const proxy = await startProxy({
    upstream: new URL(upstream.url),
    onCapture: async (capture) => void seen.push(capture),
    onMiss: (_api, reason) => seen.push(reason),
    ...options,
  });
  onTestFinished(() => Promise.all([proxy.close(), upstream.close()]));
  const send = (more = {}, body = '{}') =>
    request({
      host: '127.0.0.1',
      port: proxy.port,
      method: 'POST',
      path: '/v1/chat/completions',
      agent: false,
      ...more,
    })
      .on('error', () => {})
      .end(body);
  const reply = async (...args) => (await once(send(...args), 'response'))[0];
  const first = () => vi.waitFor(() => seen[0] ?? Promise.reject(new Error('nothing yet')), 5000);
  return { server, upstream, proxy, seen, send, reply, first };
}

test('any method, path, header and byte passes unchanged, and only the two APIs are looked at', async () => {
  const bytes = Buffer.from([0, 255, 128, 10]);
  let got = {};
  const { reply, seen, upstream } = await proxied(async (incoming, response) => {
    got = {
      method: incoming.method,
      url: incoming.url,
      raw: incoming.rawHeaders,
      body: Buffer.concat(await incoming.toArray()),
    };
    response
      .writeHead(307, 'Elsewhere', ['Location', '/x', 'Set-Cookie', 'a=1', 'Set-Cookie', 'b=2'])
      .end(bytes);
  });
  const headers = [
    'Host',
    'proxy',
    'X-Odd-CASE',
    'one',
    'X-Odd-CASE',
    'two',
    'Content-Length',
    '4',
    'Connection',
    'close',
  ];
  const answer = await reply({ method: 'PUT', path: '//a/../b?c=%20', headers }, bytes);
  expect(Buffer.concat(await answer.toArray())).toEqual(bytes);
  expect(got).toEqual({
    method: 'PUT',
    url: '//a/../b?c=%20',
    raw: headers.with(1, `127.0.0.1:${upstream.port}`),
    body: bytes,
  });
  expect([answer.statusCode, answer.statusMessage, answer.headers['set-cookie']]).toEqual([
    307,
    'Elsewhere',
    ['a=1', 'b=2'],
  ]);
  expect(seen).toEqual([]);
});

test('the head and each chunk arrive before the next is written, with their boundaries', async () => {
  let upstreamResponse = null;
  const { reply, first } = await proxied((_incoming, response) => {
    upstreamResponse = response;
    response.flushHeaders();
  });
  const answer = await reply({
    path: '/v1/responses?key=in-query',
    headers: { authorization: 'Bearer in-header' },
  });
  const chunks = [];
  answer.on('data', (chunk) => chunks.push(String(chunk)));
  upstreamResponse.write('da');
  await once(answer, 'data');
  for (const piece of ['ta', ': 1', '\n\n']) upstreamResponse.write(piece);
  upstreamResponse.end();
  await once(answer, 'end');
  expect(chunks).toEqual(['da', 'ta', ': 1', '\n\n']);
  expect(await first()).toMatchObject({
    api: 'responses',
    ending: 'complete',
    secrets: ['in-header', 'in-query'],
  });
});

test('a compressed body stays compressed', async () => {
  const body = gzipSync('{}');
  const { reply, first } = await proxied((_incoming, response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(body),
  );
  expect(Buffer.concat(await (await reply()).toArray())).toEqual(body);
  expect((await first()).response).toEqual({ bytes: body, encoding: 'gzip' });
});

test('a client that does not read holds up a server that never ends, and memory stays bounded', async () => {
  let blocks = 0;
  const { reply, first } = await proxied(
    (_incoming, response) => {
      const write = () => {
        blocks++;
        response.write(Buffer.alloc(2 ** 20));
      };
      response.on('drain', write);
      write();
    },
    { maxHeldBytes: 2 ** 16 },
  );
  const answer = await reply();
  await vi.waitFor(async () => {
    const before = blocks;
    await sleep(200);
    expect(blocks).toBe(before);
  }, 5000);
  expect(blocks).toBeLessThan(64);
  answer.destroy();
  expect(await first()).toMatch(/over .* MiB/);
});

test.each([
  ['before the response', () => {}, 'the client hung up before the response'],
  ['inside it', (response) => response.write('a'), expect.objectContaining({ ending: 'hung-up' })],
])('a client that hangs up %s hangs up on the server', async (_name, begin, outcome) => {
  const { server, send, first } = await proxied(() => {});
  const sent = send();
  const [, response] = await once(server, 'request');
  if (begin(response)) await once(sent, 'response');
  sent.destroy();
  await once(response, 'close');
  expect(await first()).toEqual(outcome);
});

test('a server that breaks off does so for the client too, after what it had sent', async () => {
  const { reply, first } = await proxied((_incoming, response) =>
    response.write('data: {"a', () => response.destroy()),
  );
  const answer = await reply();
  let text = '';
  answer.on('data', (chunk) => {
    text += chunk;
  });
  await expect(once(answer, 'end')).rejects.toThrow('aborted');
  expect([text, (await first()).ending]).toEqual(['data: {"a', 'reset']);
});

test('a server that hangs up without a word does so for the client too', async () => {
  const { reply } = await proxied((_incoming, response) => response.destroy());
  await expect(reply()).rejects.toThrow('socket hang up');
});

test('a server that is down gives a 502 that names it', async () => {
  const { reply, upstream, first } = await proxied(() => {});
  await upstream.close();
  expect((await reply()).statusCode).toBe(502);
  expect(await first()).toContain(`no response from http://127.0.0.1:${upstream.port}`);
});

test('a WebSocket is tunnelled', async () => {
  const { server, send } = await proxied(() => {});
  server.on('upgrade', (_incoming, socket) => {
    socket.write('HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n');
    socket.once('data', (data) => socket.end(data));
  });
  const [, socket] = await once(
    send({ method: 'GET', headers: { connection: 'Upgrade', upgrade: 'websocket' } }, ''),
    'upgrade',
  );
  socket.write('ping');
  expect(String(await once(socket, 'data'))).toBe('ping');
  socket.destroy();
});

test('a POST that offers HTTP/2 is recorded like any other', async () => {
  const { reply, first } = await proxied((incoming, response) => incoming.pipe(response));
  const answer = await reply({ headers: { connection: 'Upgrade', upgrade: 'h2c' } }, '{"a":1}');
  expect(String(await answer.toArray())).toBe('{"a":1}');
  expect(String((await first()).request.bytes)).toBe('{"a":1}');
});
