import { expect, test } from 'vitest';
import { expectCalls, expectText, OSLO_CALL, parse, tagged, tool, turn } from '../turn.fixture.ts';
import { oslo } from './writers.fixture.ts';

test.each([
  ['hermes', '}}', '}'],
  ['qwen3-xml', '</parameter>', '</parameter>\n</parameter>'],
  ['qwen3-xml', /<function=.*<\/function>/gs, '<function>get_weather</function>{"city":"Oslo"}'],
  ['mimo', /<parameter=.*<\/parameter>/g, '<param name="city">Oslo</param>'],
  ['gemma4', 'call:', ''],
  ['gemma4', '<|tool_call>', '<|tool_call|>'],
  ['gemma4', /\{city:(.*)\}/g, '(city=$1)'],
  ['gemma4', '<|"|>', '"'],
  ['deepseek-v4', '｜', '｜｜'],
  ['deepseek-v4', '｜DSML｜', '｜DSML｜ '],
  ['deepseek-v4', '<｜DSML｜tool_calls>', ''],
  ['deepseek-v4', '｜DSML｜parameter', 'parameter'],
  ['deepseek-v4', /<｜DSML｜parameter.*/g, '{"city":"Oslo"}'],
  ['kimi-k2', 'tool_calls_section', 'tool_call_section'],
  ['kimi-k2', 'functions.get_weather:0', 'functionsget_weather0'],
  ['glm-4.7', '</arg_key>', '</arg_key></arg_key>'],
  ['glm-4.7', '<arg_key>', '<tool_call>'],
  ['glm-4.7', '<arg_value>', ''],
  ['minimax-m3', ']<]minimax[>[</city>', '</city>'],
  ['mistral-json', '[TOOL_CALLS]', ''],
])('%s is mended when %s is written as %j', (dialect, right, wrong) => {
  const text = oslo(dialect).replaceAll(right, wrong);
  expect(text).not.toBe(oslo(dialect));
  expectCalls(text, [OSLO_CALL], { dialect });
});

test('a call behind an opener that cannot be read stays with it as text', () => {
  expectText(oslo('minimax-m2').replace('<minimax:tool_call>', '<minimax:toolcall>'), {
    dialect: 'minimax-m2',
  });
});

test('an invoke in the middle of a sentence is prose', () => {
  expectText('Write <invoke name="get_weather"></invoke> in a block.', { dialect: 'minimax-m2' });
});

test('a closing reasoning tag in inline code ends nothing', () => {
  expect(parse('<think>A `</think>` tag.</think>Yes.')).toEqual(
    turn({ reasoning: 'A `</think>` tag.', content: 'Yes.' }),
  );
});

test('a Harmony header may lack its last marker', () => {
  expect(parse('<|channel|>final Sunny.', { dialect: 'harmony' })).toEqual(turn({ content: 'Sunny.' }));
});

test('Python sets, tuples and escapes become JSON', () => {
  const text = String.raw`[get_weather(a={'x', 'y'}, b=(1, -.5), c='\x41\'\u00e9', d={1: None})]`;
  expectCalls(text, [`get_weather {"a":["x","y"],"b":[1,-0.5],"c":"A'é","d":{"1":null}}`], {
    dialect: 'pythonic',
  });
});

test('a later argument chooses the branch of the schema that types an earlier one', () => {
  const branch = (type) => ({ properties: { value: { type }, kind: { const: type } } });
  const tools = [tool('set', {}, { oneOf: [branch('integer'), branch('string')] })];
  const call = (kind) => tagged('set', `<parameter=value>5</parameter><parameter=kind>${kind}</parameter>`);
  const calls = ['set {"value":"5","kind":"string"}', 'set {"value":5,"kind":"integer"}'];
  expectCalls(call('string') + call('integer'), calls, { dialect: 'mimo', tools });
});

test.each(['<toolcall>', '<tool_call>here: '])('JSON behind %j stays with it as text', (opener) => {
  expectText(oslo('hermes').replace('<tool_call>', opener));
});

test('a declared argument that stands beside the others is kept', () => {
  const text = '<tool_call>{"name":"get_weather","arguments":{"city":"Oslo"},"days":2,"index":0}</tool_call>';
  expectCalls(text, ['get_weather {"city":"Oslo","days":2}']);
});

test.each([
  ['qwen3-xml', '</function>', 'note</function>'],
  ['glm-4.7', '<arg_value>', 'note<arg_value>'],
])('in %s, stray text before %s never ends up in a value', (dialect, right, wrong) => {
  expectText(oslo(dialect).replace(right, wrong), { dialect });
});

test.each([
  ['qwen3-xml', '</tool_call>'],
  ['mimo', '</tool_call>'],
  ['seed-oss', '</seed:tool_call>'],
  ['minimax-m2', '</minimax:tool_call>'],
  ['deepseek-v4', '</｜DSML｜tool_calls>'],
  ['kimi-k2', '<|tool_calls_section_end|>'],
])('in %s, text between a whole call and %s is content, and the tag is not', (dialect, closer) => {
  const { content, calls } = parse(oslo(dialect).replace(closer, `Back soon.${closer}`), { dialect });
  expect([content.trim(), calls]).toEqual(['Back soon.', [OSLO_CALL]]);
});

test.each([
  ['was closed', oslo('qwen3-xml'), ' It ends in </tool_call>.'],
  ['was never opened', oslo('qwen3-xml').replace(/<\/?tool_call>/g, ''), ' It lacks </tool_call>.'],
  ['is still open', oslo('qwen3-xml').replace('</tool_call>', ''), 'It lacks `</tool_call>`.'],
])('a closing tag that prose mentions is kept after a block that %s', (_how, block, prose) => {
  const { content, calls } = parse(block + prose, { dialect: 'qwen3-xml' });
  expect([content.trim(), calls]).toEqual([prose.trim(), [OSLO_CALL]]);
});
