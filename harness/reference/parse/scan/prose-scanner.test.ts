import { expect, test } from 'vitest';
import {
  assemble,
  expectText,
  OSLO,
  OSLO_CALL,
  OSLO_TAGGED,
  parse,
  parserFor,
  TRIP,
  TRIP_CALL,
  turn,
} from '../turn.fixture.ts';

const GEMMA = { dialect: 'gemma4' };

test('splits a thought channel from the answer and from a call', () => {
  const thought = '<|channel>thought\nCheck.<channel|>';
  expect(parse(`${thought}Sunny.<turn|>`, GEMMA)).toEqual(turn({ reasoning: 'Check.', content: 'Sunny.' }));
  const call = '<|tool_call>call:get_weather{city:<|"|>Oslo<|"|>}<tool_call|>';
  expect(parse(thought + call, GEMMA)).toEqual(turn({ reasoning: 'Check.', calls: [OSLO_CALL] }));
});

test('adds a second thought channel to the reasoning', () => {
  const text = '<|channel>thought\nA.<channel|>One. <|channel>thought\nB.<channel|>Two.';
  expect(parse(text, GEMMA)).toEqual(turn({ reasoning: 'A.B.', content: 'One. Two.' }));
});

test('honours a block that the prompt opened, even if the model opens it again', () => {
  const expected = turn({ reasoning: 'Check.', content: 'Sunny.' });
  expect(parse('Check.<channel|>Sunny.', { ...GEMMA, reasoningOpen: true })).toEqual(expected);
  expect(parse('<think>\nCheck.</think>\n\nSunny.', { reasoningOpen: true })).toEqual(expected);
});

test('keeps reasoning that is never closed as reasoning', () => {
  for (const end of ['stop', 'length', 'cancel']) {
    expect(parse('<|channel>thought\nHm', { ...GEMMA, end })).toEqual(turn({ reasoning: 'Hm' }));
  }
});

test('leaves reasoning tags inside an answer, and those of another family', () => {
  expectText('Put it in <think>x</think> tags.');
  expectText('<|channel>thought\nHm<channel|>');
  expectText('A thought.', GEMMA);
});

test('passes reasoning on as it arrives', () => {
  expect(assemble(parserFor().feed('<think>Let me see </th')).reasoning).toBe('Let me see ');
});

test('a call drafted in a closed block is reasoning', () => {
  expect(parse(`<think>${OSLO}\n</think>No need.`)).toEqual(
    turn({ reasoning: `${OSLO}\n`, content: 'No need.' }),
  );
});

test('a draft that is broken off does not swallow the real call', () => {
  const draft = '<tool_call><function=get_weather><parameter=city>Li';
  expect(parse(`<think>${draft}</think>${OSLO_TAGGED}`)).toEqual(
    turn({ reasoning: draft, calls: [OSLO_CALL] }),
  );
});

test('calls that end an unclosed block are real at a normal end only', () => {
  const text = `<think>Ask.${OSLO}\n${TRIP}\n`;
  expect(parse(text)).toEqual(turn({ reasoning: 'Ask.', calls: [OSLO_CALL, TRIP_CALL] }));
  expect(parse(text, { end: 'length' })).toEqual(turn({ reasoning: text.slice('<think>'.length) }));
  expect(parse(`<think>${OSLO} or not`)).toEqual(turn({ reasoning: `${OSLO} or not` }));
});

test('a fence left open in reasoning does not hide the call', () => {
  expect(parse(`<think>\`\`\`js\nf()</think>${OSLO}`).calls).toEqual([OSLO_CALL]);
});

test.each([
  ['granite-3', '<think>Hm.</think><response>Sunny.</response>'],
  ['cohere', '<|START_THINKING|>Hm.<|END_THINKING|><|START_RESPONSE|>Sunny.<|END_RESPONSE|>'],
  [
    'kimi-k3',
    '<|open|>think<|sep|>Hm.<|close|>think<|sep|><|open|>response<|sep|>Sunny.<|close|>response<|sep|>',
  ],
  [
    'harmony',
    '<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>Sunny.<|return|>',
  ],
])('unwraps the answer in %s', (dialect, text) => {
  expect(parse(text, { dialect })).toEqual(turn({ reasoning: 'Hm.', content: 'Sunny.' }));
});

test.each([
  ' to=functions.get_weather<|channel|>commentary json<|message|>',
  '<|start|>assistant to=functions.get_weather<|channel|>commentary<|message|>',
  '<|channel|>analysis to=functions.get_weather <|constrain|>json<|message|>',
  '<|channel|>commentary to=functions.get_weather<|channel|>commentary<|message|>',
])('reads the Harmony header %s', (header) => {
  expect(parse(`${header}{"city":"Oslo"}`, { dialect: 'harmony' })).toEqual(turn({ calls: [OSLO_CALL] }));
});

test.each([
  ['commentary to=assistant<|channel|>analysis<|message|>Hm.', { reasoning: 'Hm.' }],
  ['commentary to=assistant<|channel|>final<|message|>Sunny.', { content: 'Sunny.' }],
  ['analysis<|channel|>final<|message|>Sunny.', { content: 'Sunny.' }],
  ['final to=user<|message|>Sunny.', { content: 'Sunny.' }],
  [
    'commentary to=assistant<|channel|>commentary to=functions.get_weather<|message|>{"city":"Oslo"}',
    { calls: [OSLO_CALL] },
  ],
])('the last channel counts and a party is no tool in %s', (rest, expected) => {
  expect(parse(`<|channel|>${rest}`, { dialect: 'harmony' })).toEqual(turn(expected));
});

test.each(['qwen3-xml', 'gemma4', 'deepseek-v4', 'kimi-k3', 'cohere'])(
  'in %s, JSON that fills an open block is the answer under a response format only',
  (dialect) => {
    const json = '{"tag": "</think><channel|>"}\n';
    const options = { dialect, reasoningOpen: true, jsonAnswer: true };
    expect(parse(json, options)).toEqual(turn({ content: json }));
    expect(parse('[1]', { ...options, jsonAnswer: false })).toEqual(turn({ reasoning: '[1]' }));
    expect(parse('[1]', { ...options, end: 'length' })).toEqual(turn({ reasoning: '[1]' }));
    expect(parse('[1] or not', options)).toEqual(turn({ reasoning: '[1] or not' }));
  },
);

test('JSON in a block that does close is reasoning', () => {
  expect(parse('[1]</think>[2]', { reasoningOpen: true, jsonAnswer: true })).toEqual(
    turn({ reasoning: '[1]', content: '[2]' }),
  );
});
