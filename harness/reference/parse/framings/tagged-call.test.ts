import { describe, expect, test } from 'vitest';
import { WRITERS } from '../dialects/writers.fixture.ts';
import {
  expectCalls,
  OSLO_CALL,
  OSLO_TAGGED,
  parse,
  TRIP_CALL,
  tagged,
  tool,
  turn,
} from '../turn.fixture.ts';

const QWEN = { dialect: 'qwen3-xml' };
const city = (text) => tagged('get_weather', `<parameter=city>${text}</parameter>`);
const cityCall = (text) => `get_weather ${JSON.stringify({ city: text })}`;

test.each([
  'a</parameter>b',
  'a</function>b',
  'a</tool_call>b',
  'a</function></tool_call>b',
  'a</parameter></function>b',
  'a<parameter=days>b',
  'ends in </parameter>',
  `For example ${OSLO_TAGGED} calls it.`,
])('reads tags inside a value as data: %s', (text) => {
  expectCalls(city(text) + OSLO_TAGGED, [cityCall(text), OSLO_CALL], QWEN);
});

test('takes one newline on each side as layout, except in MiMo', () => {
  expectCalls(city('\n\n a \n\n'), [cityCall('\n a \n')], QWEN);
  expectCalls(city('\n a \n'), [cityCall('\n a \n')], { dialect: 'mimo' });
});

test.each([
  tagged('plan_trip', '<parameter=from>Oslo</parameter><parameter=to>Lima'),
  tagged('plan_trip', '<parameter=from>\nOslo\n<parameter=to>\nLima\n</parameter>'),
  tagged('plan_trip', '<parameter=from>\nOslo\n<parameter=to>\nLima\n'),
  '<tool_call><function=plan_trip><parameter=from>Oslo</parameter><parameter=to>Lima</parameter></tool_call>',
  '<function=plan_trip><parameter=from>Oslo</parameter><parameter=to>Lima</parameter></function>\n</tool_call>',
])('mends a missing tag: %j', (text) => {
  expectCalls(text, [TRIP_CALL], QWEN);
  expectCalls(text + OSLO_TAGGED, [TRIP_CALL, OSLO_CALL], QWEN);
});

describe.each([
  ['glm-4.5', '</arg_value>'],
  ['glm-4.7', '</arg_value>'],
  ['laguna', '</arg_value>'],
  ['minimax-m2', '</parameter>'],
  ['deepseek-v4', '</｜DSML｜parameter>'],
  ['kimi-k3', '<|close|>argument<|sep|>'],
])('%s without %s', (dialect, closer) => {
  test.each(['Oslo', 'Oslo\n'])('keeps the value %j and none of the layout', (from) => {
    const args = { from, to: 'Lima' };
    const whole = WRITERS[dialect]([{ name: 'plan_trip', args }]);
    const call = `plan_trip ${JSON.stringify(args)}`;
    for (const text of [whole.replace(closer, ''), whole.replace(`Lima${closer}`, 'Lima')]) {
      expectCalls(text + whole, [call, call], { dialect });
    }
  });
});

test('a whole GLM argument inside a value is data', () => {
  const args = { from: 'a<arg_key>to</arg_key><arg_value>b</arg_value>c', to: 'Lima' };
  const text = WRITERS['glm-4.7']([{ name: 'plan_trip', args }]);
  expectCalls(text, [`plan_trip ${JSON.stringify(args)}`], { dialect: 'glm-4.7' });
});

test('types a value by the pattern that its key matches, before additionalProperties', () => {
  const patternProperties = { '(': { type: 'string' }, '^port_': { type: 'integer' } };
  const rest = { patternProperties, additionalProperties: { type: 'string' } };
  const body = ['port_a', 'port_name', 'host'].map((key) => `<parameter=${key}>80</parameter>`).join('');
  expectCalls(tagged('set', body), ['set {"port_a":80,"port_name":"80","host":"80"}'], {
    tools: [tool('set', { port_name: { type: 'string' } }, rest)],
  });
});

test('keeps the closed calls of a section that a token limit cut', () => {
  const closed =
    '<minimax:tool_call><invoke name="get_weather"><parameter name="city">Oslo</parameter></invoke>';
  const cut = '<invoke name="get_weather"><parameter name="city">Li';
  expect(parse(closed + cut, { dialect: 'minimax-m2', end: 'length' })).toEqual(
    turn({ content: cut, calls: [OSLO_CALL] }),
  );
  expect(parse(closed + cut, { dialect: 'minimax-m2', end: 'cancel' })).toEqual(
    turn({ content: closed + cut }),
  );
});

const $defs = {
  Count: { type: 'integer' },
  Loop: { anyOf: [{ $ref: '#/$defs/Loop' }, { type: 'boolean' }] },
};

test.each([
  [{ type: 'integer' }, '2', '2'],
  [{ type: 'integer' }, 'soon', '"soon"'],
  [{ type: 'number' }, '-1.50e3', '-1.50e3'],
  [{ type: 'string' }, '123', '"123"'],
  [{ type: 'string' }, 'null', '"null"'],
  [{ type: 'string' }, '{"a": 1}', '"{\\"a\\": 1}"'],
  [{ type: 'boolean' }, 'True', 'true'],
  [{ type: ['string', 'null'] }, 'None', 'null'],
  [{ type: ['string', 'null'] }, 'none', '"none"'],
  [{ type: ['string', 'null'] }, '12', '"12"'],
  [{ type: 'string', nullable: true }, 'null', 'null'],
  [{ type: ['string', 'integer'] }, '007', '"007"'],
  [{ enum: ['None', null] }, 'None', '"None"'],
  [{ enum: [1, 2] }, '2', '2'],
  [{ enum: ['1', '2'] }, '2', '"2"'],
  [{ anyOf: [{ type: 'object' }, { type: 'null' }] }, "{'a': True}", '{"a":true}'],
  [{ oneOf: [{ type: 'array' }, { type: 'string' }] }, '[9007199254740993]', '[9007199254740993]'],
  [{ allOf: [{ type: ['string', 'integer'] }, { type: 'string' }] }, '5', '"5"'],
  [{ allOf: [{ $ref: '#/$defs/Count' }] }, '5', '5'],
  [{ $ref: '#/$defs/Loop' }, 'false', 'false'],
  [{}, '[1]', '[1]'],
  [true, '[1]', '[1]'],
  [{}, "['a']", `"['a']"`],
  [{ properties: { on: {} } }, "{'on': True}", '{"on":true}'],
  [{ properties: { on: {} } }, 'True', '"True"'],
  [{ items: { type: 'string' } }, "['a']", '["a"]'],
  [undefined, '5', '"5"'],
])('types a value by the schema %j: %s', (schema, text, expected) => {
  const tools = [tool('set', { value: schema }, { $defs })];
  expectCalls(tagged('set', `<parameter=value>${text}</parameter>`), [`set {"value":${expected}}`], {
    ...QWEN,
    tools,
  });
});
