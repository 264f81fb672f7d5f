import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { CallproofError, messageOf } from './errors.ts';
import { readStream } from './files.ts';

export const LOOPBACK = '127.0.0.1';

export interface RunningServer {
  /** The API base, which ends in `/v1`. */
  url: string;
  port: number;
  close(): Promise<void>;
}

/** Port 0 picks a free one. */
export async function listen(server: Server, port = 0, host = LOOPBACK): Promise<RunningServer> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new CallproofError(
      'setup',
      `Cannot listen on ${host}:${port} (${messageOf(error)}). Pick another port.`,
    );
  }
  const bound = (server.address() as AddressInfo).port;
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${bound}/v1`,
    port: bound,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** The request's body, or undefined when it is larger than `maxBytes`. */
export async function readBody(request: IncomingMessage, maxBytes: number): Promise<string | undefined> {
  // The socket must outlive an early return, to carry the refusal.
  return (await readStream(request.iterator({ destroyOnReturn: false }), maxBytes))?.toString();
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}
