import { isObject, type JsonObject, parseJson } from '../../support/json.ts';
import { APIS, DEFAULT_API } from '../../wire/apis.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import { type Endpoint, fetchRaw } from '../../wire/send-request.ts';
import type { Probe } from './puppet-settings.ts';

/** The answer to one of the route's own requests. Without a status, `text` says why none came. */
export interface Reply {
  status?: number;
  text: string;
  json?: unknown;
}

/** Sends the requests with which the route checks on a puppet. They are buffered, and never judged. */
export interface Asker {
  chat(request: ChatRequest): Promise<Reply>;
  probe(probe: Probe, request: JsonObject): Promise<Reply & { found?: string }>;
}

export function createAsker(endpoint: Endpoint, signal: AbortSignal): Asker {
  const post = async (url: string, path: string, request: JsonObject): Promise<Reply> => {
    const received = await fetchRaw(
      { ...endpoint, url },
      path,
      { ...endpoint.extraBody, ...request },
      signal,
    );
    if ('failure' in received) return { text: received.reason };
    const text = received.body.toString();
    return { status: received.status, text, json: parseJson(text) };
  };
  const buffered = ({ stream: _stream, stream_options: _options, ...rest }: JsonObject): JsonObject => rest;
  return {
    chat: (request) => post(endpoint.url, APIS[DEFAULT_API].path, buffered(request)),
    async probe({ path, body, reply }, request) {
      const root = endpoint.url.replace(/\/v1\/?$/, '');
      const answer = await post(root, path, { ...buffered(request), ...body });
      const found = valueAt(answer.json, reply);
      return { ...answer, found: typeof found === 'string' ? found : undefined };
    },
  };
}

export function valueAt(json: unknown, dottedPath: string): unknown {
  return dottedPath
    .split('.')
    .reduce(
      (value, name) =>
        Array.isArray(value) ? value[Number(name)] : isObject(value) ? value[name] : undefined,
      json,
    );
}
