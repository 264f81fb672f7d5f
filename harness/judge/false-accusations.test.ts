import { expect, test } from 'vitest';
import {
  asking,
  CITY,
  call,
  calling,
  callsEnding,
  chunk,
  completion,
  customCall,
  DONE,
  delta,
  errorBody,
  finish,
  HI,
  judge,
  opening,
  ROLE,
  STOP,
  saying,
  stream,
  tool,
  USAGE,
  withCalls,
} from './exchanges.fixture.ts';
import { callItem, changing, eventsOf, messageItem, response, sent, streamOf } from './responses.fixture.ts';

const USED = chunk({ usage: USAGE });
const WITH_USAGE = { stream_options: { include_usage: true } };
const STRICT_FORMAT = {
  response_format: { type: 'json_schema', json_schema: { strict: true, schema: CITY } },
};
const AZURE = { id: '', object: '', model: '', created: 0 };
const annotation = (finish_reason) => ({
  ...AZURE,
  choices: [{ index: 0, finish_reason, content_filter_offsets: {} }],
});
const REASONING = { type: 'reasoning', id: 'rs', summary: [], encrypted_content: 'one' };
const hi = saying('Hi').body;
const [created, ...twoCalls] = eventsOf([callItem(), callItem({ id: 'fc2', call_id: 'b' })]);

// What OpenAI, Azure or a conformant server sends, and a naive check would reject.
const LEGITIMATE = {
  'a named call may finish with stop': asking(
    { tool_choice: tool('get_weather') },
    callsEnding('stop', opening(0)),
  ),
  'a named call may finish with tool_calls': asking(
    { tool_choice: tool('get_weather') },
    calling(opening(0)),
  ),
  'system_fingerprint may be null': completion({ content: 'Hi' }, {}, { system_fingerprint: null }),
  'logprobs and refusal may be missing': completion({ content: 'Hi' }),
  'a chunk may have no choices': stream(chunk({}), ROLE, STOP, DONE),
  'a moderation chunk may follow the usage': asking(
    WITH_USAGE,
    stream(ROLE, STOP, USED, chunk({ moderation: {}, usage: null }), DONE),
  ),
  'an interrupted stream owes no usage': asking(WITH_USAGE, stream(ROLE, HI, { error: { message: 'boom' } })),
  'Azure reports on its filter at both ends': stream(
    { ...AZURE, choices: [], prompt_filter_results: [] },
    ROLE,
    HI,
    STOP,
    annotation(null),
    DONE,
  ),
  "Azure's filter may end the turn": stream(ROLE, HI, annotation('content_filter'), DONE),
  'a filtered body may have no message': completion(
    {},
    { message: undefined, finish_reason: 'content_filter' },
  ),
  'extra fields are free': stream(
    { ...ROLE, obfuscation: 'x', error: null, detail: 'x' },
    delta({ annotations: [] }),
    STOP,
    DONE,
  ),
  'lines may end in CRLF': { body: hi.replaceAll('\n', '\r\n') },
  'lines may end in CR': { body: hi.replaceAll('\n', '\r') },
  'the space after the colon is optional': { body: hi.replaceAll('data: ', 'data:') },
  'data may span lines': {
    body: hi.replaceAll('"choices":[', '"choices":[\ndata: ').replaceAll('}]}', '}\ndata: ]}'),
  },
  'comments may stand anywhere': { body: `\ufeff: hello\n\n\n${hi.replaceAll('data: ', ': ping\ndata: ')}` },
  'a read may end inside a character': {
    ...saying('ø'),
    reads: [...Buffer.from(saying('ø').body).keys()].map((at) => ({ end: at + 1, ms: at })),
  },
  'arguments may be broken after length': asking(
    { tools: [tool('get_weather', { strict: true })] },
    callsEnding('length', opening(0, '{"ci')),
  ),
  'a tool that is not strict may get unknown parameters': asking({}, withCalls(call('{"town": 1}'))),
  'custom calls may be streamed': asking(
    {},
    calling(customCall({ name: 'patch' }, { index: 0 }), { index: 0, custom: { input: '{' } }),
  ),
  'text may stand beside calls': stream(
    ROLE,
    HI,
    delta({ content: '', tool_calls: [opening(0)] }),
    delta({ content: null }),
    finish('tool_calls'),
    DONE,
  ),
  'role, call and finish may share a chunk': stream(
    delta({ role: 'assistant', tool_calls: [opening(0)] }, { finish_reason: 'tool_calls' }),
    DONE,
  ),
  'the model need not be the one requested, and ids need no prefix': asking(
    { model: 'other' },
    withCalls(call()),
  ),
  'a refusal is exempt from a strict format and a forced call': asking(
    { ...STRICT_FORMAT, tool_choice: 'required' },
    completion({ content: null, refusal: 'No' }),
  ),
  'reasoning may use up the budget': asking(
    { ...STRICT_FORMAT, max_tokens: 4 },
    completion({ content: null }, { finish_reason: 'length' }),
  ),
  'a parameter may be refused': asking(
    { stop: 'x', messages: [{ role: 'developer', content: 'Hi' }] },
    errorBody(400, "role does not take 'developer'"),
  ),
  'reasoning may be in reasoning': stream(ROLE, delta({ reasoning: 'Hm' }), HI, STOP, DONE),
  'reasoning may be in reasoning_content': stream(
    ROLE,
    delta({ reasoning_content: 'H' }),
    delta({ reasoning_content: 'm' }),
    HI,
    STOP,
    DONE,
  ),
  'param and code may be null': errorBody(404, 'No such model'),
  'an unknown model or an unmatched result need not be refused': asking(
    { model: 'nope', messages: [{ role: 'tool', tool_call_id: 'x', content: '' }] },
    { status: 200, ...completion({ content: 'Hi' }) },
  ),
  'nothing is owed after an error event': stream(ROLE, delta({ tool_calls: [opening(0, '{"ci')] }), {
    error: { message: 'boom' },
  }),
  'a filter report may have an empty delta': stream(
    ROLE,
    HI,
    STOP,
    { ...delta({}, { content_filter_offsets: {} }), id: '', object: '', model: '', created: 0 },
    DONE,
  ),
  'length is no fault, though a client raises on it': stream(ROLE, HI, finish('length'), DONE),
  'the model may make no call': asking({ tool_choice: 'auto' }, saying('Hi')),
  'the model may make one call where several are allowed': asking(
    { parallel_tool_calls: true },
    calling(opening(0)),
  ),
  'a Responses stream may end without [DONE]': streamOf(messageItem()),
  'a Responses stream may end with [DONE]': { api: 'responses', body: streamOf(messageItem()).body + DONE },
  'the arguments.done event needs no name, and user may be null': sent(
    eventsOf([callItem()], { user: null }),
  ),
  'a Responses error may be nested, with any code': sent([
    created,
    { type: 'error', error: { message: 'Pay', code: 'insufficient_quota' } },
    eventsOf([], { status: 'failed' }).at(-1),
  ]),
  'encrypted reasoning may differ between copies': changing(
    'completed',
    { response: response([{ ...REASONING, encrypted_content: 'two' }]) },
    REASONING,
  ),
  'items may finish out of order': sent([
    created,
    ...twoCalls.slice(0, 3),
    ...twoCalls.slice(4, 8),
    twoCalls[3],
    twoCalls[8],
  ]),
  'unknown events and items are skipped': sent([
    { type: 'vendor.limits' },
    ...eventsOf([{ type: 'vendor_item', id: 'v' }, callItem()]),
  ]),
};

test.each(Object.entries(LEGITIMATE))('%s', (_name, example) => {
  expect(judge(example).findings).toEqual([]);
});
