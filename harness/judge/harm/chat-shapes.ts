import { isAbsent, type JsonObject } from '../../support/json.ts';
import type { ChatFacts } from '../evidence/chat.ts';
import {
  allUnder,
  type Field,
  type Fields,
  listOf,
  NUMBER,
  object,
  oneOf,
  optional,
  type Place,
  required,
  type Shaped,
  STRING,
  under,
  WHOLE,
} from './shape.ts';

// What a fragment, a delta or a message must hold depends on the rest of the reply, so other rules judge that.

const CALL: Fields = {
  index: under(
    'tool-call/index-present',
    optional({ ...WHOLE, values: { fit: Number.isInteger, odd: 0.5 } }),
  ),
  id: under('tool-call/id-present', optional(STRING)),
  type: under('tool-call/type', optional(STRING)),
  function: optional(
    object({
      name: under('tool-call/name-present', optional(STRING)),
      arguments: under('tool-call/arguments-string', optional(STRING)),
    }),
  ),
};

const SAID: Fields = {
  role: under('role/assistant', optional(STRING)),
  content: under('content/string-or-null', optional(STRING)),
  refusal: optional(STRING),
  reasoning_content: under('reasoning/separate', optional(STRING)),
  reasoning: under('reasoning/separate', optional(STRING)),
  annotations: optional(listOf()),
  function_call: optional(object()),
  tool_calls: under('tool-call/type', optional(listOf(CALL))),
};

const TOKENS = optional(listOf({ token: STRING, logprob: NUMBER, top_logprobs: listOf() }));

const CHOICE: Fields = {
  index: under('choice/index', required(WHOLE)),
  finish_reason: under('finish/known-value', optional(STRING)),
  logprobs: optional(object({ content: TOKENS, refusal: TOKENS })),
};

const USAGE: Fields = {
  prompt_tokens: required(WHOLE),
  completion_tokens: required(WHOLE),
  total_tokens: required(WHOLE),
  prompt_tokens_details: optional(object({ cached_tokens: optional(WHOLE) })),
  completion_tokens_details: optional(object({ reasoning_tokens: optional(WHOLE) })),
};

const envelope = (kind: string): Fields => ({
  id: under('envelope/required-fields', required(STRING)),
  model: under('envelope/required-fields', required(STRING)),
  created: under('envelope/required-fields', required(WHOLE)),
  object: under('envelope/object', required(oneOf(kind))),
  system_fingerprint: optional(STRING),
  service_tier: optional(STRING),
  usage: under('usage/counts', optional(object(allUnder('usage/counts', USAGE)))),
});

const choices = (said: Fields): Field =>
  under('envelope/choices-array', optional(listOf({ ...CHOICE, ...said })));
const place = (name: string, fields: Fields): Place => ({ name, fields, rule: 'envelope/shape' });

const BODY = place('the body', {
  ...envelope('chat.completion'),
  choices: choices({ message: under('role/assistant', optional(object(SAID))) }),
});
const CHUNK = place('a chunk', envelope('chat.completion.chunk'));
const USAGE_CHUNK = place('a chunk with usage', CHUNK.fields);
const CHOICES = place('a chunk', {
  choices: choices({ delta: under('choice/delta-present', optional(object(SAID))) }),
});

export function chatPlaces(json: JsonObject, streamed: boolean): Place[] {
  return streamed ? [isAbsent(json.usage) ? CHUNK : USAGE_CHUNK, CHOICES] : [BODY];
}

export function* shapedChat({ chunks, streamed }: ChatFacts): Iterable<Shaped> {
  for (const { json, event } of chunks) yield [json, event, chatPlaces(json, streamed)];
}
