import { expect, test } from 'vitest';
import { doubtAbout, judgePrompt } from '../../prompt/judge-prompt.ts';

const parameters = { type: 'object', properties: { port: { type: 'string' } } };
const round = (text = '{"port":"Bergen"}', fields = {}) => ({
  tools: [{ type: 'function', function: { name: 'tide', description: 'Gives the tide.', parameters } }],
  messages: [
    { role: 'developer', content: 'Be brief.' },
    { role: 'user', content: 'When can we sail?' },
    {
      role: 'assistant',
      tool_calls: [{ id: 'c', type: 'function', function: { name: 'tide', arguments: text } }],
      ...fields,
    },
    { role: 'tool', tool_call_id: 'c', content: 'At dawn.' },
  ],
});
// Like our Jinja engine, it holds every number as a double.
const callOf = ({ function: call }) => `${call.name} ${JSON.stringify(JSON.parse(call.arguments))}`;
const render = ({ tools, messages }) =>
  `Today is 2026-01-31.\nTool${tools[0].function.description === '' ? ': ' : ''}${JSON.stringify(tools[0])}\n${messages
    .map(({ role, content, tool_calls }) => `<${role}>\n${content ?? tool_calls.map(callOf)}<end>\n`)
    .join('')}<assistant>\n`;
const template = { isOurs: false, render };

function judge(from, to, sent = round(), known = { template, modelTemplate: template }) {
  const text = render(sent).replace(from, to);
  expect(text).not.toBe(render(sent));
  return { api: 'chat', sent, prompt: { form: 'text', text, ...known } };
}
const verdicts = (...args) =>
  judgePrompt(judge(...args)).map(({ severity, rule, blame }) => `${severity} ${rule} ${blame}`);

test.each([
  ['an added line', '<user>', '<system>\nYou are helpful.<end>\n<user>'],
  ['a lost newline', '<end>\n<tool>', '<end><tool>'],
  ['another role', '<tool>', '<user>'],
  ['a lost preamble', /^.*\n/, ''],
  ['a longer ending', /$/, '<think>'],
])('%s is a warning for the server', (_name, from, to) => {
  expect(verdicts(from, to)).toEqual(['warning prompt/template server']);
});

test('the finding holds the same stretch of both prompts', () => {
  const [{ loss, message }] = judgePrompt(judge('<tool>', '<user>'));
  expect(loss).toEqual({
    sent: expect.stringContaining('<tool>\nAt'),
    seen: loss.sent.replace('<tool>', '<user>'),
  });
  expect(message).toMatch(/has "tool>.*server's has "user>/);
});

test.each([
  ['another day', '2026-01-31', '2026-02-01'],
  ['a spaced list', '1,2', '1, 2', round('{"port":[1,2]}')],
  ['spaced JSON', /":/g, '": '],
  [
    'sorted keys',
    '"name":"tide","description":"Gives the tide."',
    '"description":"Gives the tide.","name":"tide"',
  ],
  ['a filled-in field', '"name":"tide"', '"name":"tide","strict":false'],
  ['the system role for a developer', '<developer>', '<system>'],
  ['digits that our engine loses', '800', '789', round('{"port":1234567890123456789}')],
  [
    'reasoning that only the server can place',
    '<assistant>\n',
    '$&Hm.',
    round(undefined, { reasoning: 'Hm.' }),
  ],
  [
    'an empty description for none',
    /^Tool/m,
    'Tool: ',
    { ...round(), tools: [{ type: 'function', function: { name: 'tide', parameters } }] },
  ],
  ['a forced call', /$/, 'tide', { ...round(), tool_choice: 'required' }],
])('%s is no finding', (_name, ...change) => {
  expect(verdicts(...change)).toEqual([]);
});

test('a difference that another rule explains is reported once', () => {
  expect(verdicts('At dawn.', '')).toEqual(['error prompt/results server']);
});

test.each([
  ['12345678', '1.2345678e+07'],
  ['59.913868', '59.9139'],
])('no template turns %s into %s, so an unknown one excuses nothing', (from, to) => {
  expect(verdicts(from, to, round(`{"port":${from}}`), {})).toEqual(['error prompt/calls server']);
});

test('a call that a template shows only as the first of its turn is a warning', () => {
  const second = { id: 'd', type: 'function', function: { name: 'wind', arguments: '{"cape":"Stad"}' } };
  const sent = round();
  sent.messages[2].tool_calls.push(second);
  sent.messages.push({ role: 'tool', tool_call_id: 'd', content: 'Calm.' });
  expect(verdicts(/,wind.*\}/, '', sent, {})).toEqual(['warning prompt/calls undefined']);
});

test('a loss that the template may intend is a doubt, and no finding', () => {
  const wayIn = judge('Today', 'It', round(undefined, { reasoning: 'Hm.' }), {});
  expect([judgePrompt(wayIn), doubtAbout(wayIn)]).toEqual([[], expect.stringContaining('earlier reasoning')]);
});

test.each([
  ['says nothing of it', ''],
  ["uses the template's own switch", '<no-think>'],
])('with thinking disabled on Messages, a server that %s has no finding', (_name, ending) => {
  const switched = (request) =>
    `${request.reasoning_effort ?? ''}${render(request)}${request.chat_template_kwargs?.enable_thinking === false ? '<no-think>' : ''}`;
  const known = { isOurs: false, render: switched };
  const sent = { ...round(), reasoning_effort: 'none' };
  const prompt = { form: 'text', text: render(sent) + ending, template: known, modelTemplate: known };
  expect(judgePrompt({ api: 'messages', sent, prompt })).toEqual([]);
  // On Chat Completions the effort was named, so it must have some effect.
  expect(judgePrompt({ api: 'chat', sent, prompt })).toHaveLength(ending ? 0 : 1);
});
