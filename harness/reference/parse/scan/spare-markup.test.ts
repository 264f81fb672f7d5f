import { describe, expect, test } from 'vitest';
import { oslo } from '../dialects/writers.fixture.ts';
import { expectCalls, expectText, OSLO, OSLO_CALL, parse, parserFor, turn } from '../turn.fixture.ts';

const DSML = { dialect: 'deepseek-v4' };
const GEMMA = { dialect: 'gemma4' };

const answerOf = (text, options) => parse(text, options).content.trim();

describe.each([
  ['deepseek-v3.2', '</｜DSML｜parameter>\n</｜DSML｜invoke>\n</｜DSML｜function_calls>'],
  ['deepseek-v4', '<｜DSML｜tool_calls>\n</｜DSML｜tool_calls>'],
  ['deepseek-v4.1', '</｜DSML｜ invoke>\n</｜DSML｜ calls>'],
  ['deepseek-v3.1', '<｜tool▁call▁end｜><｜tool▁calls▁end｜>'],
  ['kimi-k2', '<|tool_calls_section_begin|><|tool_calls_section_end|>'],
  ['kimi-k3', '<|close|>call<|sep|><|close|>tools<|sep|>'],
  ['qwen3-xml', '</parameter>\n</function>\n</tool_call>'],
  ['hermes', '<tool_call>\n</tool_call>'],
  ['glm-4.7', '</arg_value></tool_call>'],
  ['minimax-m2', '</invoke>\n</minimax:tool_call>'],
  ['minimax-m3', ']<]minimax[>[</invoke>\n]<]minimax[>[</tool_call>'],
  ['gemma4', '<tool_call|>'],
  ['lfm2', '<|tool_call_start|>[]<|tool_call_end|>'],
  ['mistral-json', '[TOOL_CALLS][]'],
])('%s: %j', (dialect, spare) => {
  test('is dropped beside a call', () => {
    expectCalls(`${oslo(dialect)}\n${spare}`, [OSLO_CALL], { dialect });
    expectCalls(`${spare}\n${oslo(dialect)}`, [OSLO_CALL], { dialect });
  });

  test('is dropped before and after an answer', () => {
    expect(answerOf(`${spare}\nSunny.`, { dialect })).toBe('Sunny.');
    expect(answerOf(`Sunny.\n${spare}`, { dialect })).toBe('Sunny.');
  });

  test('stays where it is mentioned, quoted, or all that was written', () => {
    for (const text of [`${spare} is the end.`, `\`\`\`\n${spare}\n\`\`\``, `It ends in ${spare}`, spare]) {
      expectText(text, { dialect });
    }
  });

  test('stays when healing is off', () => expectText(`${spare}\nSunny.`, { dialect, healing: false }));
});

test('special tokens are dropped in the middle of reasoning and of an answer', () => {
  expect(parse('<think>A.\n</｜DSML｜invoke>\nB.</think>C.\n</｜DSML｜invoke>\nD.', DSML)).toEqual(
    turn({ reasoning: 'A.\n\nB.', content: 'C.\n\nD.' }),
  );
});

test('an ordinary tag on a line of its own in an answer may be an example', () => {
  expectText('End it with\n</tool_call>\nand wait.');
});

test.each([
  ['<|channel><|channel>thought\nHm.<channel|>Sunny.', 'Sunny.'],
  ['<|channel><|channel>\n<|channel>thought\nHm.<channel|>Sunny.', '\nSunny.'],
  ['<|channel>thought\nHm.<channel|>a = [1]<channel|>', 'a = [1]'],
  ['<|channel>thought\nHm.<channel|>Sunny.<|channel> \n', 'Sunny. \n'],
  ['<|channel>thought\nHm.<channel|>It ends at <channel|>', 'It ends at <channel|>'],
])('reads the Gemma channel tokens in %j, with no tools too', (text, content) => {
  expect(parse(text, { ...GEMMA, tools: [] })).toEqual(turn({ reasoning: 'Hm.', content }));
});

test('a channel closer between prose and a call is dropped', () => {
  expect(parse(`Checking.<channel|>${oslo('gemma4')}`, GEMMA)).toEqual(
    turn({ content: 'Checking.', calls: [OSLO_CALL] }),
  );
});

test('a second end of the reasoning that ends the turn is dropped', () => {
  expect(parse('<think>Hm.</think>Sunny.</think>')).toEqual(turn({ reasoning: 'Hm.', content: 'Sunny.' }));
  expectText('Sunny.</think>');
});

test.each(['</think>', '<think>', '<tool_call>'])('%s that ends the turn after a call is dropped', (tag) => {
  expectCalls(`${OSLO}\n${tag}\n`, [OSLO_CALL]);
});

test('an opener that the token limit cut off is the start of a call, and stays', () => {
  expect(parse(`${OSLO}<tool_call>`, { end: 'length' }).content).toBe('<tool_call>');
});

test('an empty block counts as a failed call, so that the model can be asked again', () => {
  const parser = parserFor();
  parser.feed('<tool_call></tool_call>\nOne moment.');
  parser.end('stop');
  expect(parser.sawFailedCall).toBe(true);
});
