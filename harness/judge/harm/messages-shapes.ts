import { asText, type JsonObject } from '../../support/json.ts';
import type { MessagesFacts } from '../evidence/messages.ts';
import {
  allUnder,
  type Field,
  type Fields,
  listOf,
  NAME,
  object,
  oneOf,
  optional,
  type Place,
  required,
  type Shape,
  type Shaped,
  STRING,
  under,
  WHOLE,
} from './shape.ts';

const FIELDS = 'messages/block-fields';
const USAGE = 'messages/usage-present';
const TEXT = required(STRING);
const SIGNATURE = under('messages/thinking-signature', optional(STRING));

/** Picks the fields by `type`. A type that we do not know is passed over. */
function byType(rule: string, kinds: Record<string, Fields>): Shape {
  const known = new Map(Object.entries(kinds));
  return ({ type }: JsonObject) => {
    const fields = known.get(asText(type));
    return fields ? [asText(type), fields] : ['', { type: under(rule, required(NAME)) }];
  };
}

const block = (inputRule: string): Shape =>
  byType(FIELDS, {
    text: { text: under(FIELDS, TEXT) },
    thinking: { thinking: under(FIELDS, TEXT), signature: SIGNATURE },
    redacted_thinking: { data: under(FIELDS, TEXT) },
    tool_use: {
      id: under('messages/tool-id-present', required(NAME)),
      name: under('messages/tool-name', required(NAME)),
      input: under(inputRule, required(object())),
    },
  });

const usage = (input_tokens: Field): Field =>
  under(
    USAGE,
    required(
      object(
        allUnder(USAGE, {
          input_tokens,
          output_tokens: required(WHOLE),
          cache_read_input_tokens: optional(WHOLE),
          cache_creation_input_tokens: optional(WHOLE),
        }),
      ),
    ),
  );

const STOP_SEQUENCE = under('messages/stop-sequence', optional(STRING));
const MESSAGE: Fields = {
  id: TEXT,
  model: TEXT,
  type: required(oneOf('message')),
  role: required(oneOf('assistant')),
  content: required(listOf(block('messages/tool-input-json'))),
  usage: usage(required(WHOLE)),
};
const INDEX = under('messages/block-started', required(WHOLE));

const EVENTS: Record<string, [rule: string, fields: Fields]> = {
  message_start: ['messages/envelope', { message: required(object(MESSAGE)) }],
  content_block_start: [
    FIELDS,
    { index: under('messages/block-index', required(WHOLE)), content_block: required(object(block(FIELDS))) },
  ],
  content_block_delta: [
    'messages/delta-type',
    {
      index: INDEX,
      delta: required(
        object(
          byType('messages/delta-type', {
            text_delta: { text: TEXT },
            thinking_delta: { thinking: TEXT },
            signature_delta: { signature: TEXT },
            input_json_delta: { partial_json: TEXT },
          }),
        ),
      ),
    },
  ],
  content_block_stop: [FIELDS, { index: INDEX }],
  message_delta: [
    'messages/stop-reason',
    { delta: required(object({ stop_sequence: STOP_SEQUENCE })), usage: usage(optional(WHOLE)) },
  ],
};

const BODY: Place = {
  name: 'the body',
  fields: { ...MESSAGE, stop_sequence: STOP_SEQUENCE },
  rule: 'messages/envelope',
};
const PLACES = new Map(
  Object.entries(EVENTS).map(([name, [rule, fields]]): [string, Place] => [name, { name, fields, rule }]),
);

/** `type` is the event's, or undefined for a buffered body. */
export function messagesPlaces(type: string | undefined): Place[] {
  return type === undefined ? [BODY] : [PLACES.get(type) ?? []].flat();
}

export function* shapedMessages({ message: { events, head }, streamed }: MessagesFacts): Iterable<Shaped> {
  if (!streamed && head) yield [head.json, head.event, messagesPlaces(undefined)];
  for (const { json, event, type } of events) yield [json, event, messagesPlaces(type)];
}
