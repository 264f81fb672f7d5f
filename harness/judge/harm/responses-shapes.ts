import { asText, type JsonObject } from '../../support/json.ts';
import type { ResponsesFacts } from '../evidence/responses.ts';
import {
  advisable,
  allUnder,
  excused,
  type Field,
  type Fields,
  listOf,
  NAME,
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

const STATUS = oneOf('in_progress', 'completed', 'incomplete');
const ITEM_ID = under('responses/item-id-stable', NAME);
const LOGPROBS = optional(listOf({ token: STRING, logprob: NUMBER, top_logprobs: listOf() }));

const TEXT_PART: Fields = {
  type: oneOf('output_text'),
  text: STRING,
  annotations: listOf(),
  logprobs: LOGPROBS,
};
const SUMMARY_PART: Fields = { type: oneOf('summary_text'), text: STRING };
const THOUGHT_PART: Fields = { type: STRING, text: STRING };

function part(value: JsonObject, textPart: Fields = TEXT_PART): [string, Fields] {
  if (value.type === 'refusal') return ['refusal', { refusal: STRING }];
  if (value.type === 'reasoning_text' || value.type === 'summary_text')
    return ['reasoning_text', THOUGHT_PART];
  // A part of a type that we do not know is skipped, unless it holds text that clients will miss.
  const isOther = asText(value.type) !== '' && value.type !== 'output_text' && !('text' in value);
  return isOther ? ['other', {}] : ['output_text', textPart];
}

const call = (rule: string, textField: string): Fields => ({
  id: ITEM_ID,
  status: STATUS,
  call_id: under(rule, required(NAME)),
  name: under(rule, required(NAME)),
  [textField]: under(rule, required(STRING)),
});

const ITEMS = new Map<unknown, Fields>([
  [
    'message',
    { id: ITEM_ID, status: STATUS, role: oneOf('assistant'), content: listOf(part), phase: optional(STRING) },
  ],
  [
    'reasoning',
    {
      id: ITEM_ID,
      summary: listOf(SUMMARY_PART),
      content: optional(listOf(THOUGHT_PART)),
      encrypted_content: optional(STRING),
    },
  ],
  ['function_call', call('responses/function-call-fields', 'arguments')],
  ['custom_tool_call', call('responses/custom-call', 'input')],
]);

function item({ type }: JsonObject): [string, Fields] {
  const fields = ITEMS.get(type);
  return fields ? [asText(type), fields] : ['', { type: required(NAME) }];
}

// Servers commonly stream a text part without annotations, and only LangChain minds.
const STREAMED_TEXT_PART: Fields = { ...TEXT_PART, annotations: excused(listOf()) };
const STREAMED_MESSAGE: Fields = {
  ...ITEMS.get('message'),
  content: listOf((value) => part(value, STREAMED_TEXT_PART)),
};
const ADDED_MESSAGE: Fields = {
  ...STREAMED_MESSAGE,
  content: under('responses/item-added-first', listOf(part)),
};

const itemWith =
  (message: Fields) =>
  (value: JsonObject): [string, Fields] =>
    value.type === 'message' ? ['message', message] : item(value);

const USAGE: Fields = {
  input_tokens: required(WHOLE),
  output_tokens: required(WHOLE),
  total_tokens: required(WHOLE),
  input_tokens_details: optional(object({ cached_tokens: WHOLE })),
  output_tokens_details: optional(object({ reasoning_tokens: WHOLE })),
};

const response = (output: Field): Fields => ({
  id: NAME,
  object: oneOf('response'),
  created_at: NUMBER,
  model: STRING,
  status: STRING,
  output,
  error: optional(object({ code: optional(STRING), message: STRING })),
  incomplete_details: optional(object({ reason: under('responses/incomplete', advisable(STRING)) })),
  usage: under('responses/usage', optional(object(allUnder('responses/usage', USAGE)))),
  reasoning: optional(object()),
  service_tier: optional(STRING),
});

const OPENING: Fields = { response: object(response(under('responses/created-first', required(listOf())))) };
const CLOSING: Fields = {
  response: object(response(under('responses/final-output', listOf(itemWith(STREAMED_MESSAGE))))),
};

const OF_ITEM: Fields = { output_index: under('responses/output-index', required(WHOLE)) };
const IN_ITEM: Fields = { ...OF_ITEM, item_id: under('responses/item-id-stable', required(STRING)) };
const IN_CONTENT: Fields = {
  ...IN_ITEM,
  content_index: under('responses/content-part-order', required(WHOLE)),
};
const IN_SUMMARY: Fields = {
  ...IN_ITEM,
  summary_index: under('responses/content-part-order', required(WHOLE)),
};

const pair = (family: string, fields: Fields): Record<string, Fields> => ({
  [`${family}.added`]: fields,
  [`${family}.done`]: fields,
});
const streamedText = (family: string, position: Fields, textField: string): Record<string, Fields> => ({
  [`${family}.delta`]: { ...position, delta: STRING },
  [`${family}.done`]: { ...position, [textField]: STRING },
});

const EVENTS: Record<string, Fields> = {
  created: OPENING,
  queued: OPENING,
  in_progress: OPENING,
  completed: CLOSING,
  incomplete: CLOSING,
  failed: CLOSING,
  'output_item.added': { ...OF_ITEM, item: object(itemWith(ADDED_MESSAGE)) },
  'output_item.done': { ...OF_ITEM, item: under('responses/item-done', object(item)) },
  ...pair('content_part', { ...IN_CONTENT, part: object(part) }),
  ...pair('reasoning_summary_part', { ...IN_SUMMARY, part: object(SUMMARY_PART) }),
  ...streamedText('output_text', { ...IN_CONTENT, logprobs: LOGPROBS }, 'text'),
  ...streamedText('refusal', IN_CONTENT, 'refusal'),
  ...streamedText('reasoning_text', IN_CONTENT, 'text'),
  ...streamedText('reasoning_summary_text', IN_SUMMARY, 'text'),
  ...streamedText('function_call_arguments', IN_ITEM, 'arguments'),
  ...streamedText('custom_tool_call_input', IN_ITEM, 'input'),
};

const EVERY_EVENT: Fields = {
  type: under('responses/event-name', required(STRING)),
  sequence_number: under('responses/sequence-number', WHOLE),
};

const rule = 'responses/shape';
const BODY: Place = {
  name: 'the body',
  fields: response(under('responses/terminal-event', required(listOf(item)))),
  rule,
};
const PLACES = new Map(
  Object.entries(EVENTS).map(([type, fields]): [string, Place] => [
    `response.${type}`,
    { name: `response.${type}`, fields: { ...EVERY_EVENT, ...fields }, rule },
  ]),
);

/** `type` is the event's, or undefined for a buffered body. */
export function responsesPlaces(type: string | undefined): Place[] {
  return type === undefined ? [BODY] : [PLACES.get(type) ?? []].flat();
}

export function* shapedResponses({
  response: { events, final },
  streamed,
  refused,
}: ResponsesFacts): Iterable<Shaped> {
  if (!streamed && final && !refused) yield [final.response, final.event, responsesPlaces(undefined)];
  for (const { json, event, type } of events) yield [json, event, responsesPlaces(`response.${type}`)];
}
