import {
  asking,
  CITY,
  call,
  calling,
  callsEnding,
  chunk,
  completion,
  DONE,
  delta,
  errorBody,
  finish,
  HI,
  json,
  knowing,
  OSLO,
  opening,
  ROLE,
  STOP,
  saying,
  stream,
  tool,
  USAGE,
  withCalls,
} from '../../exchanges.fixture.ts';

const TEXT = { content: 'Hi' };
const PLAIN = completion(TEXT);
const besideCall = (content) =>
  completion({ content, tool_calls: [call()] }, { finish_reason: 'tool_calls' });
const USED = chunk({ usage: USAGE });
const WITH_USAGE = { stream_options: { include_usage: true } };
const second = (event) => ({ ...event, choices: [{ ...event.choices[0], index: 1 }] });
const TWO_CHOICES = stream(ROLE, second(ROLE), second(HI), HI, STOP, second(STOP), DONE);
const CUT = completion({ content: '{"ci' }, { finish_reason: 'length' });
const JSON_OBJECT = { response_format: { type: 'json_object' } };
const schema = (strict) => ({
  response_format: { type: 'json_schema', json_schema: { strict, schema: CITY } },
});
const BARE = '{"name": "get_weather", "parameters": {"city": "Oslo"}}';

// As OpenAI streams audio: the role twice, a second `created`, and no finish reason.
const SPOKEN = stream(
  ROLE,
  delta({ audio: { id: 'a', transcript: 'Hi' } }),
  {
    ...delta({ role: 'assistant', content: null, audio: { id: 'a', data: 'AA==' } }),
    created: 1_760_000_001,
  },
  delta({ audio: { expires_at: 1_760_003_600 } }),
  DONE,
);

export const COMPLETION_EXAMPLES = {
  'envelope/shape': {
    valid: [completion(TEXT, { logprobs: null }, { system_fingerprint: null, vendor: [] })],
    error: [
      stream(ROLE, delta({ content: 'Hi' }, { logprobs: [] }), STOP, DONE),
      completion({ ...TEXT, refusal: 7 }),
    ],
    warning: [completion(TEXT, {}, { system_fingerprint: 7 })],
  },
  'envelope/required-fields': {
    valid: [PLAIN],
    warning: [
      ...[{ created: 1.5 }, { created: undefined }, { model: undefined }].flatMap((fields) => [
        completion(TEXT, {}, fields),
        stream({ ...ROLE, ...fields }, { ...STOP, ...fields }, DONE),
      ]),
    ],
    error: [
      completion(TEXT, {}, { id: 7 }),
      completion(TEXT, {}, { created: '1' }),

      stream(ROLE, STOP, { ...USED, id: undefined }, DONE),
    ],
  },
  'envelope/object': {
    valid: [saying('Hi')],
    warning: [completion(TEXT, {}, { object: undefined })],
    error: [stream(ROLE, { ...STOP, object: 'chat.completion' }, DONE)],
  },
  'envelope/choices-array': {
    valid: [stream(ROLE, STOP, USED, DONE)],
    error: [
      stream(ROLE, STOP, { ...USED, choices: undefined }, DONE),
      completion(TEXT, {}, { choices: [] }),
      completion(TEXT, {}, { choices: [null] }),
      stream(DONE),
      stream(': ping\n\n'),
      json({ ok: true }),
      json([]),
      { body: '' },
      { body: '<html>Sign in</html>', status: 200, headers: { 'content-type': 'text/html' } },
    ],
  },
  'envelope/stable': {
    valid: [saying('Hi')],
    warning: [
      stream(ROLE, { ...STOP, id: 'c2' }, DONE),
      stream(ROLE, { ...STOP, created: 1_760_000_001 }, DONE),
      completion(TEXT, {}, { created: 1_760_000_000_000 }),
    ],
  },
  'choice/index': {
    valid: [TWO_CHOICES],
    warning: [completion(TEXT, { index: 1 })],
    error: [
      stream(ROLE, finish('stop', { index: undefined }), DONE),
      stream(second(ROLE), second(STOP), DONE),
      asking({}, stream(ROLE, second(HI), STOP, DONE)),
    ],
  },
  'choice/delta-present': {
    valid: [saying()],
    error: [stream(ROLE, finish('stop', { delta: undefined }), DONE)],
  },
  'choice/n-honoured': {
    valid: [asking({ n: 2 }, TWO_CHOICES), asking({ n: 2 }, errorBody(400, 'n must be 1'))],
    error: [asking({ n: 2 }, PLAIN), asking({}, TWO_CHOICES)],
  },
  'role/assistant': {
    valid: [stream(ROLE, delta({ role: null, content: 'Hi' }), STOP, DONE)],
    error: [
      stream(ROLE, delta({ role: '', content: 'Hi' }), STOP, DONE),
      stream(HI, STOP, DONE),
      completion({ ...TEXT, role: 'model' }),
      completion({ ...TEXT, role: '' }),
      completion(TEXT, { message: undefined, delta: { role: 'assistant' } }),
    ],
  },
  'role/first-delta': { valid: [saying('Hi')], error: [stream(HI, ROLE, STOP, DONE)] },
  'role/once': { valid: [TWO_CHOICES, SPOKEN], error: [stream(ROLE, ROLE, STOP, DONE)] },
  'content/string-or-null': {
    valid: [completion({ content: null })],
    error: [saying([{ type: 'text', text: 'Hi' }]), completion({ content: 7 })],
  },
  'content/null-with-calls': {
    valid: [withCalls(call())],
    warning: ['', undefined].map((content) =>
      completion({ content, tool_calls: [call()] }, { finish_reason: 'tool_calls' }),
    ),
  },
  'content/no-markup-leak': {
    valid: [
      saying('Write `<tool_call>` or ``a ` <tool_call>``.'),
      saying('Like so:\n```xml\n<tool_call>\n```\nDone.'),
      saying('~~~\n```\n<tool_call>'),
      saying('The TOOL_CALL constant is <s>old</s> new.'),
      saying(BARE),
      asking({}, saying(`\`\`\`json\n${BARE}\n\`\`\``)),
      asking({}, saying('{"name": "Ada", "arguments": {}} and {"name": "get_weather"}')),
      asking({}, saying(`I have ${JSON.stringify(tool('get_weather'))}`)),
      asking(JSON_OBJECT, saying(BARE)),
    ],
    warning: [
      saying('<tool', '_call>{}'),
      saying('Hi<|im_end|>'),
      saying('```\ncode\n```\n</tool_call>'),
      asking({}, saying(`Sure. ${BARE}`)),
      asking({}, saying(`[${JSON.stringify(call())}]`)),
      asking({}, saying('[get_weather(city="Oslo")]')),
    ],
  },
  'reasoning/separate': {
    valid: [
      completion({ ...TEXT, reasoning: 'Hm', reasoning_content: 'Hm' }),
      saying('Use `<think>`.'),
      stream(ROLE, delta({ content: '\n' }), delta({ reasoning: 'Hm' }), HI, STOP, DONE),
    ],
    error: [completion({ ...TEXT, reasoning: { text: 'Hm' } })],
    warning: [
      saying('Hm</think>Hi'),
      saying('<|channel>thought\nHm<channel|>Hi'),

      completion({ ...TEXT, reasoning: 'Hm', reasoning_content: 'Ah' }),
      stream(ROLE, HI, delta({ reasoning: 'Hm' }), STOP, DONE),
    ],
  },
  'finish/present': {
    valid: [SPOKEN, knowing('Hi', 'cancel', stream(ROLE, HI))],
    error: [
      stream(ROLE, delta({ audio: { id: 'a', data: 'AA==' } }), DONE),
      stream(ROLE, HI, DONE),
      stream(ROLE, HI),
      completion(TEXT, { finish_reason: null }),
      { ...stream(ROLE, 'data: {"id":'), ending: 'reset' },
    ],
  },
  'finish/known-value': {
    valid: [
      stream(delta({ role: 'assistant' }, { finish_reason: undefined }), finish('content_filter'), DONE),
    ],
    warning: [stream(ROLE, finish(''), STOP, DONE)],
    error: [stream(ROLE, finish('eos'), DONE)],
  },
  'finish/once-and-last': {
    valid: [stream(ROLE, STOP, delta({ content: '' }), DONE)],
    warning: [stream(ROLE, STOP, HI, DONE)],
    error: [asking({}, stream(ROLE, delta({ tool_calls: [opening(0)] }), finish('tool_calls'), STOP, DONE))],
  },
  'finish/tool-calls': {
    valid: [
      callsEnding('stop', opening(0)),
      asking({}, callsEnding('length', opening(0))),
      knowing('', 'cancel', asking({}, callsEnding('stop', opening(0)))),
    ],
    error: [asking({}, callsEnding('stop', opening(0)))],
    warning: [asking({ tool_choice: 'required' }, callsEnding('stop', opening(0)))],
  },
  'finish/tool-calls-nonempty': { valid: [calling(opening(0))], error: [calling()] },
  'finish/length': {
    valid: [knowing('{"ci', 'length', CUT), asking({ max_tokens: 4 }, PLAIN)],
    error: [
      knowing('Hi', 'length', PLAIN),
      knowing('x', 'length', calling(opening(0, '{"ci'))),
      {
        ...asking({ max_tokens: 4 }, withCalls(call('{"ci'))),
        also: ['warning tool-call/arguments-json-object'],
      },
    ],
  },
  'limit/token-cap': {
    valid: [
      asking({ max_tokens: 4 }, CUT),
      asking({ max_tokens: -1 }, PLAIN),
      knowing('{"ci', 'length', asking({ max_tokens: 2 }, CUT)),
    ],
    error: [
      asking({ max_tokens: 3 }, PLAIN),
      asking({ max_completion_tokens: 3 }, CUT),
      knowing('Hi', 'length', asking({ max_tokens: 1 }, saying('Hi', ' there'))),
    ],
  },
  'stop/honoured': {
    valid: [knowing('a ', 'stop', asking({ stop: 'END' }, saying('a '))), asking({ stop: [''] }, PLAIN)],
    warning: [asking({ stop: '\n\n' }, besideCall('Checking.\n\nDone.'))],
    error: [
      asking({ stop: '\n\n' }, saying('Checking.\n\nDone.')),
      asking({ stop: ['\n\n', 'END'] }, besideCall('Checking.\n\nEND')),
      knowing('Checking.', 'stop', asking({ stop: '\n\n' }, besideCall('Checking.\n\nDone.'))),
      asking({ stop: ['x', 'END'] }, saying('a E', 'ND')),
      knowing('a ', 'stop', asking({ stop: 'END' }, saying('a ', ' b'))),
    ],
  },
  'usage/counts': {
    valid: [knowing('Hi', 'stop', PLAIN, { completionTokens: 3 })],
    warning: [
      ...[12, undefined].map((total_tokens) => completion(TEXT, {}, { usage: { ...USAGE, total_tokens } })),
    ],
    error: [
      completion(TEXT, {}, { usage: { ...USAGE, prompt_tokens: '9' } }),
      { ...completion(TEXT, {}, { usage: {} }), also: ['warning usage/counts'] },
      knowing('Hi', 'stop', PLAIN, { completionTokens: 1 }),
    ],
  },
  'usage/present': { valid: [saying('Hi')], warning: [completion(TEXT, {}, { usage: undefined })] },
  'usage/stream-final-chunk': {
    valid: [asking(WITH_USAGE, stream(ROLE, { ...STOP, usage: null }, USED, DONE))],
    error: [
      asking(WITH_USAGE, saying('Hi')),
      asking(WITH_USAGE, stream(ROLE, STOP, USED, chunk({ usage: null }), DONE)),
    ],
    warning: [
      asking(WITH_USAGE, stream(ROLE, { ...STOP, usage: USAGE }, DONE)),
      asking(WITH_USAGE, stream(ROLE, USED, STOP, DONE)),
    ],
  },
  'usage/only-when-asked': {
    valid: [stream(ROLE, STOP, USED, DONE), asking({}, PLAIN)],
    warning: [asking({}, stream(ROLE, STOP, USED, DONE))],
  },
  'format/json': {
    valid: [
      asking(schema(true), saying(OSLO)),
      asking(schema(false), saying('{}')),
      asking(schema(true), CUT),
      asking(JSON_OBJECT, withCalls(call())),
      asking({ ...JSON_OBJECT, messages: [{ role: 'user', content: 'Hi' }] }, PLAIN),
    ],
    error: [asking(JSON_OBJECT, PLAIN), asking(schema(true), saying('{"city":7}'))],
  },
};
