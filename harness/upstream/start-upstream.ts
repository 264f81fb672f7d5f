import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { splitEmission } from '../corpus/split-emission.ts';
import { listen, type RunningServer, readBody, sendJson } from '../support/http-server.ts';
import { parseJson } from '../support/json.ts';
import { type ChatRequest, checkChatRequest } from '../wire/chat-request.ts';
import { closingEvents, completionBody, errorBody, event, outputEvents, type Reply } from './completion.ts';
import { answer, type Cue, SCRIPTED_MODEL_ID, type ScriptedModel, stall } from './scripted-model.ts';

const MAX_REQUEST_BYTES = 64 * 2 ** 20;

interface UpstreamOptions {
  port?: number;
  /** The id to list under `/models`, for gateways that route by what they find there. */
  modelId?: string;
}

/** Serves the scripted model as a Chat Completions server, for a gateway to stand in front of. */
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

  const body = parseJson((await readBody(request, MAX_REQUEST_BYTES)) ?? '');
  const cue = model.cueFor(body);
  const refuse = (status: number, reason: string): void => {
    if (cue) cue.refusal = reason;
    sendJson(response, status, errorBody(reason, 'invalid_request_error'));
  };
  if (request.method !== 'POST' || !path.endsWith('/chat/completions')) {
    return refuse(404, `the scripted model serves Chat Completions only, not ${request.method} ${path}`);
  }
  const problem = checkChatRequest(body);
  if (problem) return refuse(400, `the scripted model was sent an invalid request: ${problem.message}`);
  if (!cue) return refuse(400, 'the request carries no key of a case that is running');
  await reply(cue, body as ChatRequest, response);
}

async function reply(cue: Cue, request: ChatRequest, response: ServerResponse): Promise<void> {
  const performance = answer(cue, request);
  const created = Math.floor(Date.now() / 1000);
  const envelope = { id: `chatcmpl-${randomUUID()}`, created, model: request.model ?? SCRIPTED_MODEL_ID };
  const scripted: Reply = { envelope, request, performance };
  const failure = performance.end === 'error' && errorBody(performance.errorMessage, 'server_error');
  const wroteNothing = performance.text + performance.reasoning === '' && performance.calls.length === 0;
  const streams = request.stream === true && !(failure && wroteNothing);

  if (streams) {
    response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' });
    const events = outputEvents(scripted, (text) => splitEmission({ text }, cue.script));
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
  if (!streams) return sendJson(response, failure ? 500 : 200, failure || completionBody(scripted));
  response.end(failure ? event(failure) : closingEvents(scripted));
}
