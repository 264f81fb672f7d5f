import type { Judgement } from '../../judge/judgement.ts';
import { CallproofError } from '../../support/errors.ts';
import { asObject, asText, type JsonObject, objectsIn, parseJson } from '../../support/json.ts';
import { type ChatRequest, tokenLimit } from '../../wire/chat-request.ts';
import type { Exchange } from '../../wire/exchange.ts';
import { readReply } from '../../wire/read-reply.ts';
import { type Endpoint, fetchRaw } from '../../wire/send-request.ts';
import type { Turn } from '../../wire/turn.ts';

/** What the model wrote, as far as a recording can tell. */
export interface RawEmission {
  /** Its tokens where they are known, or else the text in one piece. */
  pieces: string[];
  end: 'stop' | 'length';
  /** These are known to be all of a model's own bytes. */
  exact: boolean;
  /** Where it came from, as a sentence for the case's note. */
  provenance: string;
  /** The prompt that it continues, where that is known. It is never saved. */
  prompt?: string;
}

const LEAK_RULES = ['content/no-markup-leak', 'reasoning/separate'];

/** Content that the server left unparsed. Once it has taken a call out, what is left is no emission. */
export function fromLeak({ turn, findings }: Judgement): RawEmission | undefined {
  const leaks = findings.some(({ rule, aboutMeaning }) => LEAK_RULES.includes(rule) && aboutMeaning);
  if (!leaks || turn.calls.length > 0 || turn.content.trim() === '') return undefined;
  const reasoning = turn.reasoning ? ' The reasoning that it split off is left out.' : '';
  return {
    pieces: [turn.content],
    end: turn.finishReason === 'length' ? 'length' : 'stop',
    exact: false,
    provenance: `The emission is content in which the server left markup, so it may lack special tokens.${reasoning}`,
  };
}

/** The emission that a reply's logprobs spell, unless they leave out something that the reply shows. */
export function fromLogprobs(exchange: Exchange, turn: Turn): RawEmission | undefined {
  const entries = readReply(exchange).events.flatMap(({ json }) => logprobsIn(asObject(json)));
  // A character that is split across tokens goes with the last of them.
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const tokens = entries.map(({ bytes, token }) =>
    Array.isArray(bytes) ? decoder.decode(Buffer.from(bytes), { stream: true }) : asText(token),
  );
  const counted = turn.usage?.completionTokens;
  // The count may include the end token.
  if (tokens.join('') === '' || (counted !== undefined && entries.length < counted - 1)) return undefined;
  if (!accountsFor(tokens.join(''), turn)) return undefined;

  // Some servers list a special token with no text.
  const hasBlanks = entries
    .slice(0, -1)
    .some(({ bytes, token }) => !token && !(Array.isArray(bytes) && bytes.length > 0));
  const exact = counted !== undefined && !hasBlanks;
  return {
    pieces: tokens.filter(Boolean),
    end: turn.finishReason === 'length' ? 'length' : 'stop',
    exact,
    provenance: `The emission is the tokens of the reply's logprobs${exact ? '' : ', which may lack some'}.`,
  };
}

/** Whether all that the turn holds could have come from this text. */
export function accountsFor(text: string, { content, reasoning, calls }: Turn): boolean {
  const isSubsequence = (part: string): boolean => {
    let at = 0;
    for (const character of part.replace(/\s+/g, '')) {
      at = text.indexOf(character, at) + 1;
      if (at === 0) return false;
    }
    return true;
  };
  return isSubsequence(content) && isSubsequence(reasoning) && calls.every(({ name }) => text.includes(name));
}

function logprobsIn(payload: JsonObject): JsonObject[] {
  if (payload.type === 'response.output_text.delta') return objectsIn(payload.logprobs);
  const parts = objectsIn(payload.output).flatMap(({ content }) => objectsIn(content));
  const choices = objectsIn(payload.choices).filter(({ index }) => !index);
  return [
    ...parts.flatMap(({ logprobs }) => objectsIn(logprobs)),
    ...choices.flatMap(({ logprobs }) => objectsIn(asObject(logprobs).content)),
  ];
}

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
