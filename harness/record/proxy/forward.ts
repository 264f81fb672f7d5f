import { type ClientRequest, request as http, type IncomingMessage, type ServerResponse } from 'node:http';
import { request as https } from 'node:https';
import type { Duplex } from 'node:stream';
import { messageOf } from '../../support/errors.ts';
import { sendJson } from '../../support/http-server.ts';
import type { Capture } from './capture.ts';

export const MAX_HEADER_BYTES = 256 * 1024;
// These describe one connection, and Node writes its own.
const ABOUT_THE_CONNECTION = /^(connection|keep-alive|transfer-encoding)$/i;

type Forwarded = { reply: IncomingMessage; ending: Capture['ending'] } | { failure: string };

/** Relays one exchange block by block, and resolves when either side has ended it. */
export function forward(
  upstream: URL,
  request: IncomingMessage,
  response: ServerResponse,
  onReply: (reply: IncomingMessage) => void,
): Promise<Forwarded> {
  return new Promise((resolve) => {
    const outgoing = open(upstream, request);
    let reply: IncomingMessage | undefined;

    outgoing.on('error', (error: NodeJS.ErrnoException) => {
      if (reply || response.destroyed) return;
      const failure = `no response from ${upstream.origin} (${messageOf(error) || error.code})`;
      resolve({ failure });
      if (error.code === 'ECONNRESET' || error.code === 'EPIPE') {
        response.destroy();
        return;
      }
      request.resume();
      sendJson(response, 502, { error: { message: `callproof record: ${failure}`, type: 'proxy_error' } });
    });
    outgoing.on('response', (incoming) => {
      reply = incoming;
      const headers = pairs(incoming.rawHeaders).filter(([name]) => !ABOUT_THE_CONNECTION.test(name));
      response.sendDate = false;
      try {
        response.writeHead(incoming.statusCode ?? 502, incoming.statusMessage, headers.flat()).flushHeaders();
      } catch (error) {
        resolve({ failure: `the response's head is not valid HTTP (${messageOf(error)})` });
        response.destroy();
        return;
      }
      incoming.on('end', () => {
        response.addTrailers(pairs(incoming.rawTrailers));
        resolve({ reply: incoming, ending: 'complete' });
      });
      incoming.on('error', () => {
        resolve({ reply: incoming, ending: 'reset' });
        // The client must get what came before the break, and then see the break too.
        response.socket?.destroySoon();
      });
      incoming.pipe(response);
      onReply(incoming);
    });
    response.on('close', () => {
      resolve(reply ? { reply, ending: 'hung-up' } : { failure: 'the client hung up before the response' });
      outgoing.destroy();
    });
    request.pipe(outgoing);
  });
}

/** Relays a request to change protocol, such as a WebSocket's, and all that follows it. */
export function tunnel(upstream: URL, request: IncomingMessage, client: Duplex, early: Buffer): void {
  const outgoing = open(upstream, request);
  client.on('error', () => client.destroy()).on('close', () => outgoing.destroy());
  outgoing.on('error', () => client.destroy());
  outgoing.on('upgrade', (reply, server, first) => {
    client.write(headOf(reply, pairs(reply.rawHeaders)));
    client.write(first);
    server.write(early);
    server.on('error', () => client.destroy());
    client.on('close', () => server.destroy());
    server.pipe(client).pipe(server);
  });
  outgoing.on('response', (reply) => {
    const headers = pairs(reply.rawHeaders).filter(([name]) => !ABOUT_THE_CONNECTION.test(name));
    client.write(headOf(reply, [...headers, ['Connection', 'close']]));
    reply.on('error', () => client.destroy()).pipe(client);
  });
  outgoing.end();
}

function open(upstream: URL, { method, url, rawHeaders }: IncomingMessage): ClientRequest {
  const headers = pairs(rawHeaders).filter(([name]) => name.toLowerCase() !== 'host');
  // A connection of its own for each request, so that a stale one never looks like the server's fault.
  const outgoing = (upstream.protocol === 'https:' ? https : http)(upstream.origin, {
    method,
    path: url,
    headers: ['Host', upstream.host, ...headers.flat()],
    agent: false,
    maxHeaderSize: MAX_HEADER_BYTES,
  });
  outgoing.setNoDelay(true);
  return outgoing;
}

function pairs(raw: readonly string[]): [string, string][] {
  return raw.flatMap((name, index): [string, string][] => (index % 2 ? [] : [[name, raw[index + 1] ?? '']]));
}

function headOf({ statusCode, statusMessage }: IncomingMessage, headers: [string, string][]): Buffer {
  const lines = [`HTTP/1.1 ${statusCode} ${statusMessage}`, ...headers.map((pair) => pair.join(': '))];
  return Buffer.from(`${lines.join('\r\n')}\r\n\r\n`, 'latin1');
}
