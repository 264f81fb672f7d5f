import { asObject, asText, isObject, type JsonObject, objectsIn, parseJson } from '../../../support/json.ts';
import type { SseEvent } from '../../../wire/write-reply.ts';
import { DONE } from '../../http/reply.ts';
import type { FaultTable, Wrapper } from '../fault.ts';
import { all, ignoring, inEvents, inReply, perRequest } from '../wrappers/around.ts';

type Patch = (part: JsonObject) => JsonObject | false;

function patched(part: unknown, patch: Patch): unknown {
  return isObject(part) ? { ...part, ...patch(part) } : part;
}

function inData(patch: Patch): Wrapper {
  return inEvents(({ name, data }) => [{ name, data: { ...data, ...patch(data) } }]);
}

function inBody(patch: Patch): Wrapper {
  return inReply((reply) =>
    'body' in reply && reply.status === 200
      ? { ...reply, body: { ...reply.body, ...patch(reply.body) } }
      : reply,
  );
}

function inBlocks(type: string, patch: Patch): Wrapper {
  const ofType: Patch = (block) => block.type === type && patch(block);
  return all(
    inBody(({ content }) => ({ content: objectsIn(content).map((block) => patched(block, ofType)) })),
    inData(({ content_block }) => ({ content_block: patched(content_block, ofType) })),
  );
}

function inDeltas(patch: Patch): Wrapper {
  return inData(({ delta }) => ({ delta: patched(delta, patch) }));
}

function ending(from: string, to: string | null): Wrapper {
  const patch: Patch = ({ stop_reason }) => stop_reason === from && { stop_reason: to };
  return all(inBody(patch), inDeltas(patch));
}

function replacing(name: string, replace: (event: SseEvent) => SseEvent[]): Wrapper {
  return inEvents((event) => (event.name === name ? replace(event) : [event]));
}

const without = (name: string): Wrapper => replacing(name, () => []);

function stopsLast(): Wrapper {
  const held: SseEvent[] = [];
  return all(
    replacing('content_block_stop', (event) => (held.push(event) ? [] : [])),
    replacing('message_delta', (event) => [...held, event]),
  );
}

function inputInOpeningToo(): Wrapper {
  let opening: SseEvent | undefined;
  return inEvents((event) => {
    const held = opening;
    opening = asObject(event.data.content_block).type === 'tool_use' ? event : undefined;
    if (!held) return opening ? [] : [event];
    const input = parseJson(asText(asObject(event.data.delta).partial_json));
    return [
      { ...held, data: { ...held.data, content_block: patched(held.data.content_block, () => ({ input })) } },
      event,
    ];
  });
}

const EMPTY_TEXT = { type: 'text', text: '' };
const named = (type: string, fields: JsonObject): SseEvent => ({ name: type, data: { type, ...fields } });

export const MESSAGES_FAULTS: FaultTable = {
  'messages/event-name': ['Events have no `event:` line', inEvents(({ data }) => [{ data }])],
  'messages/event-name-matches': [
    'A block stops under `event: content_block_delta`',
    replacing('content_block_stop', ({ data }) => [{ name: 'content_block_delta', data }]),
  ],
  'messages/start-first': ['`message_start` is never sent', without('message_start')],
  'messages/stop-last': ['`message_stop` is never sent', without('message_stop')],
  'messages/no-done-sentinel': [
    '`[DONE]` follows `message_stop`',
    inEvents((event) => (event.name === 'message_stop' ? [event, DONE] : [event])),
  ],
  'messages/envelope': [
    'A body is wrapped in `{"message": …}`',
    inReply((reply) => ('body' in reply ? { ...reply, body: { message: reply.body } } : reply)),
  ],
  'messages/usage-present': [
    'There is no usage at the end',
    all(
      inBody(() => ({ usage: undefined })),
      inData(() => ({ usage: undefined })),
    ),
  ],
  'messages/block-fields': ['Text blocks have no `text`', inBlocks('text', () => ({ text: undefined }))],
  'messages/tool-id-present': ['Calls have no `id`', inBlocks('tool_use', () => ({ id: undefined }))],
  'messages/tool-name': ['Names are empty', inBlocks('tool_use', () => ({ name: '' }))],
  'messages/usage-input-early': [
    '`message_start` counts no input',
    inData(({ message }) => ({
      message: patched(message, () => ({ usage: { input_tokens: 0, output_tokens: 0 } })),
    })),
  ],
  'messages/block-index': ['Every block has the index 0', inData((data) => 'index' in data && { index: 0 })],
  'messages/block-started': ['Blocks are never started', without('content_block_start')],
  'messages/block-stopped': ['Blocks are never stopped', without('content_block_stop')],
  'messages/blocks-sequential': ['All blocks are stopped at the end', perRequest(stopsLast)],
  'messages/delta-type': [
    'Text is sent in deltas of thinking',
    inDeltas(
      ({ type, text }) =>
        type === 'text_delta' && { type: 'thinking_delta', thinking: text, text: undefined },
    ),
  ],
  'messages/text-nonempty': [
    'An empty text block comes first',
    all(
      inBody(({ content }) => ({ content: [EMPTY_TEXT, ...objectsIn(content)] })),
      inData(({ index }) => typeof index === 'number' && { index: index + 1 }),
      replacing('message_start', (event) => [
        event,
        named('content_block_start', { index: 0, content_block: EMPTY_TEXT }),
        named('content_block_stop', { index: 0 }),
      ]),
    ),
  ],
  'messages/thinking-signature': [
    'Thinking has no signature',
    all(
      inBlocks('thinking', () => ({ signature: undefined })),
      inEvents((event) => (asObject(event.data.delta).type === 'signature_delta' ? [] : [event])),
    ),
  ],
  'messages/tool-id-unique': [
    'Every call has the id `toolu_0`',
    inBlocks('tool_use', () => ({ id: 'toolu_0' })),
  ],
  'messages/tool-id-charset': [
    'Ids have a dot',
    inBlocks('tool_use', ({ id }) => ({ id: asText(id).replace('_', '._') })),
  ],
  'messages/tool-input-json': [
    'The input of a call is streamed twice',
    inEvents((event) => (asObject(event.data.delta).partial_json ? [event, event] : [event])),
  ],
  'messages/tool-input-once': ['The input of a call is in its opening too', perRequest(inputInOpeningToo)],
  'messages/stop-reason': ['`tool_use` is reported as `tool_calls`', ending('tool_use', 'tool_calls')],
  'messages/stop-tool-use': ['`tool_use` is reported as `end_turn`', ending('tool_use', 'end_turn')],
  'messages/stop-tool-use-nonempty': ['`end_turn` is reported as `tool_use`', ending('end_turn', 'tool_use')],
  'messages/stop-max-tokens': ['`max_tokens` is reported as `end_turn`', ending('max_tokens', 'end_turn')],
  'messages/stop-sequence': [
    'The sequence that matched is not named',
    all(
      inBody(() => ({ stop_sequence: null })),
      inDeltas((delta) => 'stop_sequence' in delta && { stop_sequence: null }),
    ),
  ],
  'messages/tool-choice': ['`tool_choice` is ignored', ignoring('tool_choice')],
  'messages/error-shape': [
    'An error lacks the outer `type`',
    all(
      inReply((reply) =>
        'body' in reply && reply.body.error ? { ...reply, body: { error: reply.body.error } } : reply,
      ),
      replacing('error', ({ name, data }) => [{ name, data: { error: data.error } }]),
    ),
  ],
};
