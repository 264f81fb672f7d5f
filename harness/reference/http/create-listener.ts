import type { IncomingMessage, RequestListener } from 'node:http';
import { readBody } from '../../support/http-server.ts';
import { isDeeperThan, isObject, type JsonObject, parseJson } from '../../support/json.ts';
import { API_NAMES, APIS, type ApiName } from '../../wire/apis.ts';
import { REAL_IDS_AND_TIME } from '../../wire/write-reply.ts';
import { ApiError, hidesDetails } from '../api-error.ts';
import type { ReferenceSettings } from '../context.ts';
import { FACES } from '../faces.ts';
import { type Answer, type Reply, sendReply } from './reply.ts';

type Route = [
  method: string,
  handle: (request: IncomingMessage, stop: AbortController, closed: AbortSignal) => Promise<Reply>,
];

// Every request ends in an abort, and without a reason each would build a stack trace.
const CLOSED = new DOMException('The connection is closed.', 'AbortError');

const { newId, now } = REAL_IDS_AND_TIME;

export function createListener(
  answers: ReadonlyMap<ApiName, Answer>,
  settings: ReferenceSettings,
  heartbeatMs: number,
): RequestListener {
  const cancelIds = new Map<AbortController, unknown>();

  const generate = (api: ApiName, answer: Answer): Route => [
    'POST',
    async (request, stop, closed) => {
      const body = await readJsonBody(request);
      cancelIds.set(stop, body.cancel_id);
      return answer(body, { ...settings, api, signal: stop.signal, closed, newId, now });
    },
  ];

  async function cancel(request: IncomingMessage): Promise<Reply> {
    const { cancel_id: wanted } = await readJsonBody(request);
    if (typeof wanted !== 'string') throw new ApiError(400, 'cancel_id must be a string.', 'cancel_id');
    const running = [...cancelIds].filter(([, id]) => id === wanted);
    for (const [stop] of running) stop.abort();
    return { status: 200, body: { cancelled: running.length > 0 } };
  }

  async function listModels(): Promise<Reply> {
    const ids = await settings.backend.listModels();
    const data = ids.map((id) => ({ id, object: 'model', created: now(), owned_by: 'callproof' }));
    return { status: 200, body: { object: 'list', data } };
  }

  const routes = new Map<string, Route>([
    ...[...answers].map(([api, answer]): [string, Route] => [`/v1${APIS[api].path}`, generate(api, answer)]),
    ...API_NAMES.flatMap((api) =>
      Object.entries(FACES[api].services ?? {}).map(([path, serve]): [string, Route] => [
        `/v1${APIS[api].path}${path}`,
        ['POST', async (request) => ({ status: 200, body: serve(await readJsonBody(request)) })],
      ]),
    ),
    ['/v1/cancel', ['POST', cancel]],
    ['/v1/models', ['GET', listModels]],
  ]);

  async function route(request: IncomingMessage, stop: AbortController, closed: AbortSignal): Promise<Reply> {
    try {
      const [method, handle] = routes.get(request.url?.split('?')[0] ?? '') ?? [];
      if (!handle) throw new ApiError(404, `No such path. Known: ${[...routes.keys()].join(', ')}`);
      if (request.method !== method) throw new ApiError(405, `This path takes ${method}.`);
      return await handle(request, stop, closed);
    } catch (error) {
      if (hidesDetails(error) && !stop.signal.aborted) settings.onError?.(error);
      const failure = ApiError.from(error);
      const api = API_NAMES.find((name) => request.url?.startsWith(`/v1${APIS[name].path}`));
      return { status: failure.status, body: failure.bodyIn(api) };
    }
  }

  return async (request, response) => {
    const stop = new AbortController();
    const closed = new AbortController();
    response.once('close', () => {
      closed.abort(CLOSED);
      stop.abort(CLOSED);
    });
    try {
      await sendReply(response, await route(request, stop, closed.signal), closed.signal, heartbeatMs);
    } catch (error) {
      settings.onError?.(error);
      response.destroy();
    } finally {
      cancelIds.delete(stop);
    }
  };
}

const MAX_MIB = 32;
const MAX_DEPTH = 200;

async function readJsonBody(request: IncomingMessage): Promise<JsonObject> {
  const text = await readBody(request, MAX_MIB * 2 ** 20);
  if (text === undefined) {
    // A client that is still sending would otherwise never get to read the refusal.
    request.resume();
    throw new ApiError(413, `The request is larger than the limit of ${MAX_MIB} MiB.`);
  }
  const body = parseJson(text);
  if (!isObject(body)) throw new ApiError(400, 'The request body must be a JSON object.');
  if (isDeeperThan(body, MAX_DEPTH)) {
    throw new ApiError(400, `The request is nested more than ${MAX_DEPTH} levels deep.`);
  }
  return body;
}
