import { expect, test } from 'vitest';
import { compareUpstream as compare } from './compare-upstream.ts';

const compareUpstream = (expected, sent, received) =>
  compare(
    expected,
    { api: 'chat', sent, prompt: { form: 'request', request: received[0] } },
    received.length,
  );

const PORT = {
  type: 'object',
  properties: { port: { type: 'string', enum: ['Brest'] } },
  required: ['port'],
};
const tool = (name, parameters = PORT) => ({ type: 'function', function: { name, parameters } });
const user = (content) => ({ role: 'user', content });
const image = (url) => ({ type: 'image_url', image_url: { url } });
const history = (callId, resultId = callId, text = '{"port":"Brest"}') => [
  {
    role: 'assistant',
    tool_calls: [{ id: callId, type: 'function', function: { name: 'tide', arguments: text } }],
  },
  { role: 'tool', tool_call_id: resultId, content: 'noon' },
];
const SENT = { tools: [tool('tide'), tool('ferry')], tool_choice: tool('tide'), messages: history('a') };

test.each([
  [{ tools: true }, { tools: [tool('tide', { ...PORT, additionalProperties: false })] }],
  [{ tools: true }, { messages: [{ role: 'system', content: 'You may call tide(port).' }] }],
  [{ tool_choice: true }, SENT],
  [{ tool_choice: true }, { tools: [tool('tide')] }],
  [{ tool_history: true }, { messages: history('renamed', 'renamed', '{ "port": "Brest" }') }],
  [
    { tool_history: true },
    { messages: [{ role: 'assistant', content: 'CALL tide Brest' }, user('Result: noon')] },
  ],
  [{ texts: ['Be brief.', 'Use knots.'] }, { messages: [user('Be brief.\nUse knots.')] }],
  [{ images: ['a', 'b'] }, { messages: [user([image('re-encoded'), image('b')])] }],
])('%j is met by %j', (expected, received) => {
  expect(compareUpstream(expected, SENT, [received])).toEqual([]);
});

test.each([
  [{ tools: true }, {}, 'the tool "tide"'],
  [
    { tools: true },
    { tools: [tool('tide', { ...PORT, properties: { port: { type: 'string' } } })] },
    'port.enum',
  ],
  [{ tool_choice: true }, { tools: SENT.tools }, '"ferry"'],
  [{ tool_history: true }, { messages: history('a', 'b') }, "under its call's id"],
  [{ tool_history: true }, { messages: history('a', 'a', '{}') }, 'the earlier call'],
  [{ tool_history: true }, { messages: [user('noon')] }, 'the earlier call'],
  [{ texts: ['Be brief.'] }, { messages: [user('Be brief. Be brief.')] }, '2 times'],
  [{ texts: ['one', 'two'] }, { messages: [user('two one')] }, 'came early'],
  [{ images: ['a', 'b'] }, { messages: [user([image('b'), image('a')])] }, 'out of place'],
  [{ images: ['a'] }, { messages: [user('')] }, 'got 0'],
])('%j is missed by %j', (expected, received, message) => {
  expect(compareUpstream(expected, SENT, [received])).toMatchObject([
    { rule: 'expect/upstream', message: expect.stringContaining(message) },
  ]);
});

test('a generation too many is a miss', () => {
  expect(compareUpstream({ max_generations: 1 }, SENT, [SENT])).toEqual([]);
  expect(compareUpstream({ max_generations: 1 }, SENT, [SENT, SENT])).toHaveLength(1);
});

const strictTool = (strict) => ({ type: 'function', function: { name: 'tide', parameters: PORT, strict } });
const format = (schema) => ({ type: 'json_schema', json_schema: { name: 'tide', schema } });

test.each([
  [{ response_format: { type: 'json_object' } }, {}, 'response_format did not'],
  [{ response_format: format(PORT) }, { response_format: { type: 'json_object' } }, 'schema did not'],
  [{ response_format: format(PORT) }, { response_format: format({ ...PORT, required: [] }) }, 'required'],
  [{ tools: [strictTool(true)] }, { tools: [strictTool(false)] }, 'strict flag of "tide"'],
])('a constraint in %j that is lost in %j is a warning', (sent, received, message) => {
  expect(compareUpstream({ constraints: true }, sent, [sent])).toEqual([]);
  expect(compareUpstream({ constraints: true }, sent, [received])).toMatchObject([
    { rule: 'expect/upstream', severity: 'warning', message: expect.stringContaining(message) },
  ]);
});

test('earlier reasoning may arrive in any field, and its loss is a warning', () => {
  const sent = { messages: [{ role: 'assistant', content: 'Noon.', reasoning_content: 'Check the moon.' }] };
  const severities = (message) =>
    compareUpstream({ texts: ['Check the moon.', 'Noon.'] }, sent, [{ messages: [message] }]).map(
      ({ severity }) => severity,
    );
  expect(severities(sent.messages[0])).toEqual([]);
  expect(severities({ content: 'Noon.', reasoning: 'Check the moon.' })).toEqual([]);
  expect(severities({ content: '<think>Check the moon.</think>Noon.' })).toEqual([]);
  expect(severities({ content: 'Noon.' })).toEqual(['warning']);
  expect(severities({ reasoning_content: 'Check the moon. Noon.' })).toEqual(['error']);
});
