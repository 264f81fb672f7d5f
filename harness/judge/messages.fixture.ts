import { OSLO } from './exchanges.fixture.ts';

export const textBlock = (text = 'Hi') => ({ type: 'text', text });
export const THOUGHT = { type: 'thinking', thinking: 'Hm.', signature: 'c2ln' };
export const useBlock = (fields = {}) => ({
  type: 'tool_use',
  id: 'a',
  name: 'get_weather',
  input: JSON.parse(OSLO),
  ...fields,
});

export const message = (content, fields = {}) => ({
  id: 'msg',
  type: 'message',
  role: 'assistant',
  model: 'm',
  content,
  stop_reason: content.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn',
  stop_sequence: null,
  usage: { input_tokens: 9, output_tokens: 4 },
  ...fields,
});

function blockEvents(block, index) {
  const around = (blank, ...deltas) => [
    { type: 'content_block_start', index, content_block: { ...block, ...blank } },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ];
  const { type, text, thinking, signature, input } = block;
  if (type === 'text') return around({ text: '' }, { type: 'text_delta', text });
  if (input) return around({ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(input) });
  if (type !== 'thinking') return around({});
  const signing = signature === undefined ? [] : [{ type: 'signature_delta', signature }];
  return around(
    { thinking: '', signature: signature && '' },
    { type: 'thinking_delta', thinking },
    ...signing,
  );
}

/** The events of a correct stream. */
export function messageEvents(blocks, fields = {}) {
  const { stop_reason, stop_sequence, usage } = message(blocks, fields);
  return [
    {
      type: 'message_start',
      message: message([], { stop_reason: null, usage: { ...usage, output_tokens: 1 } }),
    },
    ...blocks.flatMap(blockEvents),
    { type: 'message_delta', delta: { stop_reason, stop_sequence }, usage },
    { type: 'message_stop' },
  ];
}

export const named = (events) => ({
  api: 'messages',
  body: events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''),
});
export const whole = (blocks, fields = {}) => ({
  api: 'messages',
  body: JSON.stringify(message(blocks, fields)),
});
