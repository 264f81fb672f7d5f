import { CITY, completion, DONE, errorBody, knowing, saying, USER } from '../../exchanges.fixture.ts';
import {
  message,
  messageEvents,
  named,
  THOUGHT,
  textBlock,
  useBlock,
  whole,
} from '../../messages.fixture.ts';

const [TEXT, CALL] = [textBlock(), useBlock()];
const streamOf = (blocks, fields = {}) => named(messageEvents(blocks, fields));
const GOOD = streamOf([THOUGHT, TEXT, CALL]);
const without = (type, blocks, fields = {}) =>
  named(messageEvents(blocks, fields).filter((event) => event.type !== type));
const changing = (type, fields, ...blocks) =>
  named(
    messageEvents(blocks).map((event) => (event.type.startsWith(type) ? { ...event, ...fields } : event)),
  );
const edited = (example, from, to) => ({ ...example, body: example.body.replaceAll(from, to) });
const withInput = (partial_json, fields = {}) =>
  named(
    messageEvents([CALL], fields).with(2, {
      type: 'content_block_delta',
      index: 0,
      delta: { type: 'input_json_delta', partial_json },
    }),
  );
const asking = (fields, example) => ({
  ...example,
  request: {
    messages: [USER],
    max_tokens: 99,
    tools: ['get_weather', 'get_time'].map((name) => ({ name, input_schema: CITY })),
    ...fields,
  },
});
const ERROR = { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } };
const OPENING = messageEvents([TEXT]).slice(0, 3);
const CUT = { stop_reason: 'max_tokens' };
const STOPPED = { stop_reason: 'stop_sequence', stop_sequence: 'END' };
const SEARCH = [useBlock({ type: 'server_tool_use' }), { type: 'web_search_tool_result', content: [] }, TEXT];
const TWO = messageEvents([TEXT, CALL]);

export const MESSAGES_EXAMPLES = {
  'messages/event-name': {
    valid: [GOOD, named(TWO.toSpliced(2, 0, { type: 'ping' }, { type: 'new_kind' }))],
    error: ['', 'event: message\n'].map((line) => edited(GOOD, /^event: .*\n/gm, line)),
  },
  'messages/event-name-matches': {
    valid: [GOOD],
    warning: [edited(GOOD, 'event: content_block_stop', 'event: content_block_delta')],
    error: [edited(GOOD, '"type":"content_block_stop",', '')],
  },
  'messages/start-first': {
    valid: [named([{ type: 'ping' }, ...TWO]), named([ERROR])],
    error: [without('message_start', [TEXT]), named([TWO[0], ...TWO]), { api: 'messages', ...saying('Hi') }],
  },
  'messages/stop-last': {
    valid: [named([...OPENING, ERROR]), knowing('Hi', 'cancel', named(OPENING))],
    error: [without('message_stop', [TEXT]), named(OPENING), named([...TWO, TWO.at(-2)])],
    warning: [named([...TWO, TWO.at(-1)])],
  },
  'messages/no-done-sentinel': { valid: [GOOD], warning: [{ ...GOOD, body: GOOD.body + DONE }] },
  'messages/envelope': {
    valid: [whole([]), whole([THOUGHT, TEXT, CALL])],
    error: [
      { api: 'messages', body: '' },
      { api: 'messages', ...completion({ content: 'Hi' }) },
    ],
  },
  'messages/usage-present': {
    valid: [changing('message_delta', { usage: { output_tokens: 4 } }, TEXT)],
    error: [changing('message_delta', { usage: undefined }, TEXT), whole([TEXT], { usage: undefined })],
  },
  'messages/block-fields': {
    valid: [streamOf(SEARCH)],
    error: [
      changing('content_block_start', { content_block: { type: 'text' } }, TEXT),
      whole([{ type: 'text' }]),
    ],
  },
  'messages/tool-id-present': {
    valid: [GOOD],
    error: [streamOf([useBlock({ id: '' })]), whole([useBlock({ id: undefined })])],
  },
  'messages/tool-name': {
    valid: [GOOD],
    error: [streamOf([useBlock({ name: '' })]), whole([useBlock({ name: undefined })])],
  },
  'messages/usage-input-early': {
    valid: [
      streamOf([TEXT], { usage: { input_tokens: 0, output_tokens: 0 } }),
      streamOf([TEXT], { usage: { input_tokens: 0, cache_read_input_tokens: 9, output_tokens: 4 } }),
    ],
    warning: [edited(GOOD, '"input_tokens":9,"output_tokens":1', '"input_tokens":0,"output_tokens":0')],
  },
  'messages/block-index': {
    valid: [named([{ ...TWO[0], message: message([TEXT], { stop_reason: null }) }, ...TWO.slice(4)])],
    error: [0, 1].map((index) => changing('content_block', { index }, TEXT, CALL)),
  },
  'messages/block-started': {
    warning: [named(TWO.toSpliced(3, 0, TWO[3]))],
    valid: [GOOD],
    error: [
      without('content_block_start', [TEXT]),
      named(TWO.with(2, TWO[3]).with(3, TWO[2])),
      named(TWO.with(1, TWO[2]).with(2, TWO[1])),
    ],
  },
  'messages/block-stopped': {
    valid: [without('content_block_stop', [CALL], CUT)],
    error: [without('content_block_stop', [CALL]), without('content_block_stop', [CALL, TEXT], CUT)],
    warning: [without('content_block_stop', [TEXT])],
  },
  'messages/blocks-sequential': { valid: [GOOD], warning: [named(TWO.with(3, TWO[4]).with(4, TWO[3]))] },
  'messages/delta-type': {
    valid: [streamOf(SEARCH), named(TWO.toSpliced(3, 0, { ...TWO[2], delta: { type: 'new_delta' } }))],
    error: [changing('content_block_delta', { delta: { type: 'thinking_delta', thinking: 'Hm.' } }, TEXT)],
  },
  'messages/text-nonempty': {
    valid: [streamOf([textBlock('\n\n'), THOUGHT, TEXT])],
    warning: [streamOf([textBlock(''), CALL]), whole([textBlock(''), CALL])],
  },
  'messages/thinking-signature': {
    valid: [
      whole([{ ...THOUGHT, signature: '' }]),
      streamOf([
        { ...THOUGHT, thinking: '' },
        { type: 'redacted_thinking', data: 'x' },
      ]),
    ],
    error: [whole([{ ...THOUGHT, signature: undefined }])],
    warning: [streamOf([{ ...THOUGHT, signature: undefined }])],
  },
  'messages/tool-id-unique': {
    valid: [streamOf([CALL, useBlock({ id: 'b' })])],
    error: [streamOf([CALL, CALL])],
  },
  'messages/tool-id-charset': {
    valid: [whole([useBlock({ id: 'call-1_A' })])],
    warning: [whole([useBlock({ id: 'functions.f:0' })])],
  },
  'messages/tool-input-json': {
    valid: [withInput(''), withInput('{"city":"Os', CUT)],
    error: ['{"city":"Os', '{}{}', '[]'].map((text) => withInput(text)),
  },
  'messages/tool-input-once': {
    valid: [named(messageEvents([CALL]).toSpliced(1, 2, { ...TWO[4], index: 0, content_block: CALL }))],
    error: [changing('content_block_start', { content_block: CALL }, CALL)],
  },
  'messages/stop-reason': {
    valid: ['pause_turn', 'refusal', 'model_context_window_exceeded'].map((stop_reason) =>
      whole([TEXT], { stop_reason }),
    ),
    error: [
      whole([TEXT], { stop_reason: null }),
      streamOf([CALL], { stop_reason: 'tool_calls' }),
      without('message_delta', [TEXT]),
    ],
    warning: [whole([TEXT], { stop_reason: 'compaction' })],
  },
  'messages/stop-tool-use': {
    valid: [streamOf(SEARCH), whole([CALL], STOPPED)],
    error: [
      whole([CALL], { stop_reason: 'end_turn' }),
      asking(
        { tool_choice: { type: 'tool', name: 'get_weather' } },
        streamOf([CALL], { stop_reason: 'end_turn' }),
      ),
    ],
  },
  'messages/stop-tool-use-nonempty': { valid: [GOOD], warning: [whole([TEXT], { stop_reason: 'tool_use' })] },
  'messages/stop-max-tokens': {
    valid: [knowing('Hi', 'length', whole([TEXT], CUT))],
    error: [knowing('Hi', 'length', whole([TEXT])), asking({ max_tokens: 4 }, withInput('{"city":"Os'))],
  },
  'messages/stop-sequence': {
    valid: [
      asking({ stop_sequences: ['END'] }, whole([TEXT], STOPPED)),
      knowing('Hi', 'stop', asking({ stop_sequences: ['END'] }, whole([TEXT]))),
    ],
    warning: [
      whole([TEXT], { ...STOPPED, stop_sequence: null }),
      asking({ stop_sequences: ['X'] }, whole([TEXT], STOPPED)),
      knowing('Hi', 'stop', whole([TEXT]), { sawStopSequence: true }),
    ],
  },
  'messages/tool-choice': {
    valid: [
      asking({ tool_choice: { type: 'any' } }, GOOD),
      asking({ tool_choice: { type: 'any' } }, streamOf(SEARCH)),
    ],
    error: [
      asking({ tool_choice: { type: 'none' } }, GOOD),
      asking({ tool_choice: { type: 'any' } }, whole([TEXT])),
      asking({ tool_choice: { type: 'tool', name: 'get_time' } }, GOOD),
      asking(
        { tool_choice: { type: 'auto', disable_parallel_tool_use: true } },
        whole([CALL, useBlock({ id: 'b' })]),
      ),
    ],
  },
  'messages/error-shape': {
    valid: [{ api: 'messages', status: 529, body: JSON.stringify(ERROR) }, named([...OPENING, ERROR])],
    error: [
      { api: 'messages', ...errorBody(400, 'No.') },
      { api: 'messages', status: 422, body: '{"detail":"No."}' },
      edited(named([...OPENING, ERROR]), 'event: error\n', ''),
    ],
  },
};
