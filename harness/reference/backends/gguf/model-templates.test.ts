import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../support/package.ts';
import { modelTemplates } from './model-templates.ts';

const HISTORY = '{% for m in messages %}[{{ m.role }}:{{ m.content }}]{% endfor %}';
const TOOLS = '{% for tool in tools or [] %}({{ tool.function.name }}){% endfor %}';
const HERMES = `{# <tool_call> #}${TOOLS}${HISTORY}`;
const GEMMA = readFileSync(packagePath('corpus/gemma4/gemma4.jinja'), 'utf8');

const question = { role: 'user', content: 'Tide?' };
const tools = ['get_tide', 'get_wind'].map((name) => ({ type: 'function', function: { name } }));
const round = (text) => [
  question,
  {
    role: 'assistant',
    content: null,
    tool_calls: [{ id: 'a', type: 'function', function: { name: 'get_tide', arguments: text } }],
  },
  { role: 'tool', tool_call_id: 'a', content: 'noon' },
];

function templates(own, { forTools = undefined, override = undefined, modelId = 'model' } = {}) {
  const metadata = new Map([
    ['tokenizer.chat_template', own],
    ['tokenizer.chat_template.tool_use', forTools],
  ]);
  return modelTemplates({ modelId, metadata, override }, { bos_token: '<s>', eos_token: '</s>' });
}

test.each([
  ['auto', '(get_tide)(get_wind)[user:Tide?]'],
  ['none', '[user:Tide?]'],
  [tools[1], '(get_wind)[user:Tide?]'],
])('under tool_choice %j the model sees only what it may call', (tool_choice, prompt) => {
  expect(templates(HERMES).render({ messages: [question], tools, tool_choice })).toBe(prompt);
});

test('schemas reach a model whose template has no place for them', () => {
  expect(templates(HISTORY).render({ messages: [question], tools })).toMatch(
    /^\[system:.*get_tide.*get_wind/s,
  );
});

test.each([
  [HISTORY, '[system:Be brief.\n\nUse knots.][user:A\nB]'],
  [
    `{% if messages[0].role == 'system' %}{{ raise_exception('no') }}{% endif %}${HISTORY}`,
    '[user:Be brief.\n\nUse knots.\n\nA\nB]',
  ],
])('system, developer and text parts each reach the model once: %s', (source, prompt) => {
  const messages = [
    { role: 'system', content: 'Be brief.' },
    { role: 'developer', content: 'Use knots.' },
    { role: 'user', content: ['A', 'B'].map((text) => ({ type: 'text', text })) },
  ];
  expect(templates(source).render({ messages })).toBe(prompt);
});

test('history arguments are an object or a string, as the template needs', () => {
  const messages = round('{"port":"Brest"}');
  expect(templates(GEMMA).render({ messages })).toContain(
    'call:get_tide{port:<|"|>Brest<|"|>}<tool_call|><|tool_response>response:get_tide\nnoon',
  );
  const joins = "{% for m in messages %}{% for c in m.tool_calls or [] %}{{ '=' + c.function.arguments }}";
  expect(templates(`${joins}{% endfor %}{% endfor %}`).render({ messages })).toBe('={"port":"Brest"}');
});

test('history arguments that are not JSON are shown as they are', () => {
  expect(templates(GEMMA).render({ messages: round('{oops') })).toContain('{oops');
});

test.each([
  [{}, 'unset'],
  [{ enable_thinking: false }, 'False'],
  [{ reasoning_effort: 'none' }, 'False'],
  [{ reasoning_effort: 'low' }, 'True low'],
  [{ enable_thinking: false, chat_template_kwargs: { enable_thinking: true } }, 'True'],
])('the template gets the switches of %j', (fields, shown) => {
  const source = "{{ enable_thinking if enable_thinking is defined else 'unset' }} {{ reasoning_effort }}";
  expect(
    templates(source)
      .render({ messages: [question], ...fields })
      .trim(),
  ).toBe(shown);
});

test("a template's own complaint is a 400", () => {
  const render = () =>
    templates("{{ raise_exception('Roles must alternate') }}").render({ messages: [question] });
  expect(render).toThrow(
    expect.objectContaining({ status: 400, message: expect.stringContaining('must alternate') }),
  );
});

test.each([
  ['its markers', templates(HERMES), { tools }, 'hermes'],
  ['its markers, whatever the name', templates(HISTORY, { modelId: 'gemma-4' }), {}, undefined],
  ["MiMo's name", templates(HERMES, { modelId: 'MiMo-V2.5-Q4' }), { tools }, 'mimo'],
  ['a template without tools', templates(HISTORY), { tools }, 'emulated'],
  ['a template without tools, given results', templates(HISTORY), { messages: round('{}') }, 'emulated'],
  ['a template whose calls we cannot read', templates(TOOLS + HISTORY), { tools }, 'emulated'],
  ['the variant for tools', templates(HISTORY, { forTools: HERMES }), { tools }, 'hermes'],
  ['the usual variant without tools', templates(HISTORY, { forTools: HERMES }), {}, undefined],
  ["the model's own, under a plain override", templates(GEMMA, { override: HISTORY }), {}, 'gemma4'],
  ['an override that shows the tools', templates(GEMMA, { override: HERMES }), { tools }, 'hermes'],
])('the dialect follows %s', (_, model, fields, dialect) => {
  expect(model.dialectFor({ messages: [question], ...fields })).toBe(dialect);
});

test.each([
  [undefined, 'has no chat template'],
  ['{% if %}', 'cannot be read'],
])('the template %j is refused at the start', (source, message) => {
  expect(() => templates(source)).toThrow(message);
});
