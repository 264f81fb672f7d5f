import { expect, test } from 'vitest';
import {
  assemble,
  expectCalls,
  expectText,
  json,
  OSLO,
  OSLO_CALL,
  OSLO_TAGGED,
  parse,
  parserFor,
  TRIP,
  TRIP_CALL,
  turn,
} from './turn.fixture.ts';

const UNCLOSED = OSLO.replace('</tool_call>', '');
const UNDECLARED = json('wipe_disk', {});

test('keeps the prose around a call, and no whitespace between calls', () => {
  expect(parse(`One moment. ${OSLO} Soon.`)).toEqual(
    turn({ content: 'One moment.  Soon.', calls: [OSLO_CALL] }),
  );
  expectCalls(`\n${OSLO}\n${TRIP}\n`, [OSLO_CALL, TRIP_CALL]);
});

test('sends a call when it closes, and the prose after it as it arrives', () => {
  const parser = parserFor();
  expect(assemble(parser.feed(OSLO)).calls).toEqual([OSLO_CALL]);
  expect(assemble(parser.feed('Soon <tool_')).content).toBe('Soon ');
  expect(assemble(parser.feed('box')).content).toBe('<tool_box');
});

test.each([
  OSLO_TAGGED,
  '<function=get_weather><parameter=city>Oslo</parameter></function>',
  '<|tool_call>call:get_weather{city:<|"|>Oslo<|"|>}<tool_call|>',
  '[TOOL_CALLS]get_weather{"city":"Oslo"}',
  '[TOOL_CALLS] [{"name":"get_weather","arguments":{"city":"Oslo"}}]',
  OSLO.replace('arguments', 'parameters'),
  OSLO.replace('arguments', 'args'),
])('heals the syntax of another family: %s', (text) => {
  for (const dialect of ['hermes', 'qwen3-xml', 'gemma4', 'mimo', 'emulated']) {
    expectCalls(text + TRIP, [OSLO_CALL, TRIP_CALL], { dialect });
  }
});

test.each([
  `<tool_call>${OSLO}</tool_call>`,
  OSLO.replace('<tool_call>', ''),
  OSLO.replace('{"city":"Oslo"}', '$&$&'),
  OSLO.replace(/\{.*\}/, '```json\n$&\n```'),
  json('get_weather', '{"city": "Oslo"}'),
  json('get_weather', { arguments: { city: 'Oslo' } }),
  json('functions.get_weather', { city: 'Oslo' }),
  '<tool_call>{"type":"function","function":{"name":"get_weather","arguments":{"city":"Oslo"}}}</tool_call>',
])('mends off-grammar JSON: %s', (text) => expectCalls(text, [OSLO_CALL]));

test.each([
  '',
  'So 3 < 4 <tool',
  '<tool_call>no call here</tool_call>',
  '<tool_call>{"name":"get_weather","arguments":{"ci',
  '<function=get_weather><parameter=city>Os',
  '<tool_call>{"name":"get_weather","city":"Oslo"}</tool_call>',
  'Send {"name":"get_weather","arguments":{"city":"Oslo"}}',
  `${UNCLOSED} is how a call starts.`,
])('leaves what is no call as it was: %j', (text) => expectText(text));

test('promotes an unclosed block at a normal end only', () => {
  expectCalls(UNCLOSED, [OSLO_CALL]);
  expectCalls(UNCLOSED + TRIP, [OSLO_CALL, TRIP_CALL]);
  for (const end of ['length', 'cancel', 'error']) {
    expectText(UNCLOSED, { end });
    expectText(OSLO_TAGGED.replace('</tool_call>', ''), { end });
  }
});

test('keeps a call that closed before the turn was cut short', () => {
  for (const end of ['length', 'cancel', 'error']) {
    expect(parse(`${OSLO}<tool_call>{"na`, { end })).toEqual(
      turn({ content: '<tool_call>{"na', calls: [OSLO_CALL] }),
    );
  }
});

test('gives a bare string to the one required string parameter', () => {
  expectCalls(json('get_weather', 'Oslo'), [OSLO_CALL]);
  expectText(json('plan_trip', 'Oslo'));
});

test('reads a closing tag inside a JSON string as data', () => {
  expectCalls(json('get_weather', { city: 'a</tool_call>b' }), ['get_weather {"city":"a</tool_call>b"}']);
});

test('promotes only the tools that it was given', () => {
  expect(parse(UNDECLARED + OSLO)).toEqual(turn({ content: UNDECLARED, calls: [OSLO_CALL] }));
  expectText(OSLO, { tools: [] });
  expectText(json('wipe_disk', { script: '<function=get_weather></function>' }));
  expectCalls('', [], { backend: [['wipe_disk', '{}']] });
});

test('caps written and backend calls at one when calls may not be parallel', () => {
  expectCalls(OSLO + TRIP, [OSLO_CALL], { parallel: false });
  expectCalls(OSLO, [OSLO_CALL], { parallel: false, backend: [['plan_trip', '{}']] });
});

test('with healing off, splits reasoning and leaves calls as text', () => {
  expect(parse(`<think>Hm.</think>${OSLO}`, { healing: false })).toEqual(
    turn({ reasoning: 'Hm.', content: OSLO }),
  );
});

test('parses nothing in an unknown dialect', () =>
  expectText(`<think>Hm.</think>${OSLO}`, { dialect: undefined }));

test('drops an end token only at the very end', () => {
  expect(parse('It ends in <|im_end|>, always.<|im_end|>\n').content).toBe('It ends in <|im_end|>, always.');
  expectText('Not quite <|im_e');
});

test('reads the prompted convention', () => {
  const object = '{"name":"get_weather","arguments":{"city":"Oslo"}}';
  const options = { dialect: 'emulated' };
  expect(parse(`Sure. TOOL_CALL: ${object}`, options)).toEqual(
    turn({ content: 'Sure. ', calls: [OSLO_CALL] }),
  );
  expect(parse(`<think>TOOL_CALL ${object}</think>`, options).calls).toEqual([]);
  expectText('TOOL_CALL {"name": get_weather}', options);
});

test.each([
  ['<tool_call>{"name":"get_weather","arguments":{"ci', true],
  [UNDECLARED, true],
  [OSLO, false],
  ['Plain prose, {"a": 1}.', false],
  ['Write `<tool_call>` first.', false],
  ['<think><tool_call>{</think>No.', false],
])('tells whether a call was tried and failed: %s', (text, failed) => {
  const parser = parserFor();
  parser.feed(text);
  parser.end('stop');
  expect(parser.sawFailedCall).toBe(failed);
});
