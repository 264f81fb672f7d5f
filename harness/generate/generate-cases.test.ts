import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { loadDialects } from '../corpus/dialect.ts';
import { compareOutcome } from '../judge/expect/compare-outcome.ts';
import { readWithReference } from '../record/emission/read-with-reference.ts';
import { generateCases } from './generate-cases.ts';
import { findDialect, inferDialect, writerOf } from './infer-dialect.ts';
import { invented, JSON_CALL, LINE_CALL, QUOTED_CALL, TAGGED_CALL } from './templates.fixture.ts';
import { writerFor } from './turn-writer.ts';

const writer = (chatTemplate) => writerFor({ origin: 'test', chatTemplate });
const generate = (template, wishes = {}) => generateCases(writer(template), 'acme', { seed: 1, ...wishes });
const tool = (properties, more = {}) => ({
  type: 'function',
  function: {
    name: 'act',
    parameters: { type: 'object', properties, required: Object.keys(properties), ...more },
  },
});
const wholeCalls = ({ cases }) =>
  cases.flatMap(({ steps: [{ emission, expect }] }) => (emission.end === 'stop' ? expect[0].calls : []));
const valuesFor = (call, schema) =>
  wholeCalls(generate(invented(call), { tools: [tool({ v: schema })], count: 80 })).map(
    ({ text }) => JSON.parse(text).v,
  );

test('markers, reasoning tags and the end token come from rendering alone', () => {
  const thought = '[[hmm]]{{ m.reasoning_content }}[[/hmm]]';
  expect(inferDialect(writer(invented(TAGGED_CALL, { thought })))).toMatchObject({
    call_markers: ['⟦run⟧', '</in>', '⟦/run⟧'],
    reasoning: { open: '[[hmm]]', close: '[[/hmm]]' },
    end_tokens: ['<|over|>'],
    control: '⟦run⟧get_weather<in key="city">Oslo</in>⟦/run⟧',
  });
  expect(inferDialect(writer(invented(LINE_CALL, { end: "{{ '\\n' }}END OF TURN" })))).toMatchObject({
    call_markers: ['@@call', '@@done'],
    reasoning: undefined,
    end_tokens: ['END OF TURN'],
  });
});

test('where the prompt always opens the reasoning block, every emission begins inside it', () => {
  const thought = '<mull>{{ m.reasoning_content }}</mull>';
  const { cases } = generate(invented(JSON_CALL, { thought, prompt: '<mull>' }), { count: 30 });
  expect(cases).toHaveLength(30);
  for (const { emission, expect: outcomes } of cases.map(({ steps }) => steps[0])) {
    expect(emission.reasoning_open).toBe(true);
    if (emission.end === 'stop') expect(emission.text.split('</mull>')[0]).toBe(outcomes[0].reasoning);
  }
});

test('a thought with no closing marker is no reasoning block, and a word can be a marker', () => {
  const call = 'Action: {{ f.name }} {{ f.arguments | tojson }}';
  expect(
    inferDialect(writer(invented(call, { thought: 'Thought: {{ m.reasoning_content }} ' }))),
  ).toMatchObject({
    call_markers: ['Action:'],
    reasoning: undefined,
    control: 'Action: get_weather {"city": "Oslo"}',
  });
});

test('a template that prints the arguments as they come is given JSON text', () => {
  const { control } = inferDialect(writer(invented('<do>{{ f.name }} {{ f.arguments }}</do>')));
  expect(control).toBe('<do>get_weather {"city": "Oslo"}</do>');
});

test('JSON carries every string, also its own closing marker', () => {
  expect(valuesFor(JSON_CALL, { type: ['string', 'number'] })).toEqual(
    expect.arrayContaining(['12345', -17, '  padded  ', 'before <</do>> after', 'folder\\']),
  );
});

test.each([
  [
    'a number where a string is allowed too',
    TAGGED_CALL,
    ['string', 'number'],
    (v) => v === '12345' || v === -17,
  ],
  [
    'null where a string is allowed too',
    TAGGED_CALL,
    ['string', 'null'],
    (v) => [null, 'null', 'None'].includes(v),
  ],
  ['an unescaped closing marker', TAGGED_CALL, 'string', (v) => /<\/in>|⟦\/run⟧/.test(v)],
  ['a line break in a value that a line break ends', LINE_CALL, 'string', (v) => /\n|@@|^\s|\s$/.test(v)],
  ['a quote or backslash between quotes', QUOTED_CALL, 'string', (v) => /["\\\n]/.test(v)],
])('%s is left out', (_name, call, type, isAmbiguous) => {
  const values = valuesFor(call, { type });
  expect(values).toContain('Zürich 東京 Привет 🌦️');
  expect(values.filter(isAmbiguous)).toEqual([]);
});

test('what the template trims or drops is left out, and counted', () => {
  const trimming = TAGGED_CALL.replace('{{ v if', '{{ v | trim if').replace(
    '| items',
    '| items if v is not none',
  );
  const generated = generate(invented(trimming));
  expect([...generated.leftOut.values()].flat()).toEqual(
    expect.arrayContaining(['value-spaces-at-edges', 'value-null']),
  );
  const firstOnly = generate(invented(`{% if loop.first %}${JSON_CALL}{% endif %}`));
  expect(firstOnly.leftOut.get('the template leaves out a part of the turn')).toContain('two-calls');
});

test('a name that is no identifier is left out where calls are written as in Python', () => {
  const names = (call) => wholeCalls(generate(invented(call), { count: 45 })).map(({ name }) => name);
  expect(names(JSON_CALL)).toEqual(expect.arrayContaining(['mcp__crm__add-contact2']));
  expect(names(QUOTED_CALL)).not.toContain('mcp__crm__add-contact2');
});

test('every call fits its schema', () => {
  const schema = {
    code: { type: 'string', pattern: '^[A-Z]{3}-\\d{2}$' },
    size: { type: 'integer', minimum: 100, exclusiveMaximum: 200, multipleOf: 25 },
    note: { type: 'string', minLength: 8, maxLength: 12 },
    shape: { oneOf: [{ const: 'dot' }, { $ref: '#/$defs/node' }] },
    tags: { type: 'array', items: { type: 'string' }, minItems: 3, uniqueItems: true },
  };
  const node = {
    type: 'object',
    properties: { kids: { type: 'array', items: { $ref: '#/$defs/node' } } },
    additionalProperties: false,
  };
  const own = tool(schema, { $defs: { node } });
  const calls = wholeCalls(generate(invented(JSON_CALL), { tools: [own] }));
  const fits = new Ajv2020().compile(own.function.parameters);
  expect(calls.length).toBeGreaterThan(100);
  expect(calls.filter(({ text }) => !fits(JSON.parse(text)))).toEqual([]);
});

test.each([
  ['{% for m in messages %}{{ m.content }}{% endfor %}', 'cannot write tool calls: given'],
  [
    invented('{{ raise_exception("No tools") }}'),
    'it fails on an assistant\'s turn with a call ("No tools")',
  ],
  ['{% if %}', 'is not Jinja'],
  [invented('{{ "x" * 999999 }}'), 'writes a turn of more than'],
  [invented(JSON_CALL, { prompt: 'Answer well.' }), 'do not go on from there'],
])('an unusable template gets a reason: %#', (template, reason) => {
  expect(() => generate(template)).toThrow(reason);
});

const dialects = loadDialects();

test.each(['hermes', 'qwen3-xml', 'glm-4.7', 'laguna', 'harmony'])(
  'the template of %s is recognised',
  (name) => {
    expect(findDialect(writerOf(dialects.get(name).profiles[0]), dialects.values()).name).toBe(name);
  },
);

test('a template that only shares its markers with a dialect is not taken for it', () => {
  const near = invented('<tool_call>{{ f.name }} {{ f.arguments | tojson }}</tool_call>', {
    end: '<|im_end|>',
  });
  expect(findDialect(writer(near), dialects.values())).toBeUndefined();
});

test.each(['hermes', 'qwen3-xml', 'gemma4', 'lfm2', 'harmony', 'minimax-m3'])(
  'the reference reads each generated case of %s as it was meant',
  (name) => {
    const { cases } = generateCases(writerOf(dialects.get(name).profiles[0]), name, { seed: 1 });
    const misread = cases.filter(({ request, steps: [{ emission, expect: outcomes }] }) => {
      const read = readWithReference(emission, name, request);
      const turn = { ...read, error: undefined, growth: { content: [], reasoning: [] } };
      return outcomes.every(
        (one) => compareOutcome(one, turn, { emission: emission.text, forced: false }).length > 0,
      );
    });
    expect(cases).toHaveLength(150);
    expect(misread.map(({ id }) => id)).toEqual([]);
  },
);
