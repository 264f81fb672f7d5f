import { CallproofError } from '../../support/errors.ts';
import { asObject, type JsonObject, parseJson } from '../../support/json.ts';
import { type ChatRequest, tokenLimit } from '../../wire/chat-request.ts';
import { type Endpoint, fetchRaw } from '../../wire/send-request.ts';
import type { RawEmission } from './raw-emission.ts';

const DEFAULT_TOKEN_LIMIT = 4096;

/** Has llama-server render the same prompt and continue it with no parser in the way. `root` has no `/v1`. */
export async function fromRawCompletion(
  root: Endpoint,
  request: ChatRequest,
  signal?: AbortSignal,
): Promise<RawEmission> {
  async function ask(path: string, body: JsonObject, field: string): Promise<JsonObject> {
    let received = await fetchRaw(root, path, body, signal);
    // llama-server may close a pooled connection just as it is used.
    if ('failure' in received && received.failure === 'connection')
      received = await fetchRaw(root, path, body, signal);
    if ('failure' in received) throw new CallproofError('setup', `${path}: ${received.reason}`);
    const reply = asObject(parseJson(received.body.toString()));
    if (received.status === 200 && typeof reply[field] === 'string') return reply;
    throw new CallproofError(
      'setup',
      `${path} answered ${received.status} with no "${field}". It needs llama-server`,
    );
  }

  const { model, temperature, top_p, top_k, min_p, seed } = request;
  const {
    stream: _stream,
    stream_options: _options,
    logprobs: _logprobs,
    top_logprobs: _top,
    ...asked
  } = request;
  const { prompt } = await ask('/apply-template', asked, 'prompt');
  const sampling = {
    temperature,
    top_p,
    top_k,
    min_p,
    seed,
    n_predict: tokenLimit(request) ?? DEFAULT_TOKEN_LIMIT,
  };
  const { tokens, stop_type } = await ask(
    '/completion',
    { model, prompt, ...sampling, return_tokens: true },
    'content',
  );
  // The completion's own text leaves out special tokens.
  const { content } = await ask('/detokenize', { model, tokens }, 'content');
  if (content === '') throw new CallproofError('setup', '/completion returned no tokens');
  return {
    pieces: [String(content)],
    end: stop_type === 'limit' ? 'length' : 'stop',
    exact: true,
    provenance:
      "The emission is a second generation from the same prompt, by the server's raw completion endpoint.",
    prompt: String(prompt),
  };
}
