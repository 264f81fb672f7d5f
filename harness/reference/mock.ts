import type { Case, Step } from '../corpus/case.ts';
import type { Corpus } from '../corpus/load-corpus.ts';
import { splitsOf } from '../corpus/split-emission.ts';
import { didYouMean } from '../support/did-you-mean.ts';
import type { RunningServer } from '../support/http-server.ts';
import { asText, type JsonObject, objectsIn } from '../support/json.ts';
import { excerpt } from '../support/text.ts';
import { ScriptedModel } from '../upstream/scripted-model.ts';
import { APIS, type ApiName } from '../wire/apis.ts';
import type { ChatRequest } from '../wire/chat-request.ts';
import { ApiError } from './api-error.ts';
import { scriptedBackend } from './backends/scripted-backend.ts';
import { readChatRequest } from './chat/read-chat-request.ts';
import { createAnswer } from './create-answer.ts';
import { FACES } from './faces.ts';
import { type ServerOptions, startServer } from './start-reference-server.ts';

/** What a turn is played from. */
interface Scene {
  request: ChatRequest;
  step: Pick<Step, 'emission' | 'retry'>;
}

/** The answer to the results of a case's last calls, which ends a tool loop. */
const CLOSING: Scene = {
  request: {},
  step: { emission: { text: 'Done.', calls: [], reasoning_open: false, end: 'stop', ignores: [] } },
};

// A response's id tells its step, so `previous_response_id` works with nothing stored.
const STEP_IN_ID = /^resp_.*_step(\d+)$/;

/** Serves the corpus to a client: a request's `model` is a case id, and the reply is that case's right turn. */
export function startMock(corpus: Corpus, options: ServerOptions = {}): Promise<RunningServer> {
  const ids = corpus.entries.map(({ id }) => id);
  const model = new ScriptedModel();
  const backend = { ...scriptedBackend(model), listModels: async () => ids };

  function caseNamed(name: unknown): Case | ApiError {
    const entry =
      corpus.entries.find(({ id }) => id === name) ??
      corpus.entries.find(({ aliases }) => aliases.includes(asText(name)));
    if (entry) return entry.read();
    if (typeof name !== 'string')
      return new ApiError(400, `model must be the id of a case, such as "${ids[0]}".`, 'model');
    const advice = didYouMean(name, ids) || ` A model is the id of a case, such as "${ids[0]}".`;
    return new ApiError(404, `There is no case ${excerpt(name)}.${advice} /v1/models lists them.`, 'model');
  }

  return startServer({ ...options, backend }, (api, seeded) => async (body, context) => {
    const testCase = caseNamed(body.model);
    if (testCase instanceof ApiError) return { status: testCase.status, body: testCase.bodyIn(api) };
    const position = stepOf(testCase, APIS[api].inChatTerms(body), body.previous_response_id);
    const played = testCase.steps[position];
    const { request, step } = played ? { request: testCase.request, step: played } : CLOSING;
    const cue = model.load({
      ...step,
      dialect: testCase.dialect,
      split: splitsOf(step.emission).includes('as-written') ? 'as-written' : 'tokens',
      seed: 0,
      wholeTokens: corpus.dialects.get(testCase.dialect)?.tokens ?? [],
      clientTools: request.tools ?? undefined,
      stalls: false,
    });
    context.closed.addEventListener('abort', () => model.unload(cue));
    const readRequest = (sent: JsonObject): ChatRequest => playedRequest(api, sent, request, cue.key);
    return seeded(createAnswer(api, { ...FACES[api], readRequest }))(body, {
      ...context,
      newId: (prefix) => context.newId(prefix) + (prefix === 'resp_' ? `_step${position}` : ''),
    });
  });
}

/** How far the client has come, by the results that it has sent since the model last finished an answer. */
function stepOf({ request, steps }: Case, { messages }: JsonObject, previousResponse: unknown): number {
  const history = objectsIn(messages);
  const answered = history.findLastIndex(
    ({ role, tool_calls }, at) =>
      role === 'assistant' && objectsIn(tool_calls).length === 0 && history[at + 1]?.role === 'user',
  );
  // A client may send the case's own history, whose results answer none of its steps.
  const given = new Set<unknown>(request.messages?.flatMap(({ tool_call_id }) => tool_call_id ?? []));
  let results = history
    .slice(answered + 1)
    .filter(({ role, tool_call_id }) => role === 'tool' && !given.has(tool_call_id)).length;
  let position = results > 0 ? Number(STEP_IN_ID.exec(asText(previousResponse))?.[1] ?? 0) : 0;
  for (const { expect } of steps.slice(position)) {
    const { length: calls } = expect[0].calls;
    if (results <= 0 || calls === 0) break;
    results -= calls;
    position++;
  }
  return position;
}

/** The case's own tools and limits decide its turn. The client only says how it wants that sent. */
function playedRequest(api: ApiName, body: JsonObject, own: ChatRequest, key: string): ChatRequest {
  const { model, stream, stream_options, messages } = APIS[api].inChatTerms(body);
  const sent =
    objectsIn(messages).length > 0
      ? readChatRequest({ model, stream, stream_options, messages })
      : FACES[api].readRequest(body);
  // A seeded fault ignores a field by making it undefined, which must reach the case's field too.
  const ignored = Object.entries(body).filter(([, value]) => value === undefined);
  return {
    ...own,
    ...(api !== 'chat' && { n: undefined }),
    ...Object.fromEntries(ignored),
    ...sent,
    messages: [...(own.messages ?? []), ...(sent.messages ?? []), { role: 'user', content: key }],
  };
}
