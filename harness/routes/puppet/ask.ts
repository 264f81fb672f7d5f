import { isObject, type JsonObject, parseJson } from '../../support/json.ts';
import { type ApiName, DEFAULT_API } from '../../wire/apis.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import { BRIEFLY, Client } from '../../wire/client.ts';
import { type Endpoint, fetchRaw, type NoResponse, type Received } from '../../wire/send-request.ts';
import type { Probe } from './puppet-settings.ts';

/** The answer to one of the route's own requests. Without a status, `text` says why none came. */
export interface Reply {
  status?: number;
  text: string;
  json?: unknown;
}

/** Sends the requests with which the route checks on a puppet. They are buffered, and never judged. */
export interface Asker {
  /** The API on which the cases are sent. */
  api: ApiName;
  chat(request: ChatRequest): Promise<Reply>;
  /** Sends the request on that API. */
  own(request: ChatRequest): Promise<Reply>;
  probe(probe: Probe, request: JsonObject): Promise<Reply & { found?: string }>;
  /** `path` starts at the server's root. */
  get(path: string): Promise<Reply>;
}

export function createAsker(endpoint: Endpoint, signal: AbortSignal, api = DEFAULT_API): Asker {
  const root = { ...endpoint, url: endpoint.url.replace(/\/v1\/?$/, '') };
  const buffered = ({ stream: _stream, stream_options: _options, ...rest }: JsonObject): JsonObject => ({
    ...endpoint.extraBody,
    ...rest,
  });
  const sendOn = (name: ApiName) => {
    const client = new Client(endpoint, name, signal);
    return async (request: ChatRequest): Promise<Reply> => {
      // What is learnt here is kept for later cases, so it must not be that the server was busy.
      const sent = await client.outwaitBusy(() => client.send(buffered(request)), BRIEFLY);
      return replyOf('failure' in sent ? sent : sent.exchange);
    };
  };
  return {
    api,
    chat: sendOn(DEFAULT_API),
    own: sendOn(api),
    async probe({ path, body, reply }, request) {
      const answer = replyOf(await fetchRaw(root, path, { ...buffered(request), ...body }, signal));
      const found = valueAt(answer.json, reply);
      return { ...answer, found: typeof found === 'string' ? found : undefined };
    },
    get: async (path) => replyOf(await fetchRaw(root, path, undefined, signal)),
  };
}

function replyOf(received: Received | NoResponse): Reply {
  if ('failure' in received) return { text: received.reason };
  const text = received.body.toString();
  return { status: received.status, text, json: parseJson(text) };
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
