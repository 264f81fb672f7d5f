import {
  asking,
  CITY,
  call,
  calling,
  callsEnding,
  completion,
  customCall,
  DONE,
  delta,
  knowing,
  more,
  OSLO,
  opening,
  PATCH,
  ROLE,
  STOP,
  saying,
  stream,
  tool,
  withCalls,
} from '../../exchanges.fixture.ts';

const LIMA = '{"city":"Lima"}';
const [HEAD, TAIL] = ['{"city":', '"Oslo"}'];
const IN_PIECES = calling(opening(0, ''), more(0, HEAD), more(0, TAIL));
const TWO = calling(opening(0), opening(1, LIMA));
const TIME = calling(opening(0, OSLO, {}, 'get_time'));
const NO_INDEX = { index: undefined };
const strict = (parameters = CITY) => ({ tools: [tool('get_weather', { strict: true, parameters })] });
const cityAmong = (typing) => strict({ properties: { city: { ...typing, enum: ['Oslo', 'Lima'] } } });
const named = (name, text) => ({ index: 0, function: { name, arguments: text } });
const allowed = (mode) => ({
  tool_choice: { type: 'allowed_tools', allowed_tools: { mode, tools: [tool('get_time')] } },
});
const streamedCustom = (fields) => customCall({ name: 'patch', input: '' }, fields);

export const CALL_EXAMPLES = {
  'tool-call/index-present': {
    valid: [IN_PIECES],
    error: [
      calling(opening(0, HEAD, NO_INDEX), more(undefined, TAIL)),
      calling(opening(0, OSLO, NO_INDEX), opening(1, LIMA, NO_INDEX)),
      calling(opening(0, HEAD), more('0', TAIL)),
    ],
  },
  'tool-call/index-contiguous': {
    valid: [TWO],
    error: [calling(opening(1, HEAD), more(1, TAIL)), calling(opening(0), opening(2)), calling(opening(-1))],
  },
  'tool-call/index-per-call': {
    valid: [TWO],
    error: [
      calling(opening(0), opening(0, '', { id: 'b' }), more(0, LIMA)),
      calling([opening(0), opening(0, OSLO, { id: 'b' })]),
      calling(opening(0, ''), more(1, HEAD), more(2, TAIL)),
    ],
  },
  'tool-call/index-once-per-chunk': {
    valid: [calling([opening(0), opening(1)])],
    error: [calling([opening(0, ''), more(0, HEAD)], more(0, TAIL))],
    warning: [
      calling([opening(0, ''), more(0, OSLO)]),
      calling(opening(0, ''), [more(0, HEAD), more(0, TAIL)]),
    ],
  },
  'tool-call/not-interleaved': {
    valid: [calling(opening(0, HEAD), [more(0, TAIL), opening(1)])],
    error: [calling(opening(0, HEAD), opening(1, HEAD), more(0, TAIL), more(1, TAIL))],
  },
  'tool-call/id-present': {
    valid: [withCalls(call(OSLO, { id: 'functions.get_weather:0' }))],
    error: [
      ...[undefined, null, '', ' ', 7].map((id) => withCalls(call(OSLO, { id }))),
      calling(opening(0, OSLO, { id: '' }), opening(1, LIMA, { id: '' })),
    ],
  },
  'tool-call/id-unique': {
    valid: [TWO],
    error: [withCalls(call(), call()), calling(opening(0), opening(1, OSLO, { id: 'id0' }))],
    warning: [asking({ messages: [{ role: 'assistant', tool_calls: [call()] }] }, withCalls(call()))],
  },
  'tool-call/id-once': {
    valid: [IN_PIECES],
    error: ['id0', 'other'].map((id) => calling(opening(0, HEAD), more(0, TAIL, { id }))),
  },
  'tool-call/type': {
    valid: [calling(opening(0, HEAD), more(0, TAIL, { type: 'function', custom: {} }))],
    error: [
      calling(opening(0, HEAD, { type: undefined }), more(0, TAIL, { type: 'function' })),
      withCalls(call(OSLO, { type: 'tool' })),
      withCalls(null, 'junk', call()),
      calling(opening(0, HEAD), more(0, TAIL, { type: 'tool' })),
    ],
  },
  'tool-call/name-present': {
    valid: [callsEnding('length', opening(0, '', {}, ''))],
    error: [asking({}, withCalls(call(OSLO, {}, ''))), calling(opening(0, OSLO, {}, null))],
  },
  'tool-call/name-once-whole': {
    valid: [IN_PIECES],
    error: [
      asking({}, calling(opening(0, '', {}, 'get_'), named('weather', OSLO))),
      asking({}, calling(opening(0, HEAD), named('get_weather', TAIL))),
    ],
  },
  'tool-call/first-fragment-complete': {
    valid: [calling(opening(0, '', { function: { name: 'get_weather' } }), more(0, OSLO))],
    error: [
      calling(opening(0, '', { function: undefined }), named('get_weather', OSLO)),
      calling(opening(0, '', {}, ''), named('get_weather', OSLO)),
      calling(opening(0, '', { id: undefined }), more(0, OSLO, { id: 'a' })),
    ],
  },
  'tool-call/continuation-omits-fields': {
    valid: [IN_PIECES],
    error: [more(0, TAIL, { type: null }), named(null, TAIL), named('', TAIL)]
      .map((rest) => calling(opening(0, HEAD), rest))
      .concat(calling(opening(0), { index: 0 }), {
        ...calling(opening(0, HEAD), named(7, TAIL)),
        also: ['error tool-call/name-present'],
      }),
    warning: ['', null].map((id) => calling(opening(0, HEAD), more(0, TAIL, { id }))),
  },
  'tool-call/name-declared': {
    valid: [calling(opening(0, OSLO, {}, 'other'))],
    warning: [asking({}, withCalls(call(OSLO, {}, 'get_weather\n')))],
  },
  'tool-call/arguments-string': {
    valid: [IN_PIECES],
    error: [withCalls(call({ city: 'Oslo' })), withCalls(call(null)), calling(opening(0, { city: 'Oslo' }))],
    warning: [calling(opening(0, null), more(0, OSLO))],
  },
  'tool-call/arguments-incremental': {
    valid: [calling(opening(0, '{"a":'), more(0, '{"a":'), more(0, '1}}'))],
    error: [
      calling(opening(0, HEAD), more(0, TAIL), more(0, '{"city": "Oslo"}')),
      calling(opening(0, '{'), more(0, HEAD), more(0, OSLO)),
      calling(opening(0, '{}'), more(0, HEAD), more(0, TAIL)),
    ],
  },
  'tool-call/arguments-json-object': {
    valid: [knowing('', 'cancel', calling(opening(0, HEAD))), calling(opening(0, ' { "city" : "Oslo" } '))],
    error: [asking(strict(), withCalls(call(HEAD)))],
    warning: [
      ...[HEAD, '[1]', JSON.stringify(OSLO), OSLO + OSLO].map((text) => withCalls(call(text))),
      callsEnding('length', opening(0, HEAD), opening(1)),
    ],
  },
  'tool-call/arguments-empty-object': {
    valid: [withCalls(call('{}')), callsEnding('length', opening(0, ''))],
    error: [withCalls(call('')), asking(strict(), calling(opening(0, '')))],
  },
  'tool-call/strict-schema': {
    valid: [
      asking(strict(), TWO),
      asking({}, withCalls(call('{}'))),
      ...[{ type: 'nonsense' }, { $ref: 'other.json' }, { $ref: '#' }, { $async: true, type: 'string' }].map(
        (schema) => asking(strict(schema), TWO),
      ),
      asking(strict({ properties: { city: { oneOf: [{ pattern: '^O' }, { pattern: '^L' }] } } }), TWO),
      asking(cityAmong({ type: ['string', 'null'] }), withCalls(call('{"city":null}'))),
      asking(cityAmong({ type: 'string', nullable: true }), withCalls(call('{"city":null}'))),
    ],
    error: [
      asking(cityAmong({ type: 'string' }), withCalls(call('{"city":null}'))),
      asking(cityAmong({ type: ['string', 'null'] }), withCalls(call('{"city":"Rome"}'))),
      asking(strict(), withCalls(call('{"city":7}'))),
      asking(strict({ $schema: 'http://json-schema.org/draft-07/schema#', ...CITY }), withCalls(call('{}'))),
    ],
  },
  'tool-call/no-empty-list': {
    valid: [saying('Hi')],
    warning: [
      completion({ content: 'Hi', tool_calls: null }),
      stream(ROLE, delta({ tool_calls: [] }), STOP, DONE),
    ],
  },
  'custom-tool/call-shape': {
    valid: [asking({}, withCalls(customCall({ name: 'patch', input: '' })))],
    error: [
      asking({}, withCalls(call('{"input":"x"}', {}, 'patch'))),
      withCalls(customCall({ name: 'patch', input: {} })),
      withCalls(customCall({ input: 'x' })),
      withCalls(call('x', { type: 'custom' })),
    ],
  },
  'custom-tool/stream-shape': {
    valid: [calling(streamedCustom({ index: 0 }), { index: 0, custom: { input: 'x' } }, opening(1))],
    error: [
      calling(streamedCustom({})),
      calling(streamedCustom({ index: 1 })),
      calling(streamedCustom({ index: 0 }), more(0, 'x')),
    ],
  },
  'tool-choice/none': {
    valid: [asking({ tool_choice: 'none' }, saying('Hi'))],
    error: [asking({ tool_choice: 'none' }, TIME), asking({ tools: undefined }, TIME)],
  },
  'tool-choice/required': {
    valid: [
      asking({ tool_choice: 'required' }, callsEnding('length')),
      knowing('', 'cancel', asking({ tool_choice: 'required' }, saying())),
    ],
    error: [asking({ tool_choice: 'required' }, saying('Hi'))],
  },
  'tool-choice/named': {
    valid: [
      asking({ tool_choice: tool('get_time') }, TIME),
      asking({ tool_choice: PATCH }, withCalls(customCall())),
    ],
    error: [asking({ tool_choice: tool('get_weather') }, TIME), asking({ tool_choice: PATCH }, saying('Hi'))],
  },
  'tool-choice/allowed-tools': {
    valid: [asking(allowed('required'), TIME), asking(allowed('auto'), saying('Hi'))],
    error: [asking(allowed('auto'), TWO), asking(allowed('required'), saying('Hi'))],
  },
  'tool-choice/parallel-false': {
    valid: [asking({ parallel_tool_calls: false }, TIME), asking({}, TWO)],
    error: [asking({ parallel_tool_calls: false }, TWO)],
  },
};
