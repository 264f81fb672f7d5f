import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadDialects } from '../../corpus/dialect.ts';
import { backendCall, playing, QUESTION, serve, TIDE } from '../reference.fixture.ts';
import { chooseProfile } from './choose-profile.ts';
import { dialectOfTemplate } from './dialect-of-template.ts';

const GEMMA = "{% if messages[-1].role == 'tool' %}<|channel>thought\n{% endif %}";
const PLAIN = '{{ messages[-1].content }}';
const withTemplate = (template) => ({ ...playing([]), chatTemplateFor: async () => template });
const dialectOf = async (request, settings) =>
  (await chooseProfile(request, { backend: playing([]), ...settings })).dialect;

test.each(['mimo-v2', 'mimo-v2.6-pro', 'mimo-v2.6-flash', 'vendor/MiMo-V2.5', 'my-mimo-v2'])(
  '%s is MiMo',
  async (model) => {
    expect(await dialectOf({ model })).toBe('mimo');
  },
);

test.each(['mimo-v2-pro', 'mimo-v2-omni', 'mimo-v2-flash', 'mimo-v25', 'xmimo-v2.6'])(
  '%s is not MiMo',
  async (model) => {
    expect(await dialectOf({ model })).toBeUndefined();
  },
);

test("a named dialect beats the backend's, which beats the model id", async () => {
  const backend = { ...playing([]), dialectFor: () => 'gemma4' };
  expect(await dialectOf({ model: 'mimo-v2' }, { backend, dialect: 'hermes' })).toBe('hermes');
  expect(await dialectOf({ model: 'mimo-v2' }, { backend, dialect: 'auto' })).toBe('gemma4');
});

test('the template turns Gemma 4 on, and the name does not', async () => {
  expect(await dialectOf({ model: 'anything' }, { backend: withTemplate(GEMMA) })).toBe('gemma4');
  expect(await dialectOf({ model: 'gemma-4' }, { backend: withTemplate(PLAIN) })).toBeUndefined();
});

test("an override without markers falls back to the model's template, unless it rendered tools", async () => {
  const settings = { backend: withTemplate(GEMMA), chatTemplate: PLAIN };
  expect(await dialectOf({}, settings)).toBe('gemma4');
  expect(await dialectOf({ tools: [TIDE] }, settings)).toBeUndefined();
});

test('a lookup that throws does not stop the others', async () => {
  const backend = { ...withTemplate(GEMMA), dialectFor: () => Promise.reject(new Error('no tokenizer')) };
  expect(await dialectOf({}, { backend })).toBe('gemma4');
});

test('Harmony is checked first, and think tags keep their own parser', () => {
  expect(dialectOfTemplate('<|channel|>analysis <|channel>thought <think>')).toBe('harmony');
  expect(dialectOfTemplate('<think>')).toBe('hermes');
});

test("each built-in template is taken for its own dialect, bar those that share another's markers", () => {
  const sharing = { mimo: 'qwen3-xml' };
  const found = [...loadDialects().values()].flatMap(({ name, profiles = {} }) =>
    Object.values(profiles).map(({ template }) => ({
      template,
      actual: dialectOfTemplate(readFileSync(template, 'utf8')),
      expected: sharing[name] ?? name,
    })),
  );
  expect(found.length).toBeGreaterThan(3);
  expect(found.filter(({ actual, expected }) => actual !== expected)).toEqual([]);
});

test('a template that opens the channel after a tool result is followed request by request', async () => {
  const backend = playing(['At noon.'], ['Got it.<channel|>At noon.']);
  const { ask } = await serve(backend, { dialect: 'auto', chatTemplate: GEMMA });
  const messages = [
    QUESTION,
    { role: 'assistant', tool_calls: [backendCall('a').call] },
    { role: 'tool', tool_call_id: 'a', content: 'noon' },
  ];
  expect(await ask(false)).toMatchObject({ reasoning: undefined, content: 'At noon.' });
  expect(await ask(false, { messages })).toMatchObject({ reasoning: 'Got it.', content: 'At noon.' });
});

test.each(['', '{% broken'])('the template %j opens nothing and fails no request', async (chatTemplate) => {
  const { ask } = await serve(playing(['At noon.']), { chatTemplate });
  expect((await ask(false)).content).toBe('At noon.');
});
