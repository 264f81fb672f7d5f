import { Agent, type Dispatcher, ProxyAgent } from 'undici';
import { messageOf } from '../support/errors.ts';
import type { JsonObject } from '../support/json.ts';
import { hasLastEvent } from './apis.ts';
import { decodeBody, MAX_RESPONSE_BYTES, TOO_LARGE } from './decode-body.ts';
import type { Exchange } from './exchange.ts';

const LINGER_MS = 1000;
const HELD = Symbol('held open after the last event');
const TOTAL_TIME_IN_IDLE_LIMITS = 4;

export interface Endpoint {
  /** The API base, such as `http://127.0.0.1:8080/v1`. */
  url: string;
  apiKey?: string;
  /** The longest silence. A whole response may take four times as long. */
  idleMs: number;
  /** They replace ours of the same name. */
  headers?: Record<string, string>;
  /** The URL of an HTTP proxy to go through. */
  proxy?: string;
  /** Added to each request, under its own fields. */
  extraBody?: JsonObject;
  /** Leave after the first read of a successful response, as a client that disconnects does. */
  hangUp?: boolean;
}

/** `limit`: one of our limits on time or size ended it. `connection`: no response began. */
export interface NoResponse {
  failure: 'limit' | 'connection';
  reason: string;
}

export type Received = Required<Pick<Exchange, 'status' | 'headers' | 'body' | 'reads' | 'ending'>>;

// undici follows no redirect unless asked to, so the key goes to the named host alone.
const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };
// By proxy. An agent serves one request at a time, so that it can be destroyed with that request.
const idleAgents = new Map<string | undefined, Dispatcher[]>();

/** POSTs `json` to a path under the endpoint's URL, or GETs when there is none. Rejects only if `signal` aborts. */
export async function fetchRaw(
  endpoint: Endpoint,
  path: string,
  json?: JsonObject,
  signal?: AbortSignal,
): Promise<Received | NoResponse> {
  signal?.throwIfAborted();
  const stop = new AbortController();
  const seconds = endpoint.idleMs / 1000;
  const idle = setTimeout(() => stop.abort(`timed out: nothing came for ${seconds} s`), endpoint.idleMs);
  const total = setTimeout(
    () => stop.abort(`timed out: the response had not ended after ${seconds * TOTAL_TIME_IN_IDLE_LIMITS} s`),
    endpoint.idleMs * TOTAL_TIME_IN_IDLE_LIMITS,
  );
  const interrupt = (): void => stop.abort();
  signal?.addEventListener('abort', interrupt);

  const { proxy } = endpoint;
  const agents = idleAgents.get(proxy) ?? [];
  idleAgents.set(proxy, agents);
  const agent =
    agents.pop() ?? (proxy ? new ProxyAgent({ uri: proxy, ...NO_TIMEOUTS }) : new Agent(NO_TIMEOUTS));
  // undici heeds no signal while it connects, and a proxy may never answer CONNECT.
  stop.signal.addEventListener('abort', () => void agent.destroy());

  const url = new URL(endpoint.url);
  const started = performance.now();
  const blocks: Buffer[] = [];
  const reads: Received['reads'] = [];
  let head: Pick<Received, 'status' | 'headers'> | undefined;
  let size = 0;
  const linger = setTimeout(
    () => hasLastEvent(Buffer.concat(blocks)) && stop.abort(HELD),
    Math.min(LINGER_MS, endpoint.idleMs / 2),
  );
  try {
    const response = await agent.request({
      origin: url.origin,
      path: url.pathname.replace(/\/+$/, '') + path + url.search,
      method: json ? 'POST' : 'GET',
      headers: {
        'accept-encoding': 'identity',
        ...(json && { 'content-type': 'application/json' }),
        ...(endpoint.apiKey && { authorization: `Bearer ${endpoint.apiKey}` }),
        ...Object.fromEntries(
          Object.entries(endpoint.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]),
        ),
      },
      body: json && JSON.stringify(json),
      signal: stop.signal,
    });
    const headers = Object.entries(response.headers).map(([name, value]) => [
      name,
      [value].flat().join(', '),
    ]);
    head = { status: response.statusCode, headers: Object.fromEntries(headers) };
    idle.refresh();
    for await (const block of response.body as AsyncIterable<Buffer>) {
      idle.refresh();
      linger.refresh();
      size += block.length;
      if (size > MAX_RESPONSE_BYTES) return { failure: 'limit', reason: TOO_LARGE };
      blocks.push(block);
      reads.push({ end: size, ms: Math.round(performance.now() - started) });
      if (endpoint.hangUp && head.status < 300) return { ...head, body: block, reads, ending: 'reset' };
    }
    return decodeBody({ ...head, body: Buffer.concat(blocks), reads, ending: 'complete' });
  } catch (error) {
    signal?.throwIfAborted();
    const ending = stop.signal.reason === HELD ? 'held' : 'reset';
    if (stop.signal.aborted && ending !== 'held')
      return { failure: 'limit', reason: String(stop.signal.reason) };
    if (head) return decodeBody({ ...head, body: Buffer.concat(blocks), reads, ending });
    const cause = messageOf(error) || (error as NodeJS.ErrnoException).code;
    return { failure: 'connection', reason: `no response from ${url.origin} (${cause})` };
  } finally {
    if (!stop.signal.aborted) agents.push(agent);
    clearTimeout(idle);
    clearTimeout(total);
    clearTimeout(linger);
    signal?.removeEventListener('abort', interrupt);
  }
}
