import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { splitEmission } from '../corpus/split-emission.ts';
import { listen, type RunningServer, readBody, sendJson } from '../support/http-server.ts';
import { asObject, parseJson } from '../support/json.ts';
import { APIS, apiOfPath, DEFAULT_API } from '../wire/apis.ts';
import { checkChatRequest } from '../wire/chat-request.ts';
import { meaningOf } from '../wire/own-request.ts';
import {
  type Arrival,
  answer,
  type Cue,
  SCRIPTED_MODEL_ID,
  type ScriptedModel,
  stall,
} from './scripted-model.ts';
import { writtenReply } from './written-reply.ts';

const MAX_REQUEST_BYTES = 64 * 2 ** 20;

interface UpstreamOptions {
  port?: number;
  /** The id to list under `/models`, for gateways that route by what they find there. */
  modelId?: string;
}

/** Serves the scripted model in every API, for a gateway to stand in front of. */
export function startUpstream(model: ScriptedModel, options: UpstreamOptions = {}): Promise<RunningServer> {
  const server = createServer((request, response) => {
    route(model, options, request, response).catch(() => response.destroy());
  });
  // A gateway must never find a pooled connection closed under it and be blamed for the result.
  server.keepAliveTimeout = 0;
  return listen(server, options.port);
}

async function route(
  model: ScriptedModel,
  { modelId = SCRIPTED_MODEL_ID }: UpstreamOptions,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const path = request.url?.split('?')[0] ?? '';
  if (request.method === 'GET' && path.endsWith('/models')) {
    const data = [{ id: modelId, object: 'model', created: 0, owned_by: 'callproof' }];
    return sendJson(response, 200, { object: 'list', data });
  }

  const body = asObject(parseJson((await readBody(request, MAX_REQUEST_BYTES)) ?? ''));
  const cue = model.cueFor(body);
  const api = apiOfPath(path)?.api;
  const refuse = (status: number, message: string): void => {
    if (cue) cue.refusal = message;
    sendJson(response, status, APIS[api ?? DEFAULT_API].errorBody({ status, message }));
  };
  if (request.method !== 'POST' || !api)
    return refuse(404, `the scripted model does not serve ${request.method} ${path}`);
  if (body.previous_response_id) return refuse(400, 'the scripted model stores no responses');
  const meant = meaningOf(api, body);
  const problem = checkChatRequest(meant);
  if (problem) return refuse(400, `the scripted model was sent an invalid request: ${problem.message}`);
  if (!cue) return refuse(400, 'the request carries no key of a case that is running');
  await reply(cue, { api, body, request: meant }, response);
}

async function reply(cue: Cue, arrival: Arrival, response: ServerResponse): Promise<void> {
  const { api, request } = arrival;
  cue.arrival ??= arrival;
  const performance = answer(cue, request);
  const written = writtenReply(arrival, performance, (text) => splitEmission({ text }, cue.script));
  const failure =
    performance.end === 'error' ? { status: 500, message: performance.errorMessage } : undefined;
  const wroteNothing = performance.text + performance.reasoning === '' && performance.calls.length === 0;
  const streams = request.stream === true && !(failure && wroteNothing);

  if (streams) {
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' });
    const events = written.output();
    for (const part of cue.takeTurn ? events.split(/(?<=\n\n)/) : [events]) {
      if (cue.takeTurn) await cue.takeTurn(true);
      // Node would go through a string twice, for its length and to encode it.
      response.write(Buffer.from(part));
    }
  }
  await cue.takeTurn?.(true);
  if (cue.script.stalls) {
    const hangUp = new AbortController();
    response.once('close', () => hangUp.abort());
    await stall(cue, hangUp.signal);
  }
  // Unlike destroy(), ending the socket sends what was written first.
  if (failure && performance.dropsConnection) response.socket?.end();
  else if (streams) response.end(written.ending(failure));
  else if (failure) sendJson(response, failure.status, APIS[api].errorBody(failure));
  else response.writeHead(200, { 'content-type': 'application/json' }).end(written.body());
}
