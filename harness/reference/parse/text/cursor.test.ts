import { expect, test } from 'vitest';
import { WRITERS } from '../dialects/writers.fixture.ts';
import { assemble, OSLO, OSLO_CALL, parseChunks, parserFor } from '../turn.fixture.ts';
import { MAX_HOLD } from './cursor.ts';

const MEBI = 2 ** 20;
// Quadratic work on these inputs takes minutes, so the test's time limit is the assertion on speed.
const LINEAR = { timeout: 30_000 };
const inFours = (text) => text.match(/.{1,4}/gs);

test.each(['hermes', 'qwen3-xml', 'gemma4', 'harmony', 'pythonic', 'minimax-m3'])(
  'reads a 1 MB argument in small chunks in linear time: %s',
  LINEAR,
  (dialect) => {
    const city = 'if (a < b) "c";\n'.repeat(MEBI / 16);
    const { calls } = parseChunks(inFours(WRITERS[dialect]([{ name: 'get_weather', args: { city } }])), {
      dialect,
    });
    expect(calls[0] === `get_weather ${JSON.stringify({ city })}`).toBe(true);
  },
);

test.each([
  '<tool_call>',
  '<function=get_weather><parameter=city>',
  '<tool_call><function=run_js>a',
  '<|tool_call>call:get_weather{city:[',
  '[TOOL_CALLS]get_weather{"city":[',
  '` <tool_call>{"',
  ' ',
])('reads endless openers in linear time and loses none: %j', LINEAR, (opener) => {
  const text = opener.repeat(MEBI / 4 / opener.length);
  expect(parseChunks(inFours(text), { dialect: 'mimo' }).content === text).toBe(true);
});

test('holds an argument of 4 Mi characters', () => {
  expect(parseChunks([OSLO.replace('Oslo', 'x'.repeat(4 * MEBI))]).calls).toHaveLength(1);
});

test('releases a block that never closes at the hold limit, and parses on', () => {
  const parser = parserFor();
  const text = `<tool_call>{"name":"get_weather","arguments":{"city":"${'x'.repeat(MAX_HOLD)}`;
  expect(assemble(parser.feed(text)).content === text).toBe(true);
  expect(assemble(parser.feed(OSLO)).calls).toEqual([OSLO_CALL]);
});
