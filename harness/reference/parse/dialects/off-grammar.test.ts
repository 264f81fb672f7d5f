import { expect, test } from 'vitest';
import { expectCalls, expectText, OSLO_CALL, parse, TRIP_CALL, tagged, tool, turn } from '../turn.fixture.ts';
import { oslo, WRITERS } from './writers.fixture.ts';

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
  ['mistral-args', '[TOOL_CALLS]', '[TOOL_CALLS][TOOL_CALLS]'],
  ['kimi-k2', '<|tool_call_begin|>', '<|tool_call_begin|><|tool_call_begin|>'],
  ['kimi-k2', /functions.get_weather:0(.*)\{/g, 'call_7$1{"name":"get_weather",'],
  ['lfm2', "'Oslo'", "f'Oslo'"],
  ['olmo3', "'Oslo'", 'RF"""Oslo"""'],
  ['pythonic', "'Oslo'", "b'Oslo'"],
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

const OPENERS = Object.entries({
  gemma4: '<|tool_call>',
  functiongemma: '<start_function_call>',
  'glm-4.5': '<tool_call>',
  laguna: '<tool_call>',
  lfm2: '<|tool_call_start|>',
  olmo3: '<function_calls>',
  cohere: '<|START_ACTION|>',
  'mistral-json': '[TOOL_CALLS]',
  'mistral-args': '[TOOL_CALLS]',
  'granite-3': '<|tool_call|>',
  'phi4-mini': 'functools',
  emulated: 'TOOL_CALL ',
});

test.each(OPENERS)(
  'in %s, a call with no %s is a call only where it starts the answer',
  (dialect, opener) => {
    const call = oslo(dialect).replace(opener, '');
    expectCalls(call, [OSLO_CALL], { dialect });
    expectText(`You could write ${call}`, { dialect });
    expectText(call.replace('get_weather', 'wipe_disk'), { dialect });
    expectText(call, { dialect, jsonAnswer: true });
  },
);

test.each([
  ['gemma4', 'call:get_weather{city:<|"|>Oslo<|"|>}'],
  ['hermes', '{"name":"get_weather","arguments":{"city":"Oslo"}}'],
  ['granite-3', 'get_weather(city="Oslo")'],
  ['lfm2', "[get_weather(city='Oslo')]"],
])('in %s, %s with neither marker is a call only if the turn ends on it', (dialect, call) => {
  expectCalls(`${call}\n${call}\n`, [OSLO_CALL, OSLO_CALL], { dialect });
  expectText(`${call} is how to ask.`, { dialect });
  expectText(call, { dialect, end: 'length' });
});

test.each(['glm-4.7', 'olmo3', 'mistral-args'])("in %s, prose may start with a tool's name", (dialect) => {
  for (const text of ['get_weather', 'get_weather (the tool) is down.']) expectText(text, { dialect });
});

test.each([
  ['lfm2', '<|tool_call_start|>'],
  ['olmo3', '<function_calls>'],
  ['gemma4', '<|tool_call>'],
  ['hermes', '<tool_call>'],
  ['qwen3-xml', '<tool_call>'],
  ['glm-4.7', '<tool_call>'],
  ['deepseek-v4', '<｜DSML｜tool_calls>'],
  ['cohere', '<|START_ACTION|>'],
])('in %s, what follows a block with no %s is a copy only if it says the same', (dialect, opener) => {
  const trip = WRITERS[dialect]([{ name: 'plan_trip', args: { from: 'Oslo', to: 'Lima' } }]);
  const call = oslo(dialect);
  expectCalls(call + call.replace(opener, ''), [OSLO_CALL], { dialect });
  expectCalls(call + trip.replace(opener, ''), [OSLO_CALL, TRIP_CALL], { dialect });
  expectCalls(call + call, [OSLO_CALL, OSLO_CALL], { dialect });
});

test.each(Object.keys(WRITERS))('in %s, zeros in front of a number do not cost the call', (dialect) => {
  const tools = [
    tool('set', { hour: { type: 'integer' }, list: { type: 'array', items: { type: 'number' } } }),
  ];
  const text = WRITERS[dialect]([{ name: 'set', args: { hour: 777, list: [-888, 999] } }]);
  const padded = text.replace('777', '06').replace('888', '02.5').replace('999', '00');
  expectCalls(padded, ['set {"hour":6,"list":[-2.5,0]}'], { dialect, tools });
});

test.each(Object.keys(WRITERS))(
  'in %s, a padded number keeps its zeros where a string is wanted',
  (dialect) => {
    const text = WRITERS[dialect]([{ name: 'get_weather', args: { city: 777 } }]).replace('777', '0150');
    expectCalls(text, ['get_weather {"city":"0150"}'], { dialect });
  },
);

test('with no type to go by, only a whole padded number is taken for a code', () => {
  expectCalls('[get_weather(a=007, b=00, c=02.5)]', ['get_weather {"a":"007","b":0,"c":2.5}'], {
    dialect: 'pythonic',
  });
});

test("a backend's padded numbers are mended by the schema too", () => {
  const backend = [['get_weather', '{"city": 0150, "days": 03}']];
  expectCalls('', ['get_weather {"city":"0150","days":3}'], { backend });
});

test.each([
  ["f'{{a}}\\n'", '{a}\n'],
  ["'L'Aquila's'", "L'Aquila's"],
])('reads the Python string %s', (written, city) => {
  expectCalls(`[get_weather(city=${written})]`, [`get_weather ${JSON.stringify({ city })}`], {
    dialect: 'pythonic',
  });
});

test.each(["f'{city}'", "f'{{{city}}}'"])('%s has a field, so it is no value', (written) => {
  expectText(`[get_weather(city=${written})]`, { dialect: 'pythonic' });
});

test('escaped quotes are undone in a list, and kept where a string is allowed', () => {
  const tools = [tool('tag', { a: { type: 'array' }, b: { type: ['array', 'string'] } })];
  const list = String.raw`[\"x\"]`;
  const text = tagged('tag', `<parameter=a>${list}</parameter><parameter=b>${list}</parameter>`);
  expectCalls(text, [`tag ${JSON.stringify({ a: ['x'], b: list })}`], { tools });
});

test.each([
  [
    'hunyuan-v3',
    'Hm.</think><tool_calls><tool_call>get_weather<tool_sep><arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call></tool_calls>',
  ],
  [
    'k2-horizon',
    'Hm.</ifm|think_fast><ifm|tool_calls>\n<ifm|tool_call>{"name": "get_weather", "arguments": {"city": "Oslo"}}</ifm|tool_call>\n</ifm|tool_calls>',
  ],
  [
    'k2-horizon',
    'Hm.</ifm|think_faster><ifm|tool_calls><ifm|tool_call>get_weather\n<ifm|arg_key>city</ifm|arg_key>\n<ifm|arg_type>string</ifm|arg_type>\n<ifm|arg_value>Oslo</ifm|arg_value></ifm|tool_call></ifm|tool_calls>',
  ],
  [
    'longcat',
    'Hm.</longcat_think><longcat_tool_call>\n{"name": "get_weather", "arguments": {"city": "Oslo"}}\n</longcat_tool_call>',
  ],
])('%s reads the spelling of its other models and settings: %s', (dialect, text) => {
  expect(parse(text, { dialect, reasoningOpen: true })).toEqual(
    turn({ reasoning: 'Hm.', calls: [OSLO_CALL] }),
  );
});
