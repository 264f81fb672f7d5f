import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { listen, type RunningServer } from '../../support/http-server.ts';
import { type ApiName, apiOfPath } from '../../wire/apis.ts';
import { type Capture, secretsOf, Tap } from './capture.ts';
import { forward, MAX_HEADER_BYTES, tunnel } from './forward.ts';

const MAX_HELD_BYTES = 128 * 2 ** 20;

interface ProxyOptions {
  upstream: URL;
  port?: number;
  maxHeldBytes?: number;
  /** The exchange counts against the memory limit until this resolves. */
  onCapture(capture: Capture): Promise<void>;
  /** An exchange of an API that cannot be judged, and why. */
  onMiss(api: ApiName, reason: string): void;
}

/** A proxy that changes nothing but the `Host` header. Closing it waits for the captures under way. */
export async function startProxy(options: ProxyOptions): Promise<RunningServer> {
  const { upstream, maxHeldBytes = MAX_HELD_BYTES } = options;
  const budget = { free: maxHeldBytes };
  const underWay = new Set<Promise<unknown>>();
  const tunnels = new Set<Duplex>();

  async function relay(request: IncomingMessage, response: ServerResponse, tap: Tap): Promise<unknown> {
    const endpoint = apiOfPath(request.url?.split('?')[0] ?? '');
    if (!endpoint || request.method !== 'POST') return forward(upstream, request, response, () => {});

    const { api, base: basePath } = endpoint;
    tap.watch(request);
    const result = await forward(upstream, request, response, (reply) => tap.watch(reply));
    if ('failure' in result) return options.onMiss(api, result.failure);
    if (tap.overflowed) {
      return options.onMiss(api, `the exchanges under way are over ${maxHeldBytes / 2 ** 20} MiB`);
    }
    const { reply, ending } = result;
    return options.onCapture({
      api,
      basePath,
      request: { bytes: tap.bytesOf(request), encoding: request.headers['content-encoding'] },
      secrets: secretsOf(request),
      bearer: /^Bearer +(.+)/i.exec(request.headers.authorization ?? '')?.[1],
      status: reply.statusCode ?? 0,
      contentType: reply.headers['content-type'],
      response: { bytes: tap.bytesOf(reply), encoding: reply.headers['content-encoding'] },
      ending,
    });
  }

  // How long to wait is for the client and the server to decide.
  const limits = { requestTimeout: 0, keepAliveTimeout: 0, maxHeaderSize: MAX_HEADER_BYTES };
  const server = createServer(limits, (request, response) => {
    const tap = new Tap(budget);
    const exchange = relay(request, response, tap)
      .catch(() => response.destroy())
      .finally(() => {
        tap.release();
        underWay.delete(exchange);
      });
    underWay.add(exchange);
  });
  // With a listener for this event, Node leaves the bodies of such requests unread. Java's client offers
  // HTTP/2 on ordinary POSTs, so anything but a WebSocket is read again without its offer.
  server.on('upgrade', (request: IncomingMessage, client: Duplex, early: Buffer) => {
    if (request.headers.upgrade?.toLowerCase() !== 'websocket') {
      client.unshift(Buffer.concat([headWithoutUpgrade(request), early]));
      server.emit('connection', client);
      return;
    }
    tunnels.add(client.on('close', () => tunnels.delete(client)));
    try {
      tunnel(upstream, request, client, early);
    } catch {
      client.destroy();
    }
  });

  const running = await listen(server, options.port);
  return {
    port: running.port,
    url: new URL(running.url).origin + upstream.pathname.replace(/\/+$/, ''),
    async close() {
      for (const client of tunnels) client.destroy();
      await running.close();
      await Promise.all(underWay);
    },
  };
}

function headWithoutUpgrade({ method, url, httpVersion, rawHeaders }: IncomingMessage): Buffer {
  const fields = rawHeaders.flatMap((name, index) =>
    index % 2 || /^(upgrade|connection|http2-settings)$/i.test(name)
      ? []
      : `${name}: ${rawHeaders[index + 1]}`,
  );
  return Buffer.from(`${[`${method} ${url} HTTP/${httpVersion}`, ...fields].join('\r\n')}\r\n\r\n`, 'latin1');
}
