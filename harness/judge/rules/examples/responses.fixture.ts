import { completion, errorBody, knowing } from '../../exchanges.fixture.ts';
import {
  askingFor,
  buffered,
  callItem,
  changing,
  customItem,
  eventsOf,
  messageItem,
  RESPONSE_USAGE,
  response,
  sent,
  streamOf,
  summaryItem,
  thoughtItem,
  without,
} from '../../responses.fixture.ts';

const [MESSAGE, CALL, CUSTOM] = [messageItem(), callItem(), customItem()];
const SUMMARY = summaryItem();
const GOOD = streamOf(MESSAGE, CALL, CUSTOM);
const CUT = { status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' } };
const OPENING = eventsOf([MESSAGE]).slice(0, 4);
const ERROR = { type: 'error', message: 'boom', code: null };
const FAILED = {
  type: 'response.failed',
  response: response([], { status: 'failed', error: { message: 'boom' }, usage: null }),
};
function inTwoParts(secondIndex) {
  const events = eventsOf([MESSAGE]);
  const second = events.slice(2, 6).map((event) => ({ ...event, content_index: secondIndex }));
  const item = { ...MESSAGE, content: [...MESSAGE.content, ...MESSAGE.content] };
  const [done, completed] = events.slice(6);
  return sent([
    ...events.slice(0, 6),
    ...second,
    { ...done, item },
    { ...completed, response: response([item]) },
  ]);
}
function resumed(start, fields = {}) {
  const events = eventsOf([MESSAGE, CALL], fields).map((event, sequence_number) => ({
    ...event,
    sequence_number,
  }));
  return { ...sent(events.slice(start)), ending: 'saved' };
}
/** The stream without a key, wherever it is. */
const lacking = (key, ...items) =>
  sent(JSON.parse(JSON.stringify(eventsOf(items), (name, value) => (name === key ? undefined : value))));
const HISTORY = { input: [CALL, { type: 'function_call_output', call_id: 'a', output: '3' }] };
const refusing = (status, message) => ({ api: 'responses', ...errorBody(status, message) });
const allowed = (mode) => ({
  tool_choice: { type: 'allowed_tools', mode, tools: [{ type: 'function', name: 'get_time' }] },
});

export const RESPONSES_EXAMPLES = {
  'responses/event-name': {
    valid: [GOOD],
    warning: ['', 'event: message\n'].map((line) => ({
      ...GOOD,
      body: GOOD.body.replace(/^event: .*\n/gm, line),
    })),
    error: [{ ...GOOD, body: GOOD.body.replace('"type":"response.created",', '') }],
  },
  'responses/sequence-number': {
    valid: [changing('completed', { sequence_number: 99 }, CALL)],
    warning: [
      ...[0, undefined, '9'].map((sequence_number) => changing('completed', { sequence_number }, CALL)),
      changing('', { sequence_number: undefined }, CALL),
    ],
  },
  'responses/created-first': {
    valid: [
      ...[3, 7, 8].map((start) => resumed(start)),
      resumed(1, { background: true }),
      sent([ERROR, FAILED]),
    ],
    error: [
      resumed(1),
      without('created', CALL),
      changing('created', { response: response(undefined) }, CALL),
      sent(eventsOf([CALL]).toSpliced(1, 0, { type: 'response.in_progress', response: response(null) })),
    ],
  },
  'responses/terminal-event': {
    valid: [
      buffered([CALL]),
      buffered([], { status: 'queued', background: true }),
      knowing('Hi', 'cancel', sent(OPENING)),
    ],
    error: [
      without('completed', CALL),
      changing('completed', { response: response([CALL], CUT) }, CALL),
      sent([...eventsOf([]), ...eventsOf([]).slice(1)]),
      buffered([], { status: 'in_progress' }),
      { api: 'responses', body: '' },
      { api: 'responses', ...completion({ content: 'Hi' }) },
    ],
  },
  'responses/item-added-first': {
    valid: [GOOD],
    error: [
      without('output_item.added', MESSAGE, CALL),
      changing('output_item.added', { item: { ...MESSAGE, content: undefined } }, MESSAGE),
      changing('completed', { response: response([MESSAGE, CALL]) }, MESSAGE),
    ],
  },
  'responses/output-index': {
    valid: [GOOD],
    error: [
      changing('', { output_index: 1 }, CALL),
      changing('', { output_index: 0 }, MESSAGE, CALL),
      changing('delta', { output_index: undefined }, CALL),
    ],
  },
  'responses/item-id-stable': {
    valid: [GOOD],
    error: [
      streamOf(CALL, callItem({ call_id: 'b' })),
      changing('completed', { response: response([callItem({ id: 'other' })]) }, CALL),
      changing('completed', { response: response([CALL], { id: 'other' }) }, CALL),
      changing('delta', { item_id: 'other' }, MESSAGE, CALL),
      changing('output_item.done', { item: callItem({ id: 'other' }) }, CALL),
    ],
  },
  'responses/content-part-order': {
    valid: [
      sent([...OPENING, { type: 'response.incomplete', response: response([MESSAGE], CUT) }]),
      inTwoParts(1),
    ],
    warning: [
      without('output_text.done', MESSAGE),
      without('content_part.done', MESSAGE),
      without('delta', SUMMARY),
      changing('content_part.added', { part: MESSAGE.content[0] }, MESSAGE),
    ],
    error: [
      without('content_part.added', MESSAGE),
      without('output_text.delta', MESSAGE),
      without('summary_part.added', SUMMARY),
      without('content_part.added', thoughtItem()),
      changing('output_item.added', { item: { ...SUMMARY, summary: undefined } }, SUMMARY),
      changing('delta', { summary_index: undefined }, SUMMARY),
      changing('', { content_index: 1 }, MESSAGE),
      inTwoParts(2),
      changing('', { content_index: undefined }, MESSAGE),
      changing('delta', { content_index: undefined }, MESSAGE),
    ],
  },
  'responses/item-done': {
    valid: [sent([...OPENING, ERROR, FAILED])],
    warning: [changing('delta', { delta: 'H' }, thoughtItem())],
    error: [
      sent(
        eventsOf([CALL]).flatMap((event) => (event.type.endsWith('item.done') ? [event, event] : [event])),
      ),
      changing('delta', { delta: 'HHm.' }, SUMMARY),
      changing('output_item.added', { item: callItem({ call_id: 'other', arguments: '' }) }, CALL),
      without('output_item.done', CALL),
      changing('output_item.added', { item: callItem({ name: 'get', arguments: '' }) }, CALL),
      changing('output_item.done', { item: messageItem('') }, MESSAGE),
      changing('delta', { delta: 'H' }, MESSAGE),
    ],
  },
  'responses/final-output': {
    valid: [changing('completed', { response: response([{ ...MESSAGE, id: 'other' }]) }, MESSAGE)],
    error: [
      changing('completed', { response: response([summaryItem('Ah.')]) }, SUMMARY),
      changing('completed', { response: response([callItem({ call_id: 'other' })]) }, CALL),
      changing('completed', { response: response([]) }, CALL),
      changing('completed', { response: response([callItem({ name: 'get_time' })]) }, CALL),
      changing('completed', { response: response([customItem({ name: 'other' })]) }, CUSTOM),
      changing('completed', { response: response([messageItem('Bye')]) }, MESSAGE),
    ],
  },
  'responses/function-call-fields': {
    valid: [GOOD],
    error: [
      streamOf(callItem({ call_id: undefined })),
      changing('output_item.added', { item: callItem({ name: '', arguments: '' }) }, CALL),
      buffered([callItem({ arguments: {} })]),
    ],
  },
  'responses/call-id-unique': {
    valid: [GOOD],
    error: [
      streamOf(CALL, callItem({ id: 'fc2' })),
      { ...streamOf(CALL, CALL), also: ['error responses/item-id-stable'] },
    ],
  },
  'responses/arguments-consistent': {
    valid: [changing('arguments.done', { arguments: '{"city": "Oslo"}' }, CALL)],
    warning: [without('delta', CALL), changing('arguments.done', { arguments: '{}' }, CALL)],
    error: [
      changing('output_item.added', { item: CALL }, CALL),
      changing('delta', { delta: '{"city":' }, CALL),
      changing('completed', { response: response([callItem({ arguments: '' })]) }, CALL),
    ],
  },
  'responses/custom-call': {
    valid: [askingFor({}, GOOD)],
    error: [
      changing('delta', { delta: 'y' }, CUSTOM),
      buffered([customItem({ input: undefined })]),
      askingFor({}, streamOf(callItem({ name: 'patch' }))),
    ],
  },
  'responses/incomplete': {
    valid: [knowing('Hi', 'length', sent(eventsOf([{ ...MESSAGE, status: 'incomplete' }], CUT)))],
    warning: [sent(eventsOf([MESSAGE], { incomplete_details: {} }))],
    error: [
      knowing('Hi', 'length', streamOf(MESSAGE)),
      buffered([MESSAGE], { status: 'incomplete' }),
      buffered([{ ...MESSAGE, status: 'incomplete' }]),
      buffered([{ ...MESSAGE, status: 'incomplete' }, CALL], CUT),
    ],
  },
  'responses/error-then-failed': {
    valid: [sent([...OPENING, FAILED])],
    warning: [sent([...OPENING, ERROR])],
  },
  'responses/usage': {
    valid: [buffered([], FAILED.response)],
    warning: [buffered([CALL], { usage: null })],
    error: [
      { ...RESPONSE_USAGE, output_tokens: undefined },
      { ...RESPONSE_USAGE, input_tokens_details: 0 },
    ].map((usage) => sent(eventsOf([CALL], { usage }))),
  },
  'responses/shape': {
    valid: [
      ...['annotations', 'object', 'role'].map((key) => lacking(key, MESSAGE, SUMMARY, CALL)),
      streamOf({ ...MESSAGE, status: undefined }),
      changing('output_text.done', { text: undefined }, MESSAGE),
      buffered([{ ...MESSAGE, content: [{ type: 'output_hologram' }] }, { type: 'web_search_call' }]),
    ],
    error: [
      lacking('created_at', MESSAGE),
      changing('completed', { response: response([], { id: undefined }) }),
      streamOf(callItem({ status: undefined })),
      ...[undefined, { type: 'output_text' }, { type: 'text', text: '' }].map((part) =>
        changing('content_part.added', { part }, MESSAGE),
      ),
      ...['Hi', [{ text: 'Hi' }]].map((content) =>
        changing('completed', { response: response([{ ...MESSAGE, content }]) }, MESSAGE),
      ),
      sent(
        eventsOf([MESSAGE]).flatMap((event) => (event.delta ? [event, { ...event, delta: null }] : [event])),
      ),
      buffered([{ ...MESSAGE, role: undefined }]),
    ],
    warning: [streamOf({ ...MESSAGE, status: 'done' })],
  },
  'responses/tool-choice': {
    valid: [
      askingFor({ tool_choice: 'required' }, GOOD),
      askingFor({ tool_choice: 'required' }, streamOf({ type: 'web_search_call', id: 'w' })),
      askingFor(allowed('auto'), streamOf(MESSAGE)),
      askingFor({ tools: undefined, prompt: { id: 'p' } }, streamOf(CALL)),
      askingFor(
        { tools: [{ type: 'namespace', name: 'sky', tools: [{ name: 'get_weather' }] }] },
        streamOf(CALL),
      ),
      askingFor({ stop: ['H'], max_tokens: 1 }, streamOf(MESSAGE)),
    ],
    error: [
      askingFor({ tool_choice: 'none' }, GOOD),
      askingFor({ tool_choice: 'required' }, streamOf(MESSAGE)),
      askingFor({ tool_choice: { type: 'custom', name: 'patch' } }, streamOf(CALL)),
      askingFor(allowed('auto'), streamOf(CALL)),
    ],
  },
  'responses/round-trip': {
    valid: [
      askingFor(HISTORY, refusing(500, 'boom')),
      askingFor(HISTORY, refusing(400, 'function_call_output is unsupported')),
    ],
    error: [askingFor(HISTORY, refusing(500, 'Unknown item function_call_output'))],
  },
};
