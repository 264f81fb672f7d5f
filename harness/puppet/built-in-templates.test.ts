import { readFileSync } from 'node:fs';
import { Template } from '@huggingface/jinja';
import { describe, expect, test } from 'vitest';
import { loadDialects } from '../corpus/dialect.ts';

const SCHEMA = {
  type: 'object',
  properties: { city: { $ref: '#/$defs/place', description: 'Zürich, "quoted"' } },
  $defs: { place: { anyOf: [{ enum: ['Oslo'] }, { type: ['string', 'null'] }] } },
  required: ['city'],
};
const TOOLS = [
  { type: 'function', function: { name: 'get_weather', description: 'Looks outside.', parameters: SCHEMA } },
  { type: 'function', function: { name: 'get_time', description: null } },
];
const call = (id, name, values) => ({ id, type: 'function', function: { name, arguments: values } });
const parts = (...texts) => texts.map((text) => ({ type: 'text', text }));
const CONVERSATION = [
  { role: 'system', content: 'first-system' },
  { role: 'developer', content: parts('the-developer') },
  { role: 'user', content: [...parts('first-part'), { type: 'image_url' }, ...parts('second-part')] },
  { role: 'assistant', content: 'plain-answer' },
  { role: 'system', content: 'later-system' },
  { role: 'user', content: 'second-question' },
  {
    role: 'assistant',
    reasoning_content: 'earlier-thought',
    content: 'beside-calls',
    tool_calls: [
      call('call00001', 'first_tool', { place: 'Tromsø', at: { north: 59.913868, ids: [12345678] } }),
      call('call00002', 'second_tool', {}),
    ],
  },
  { role: 'tool', tool_call_id: 'call00002', content: 'one-result' },
  { role: 'tool', tool_call_id: 'call00001', content: parts('other-result') },
  { role: 'assistant', tool_calls: [call('call00003', 'third_tool', { last: 'third-value' })] },
  { role: 'tool', tool_call_id: 'call00003', content: null },
  { role: 'assistant', content: null },
  { role: 'user', content: 'last-question' },
];
const IN_ORDER = [
  ...['first-system', 'the-developer', 'first-part', 'second-part', 'plain-answer', 'later-system'],
  ...['second-question', 'earlier-thought', 'beside-calls', 'Tromsø', '59.913868', '12345678'],
  ...['one-result', 'other-result', 'third-value', 'last-question'],
];
const QUESTION = { role: 'user', content: 'How is the weather?' };
// Qwen3-Coder shares its dialect with models that think.
const NEVER_THINK = ['qwen3-xml/qwen3-coder'];
// What a result says of its call, where the format has a place for that.
const CALL_LABELS = {
  cohere: ['"tool_call_id": "1"', '"tool_call_id": "0"'],
  functiongemma: ['second_tool', 'first_tool'],
  gemma4: ['second_tool', 'first_tool'],
  harmony: ['functions.second_tool', 'functions.first_tool'],
  inkling: ['second_tool', 'first_tool'],
  'kimi-k2': ['functions.second_tool:1', 'functions.first_tool:0'],
  'kimi-k3': ['tool="second_tool" index="2"', 'tool="first_tool" index="1"'],
  'mistral-json': ['call00002', 'call00001'],
  muse: ['tool second_tool', 'tool first_tool'],
};

const count = (text, part) => text.split(part).length - 1;
// An emulated model has no template of its own: the server writes the convention into the prompt.
const dialects = [...loadDialects().values()].filter(({ name }) => name !== 'emulated');

test('every other dialect has a template', () => {
  expect(dialects.filter(({ profiles }) => !profiles?.length)).toEqual([]);
});

describe.each(
  dialects.flatMap((dialect) =>
    dialect.profiles.map((profile) => [`${dialect.name}/${profile.name}`, dialect, profile]),
  ),
)('the template of %s', (id, dialect, profile) => {
  const template = new Template(readFileSync(profile.template, 'utf8'));
  const render = (messages, more) =>
    template.render({ messages, add_generation_prompt: true, bos_token: profile.bos_token ?? '', ...more });
  const thinks = dialect.reasoning !== undefined && !NEVER_THINK.includes(id);

  test('shows each tool whole, each message once and in order, and the switches', () => {
    const prompt = render(CONVERSATION, { tools: TOOLS, enable_thinking: true, reasoning_effort: 'minimal' });
    const tight = prompt.replace(/([,:]) /g, '$1');
    for (const tool of TOOLS) expect(tight).toContain(JSON.stringify(tool.function).replace(', ', ','));
    const expected = IN_ORDER.filter((part) => thinks || part !== 'earlier-thought');
    expect(prompt.match(new RegExp(expected.join('|'), 'g'))).toEqual(expected);
    for (const part of ['first_tool', 'second_tool', 'third_tool', 'minimal']) expect(prompt).toContain(part);
    expect(prompt).not.toMatch(/undefined|None/);
    if (profile.bos_token) expect(prompt.lastIndexOf(profile.bos_token)).toBe(0);
    const [on, off] = [true, false].map((enable_thinking) => render([QUESTION], { enable_thinking }));
    expect(on !== off).toBe(thinks);
    const [one, other] = CALL_LABELS[dialect.name] ?? [];
    if (one) expect(prompt).toMatch(new RegExp(`${one}.{0,60}one-result.*${other}.{0,60}other-result`, 's'));
  });

  test.each([true, false])(
    "extends each turn's prompt with the next, with thinking %s",
    (enable_thinking) => {
      const messages = CONVERSATION.map((one) =>
        enable_thinking ? one : { ...one, reasoning_content: null },
      );
      const more = { tools: TOOLS, enable_thinking };
      const whole = render(messages, more);
      for (const [index, { role }] of messages.entries()) {
        if (role !== 'assistant') continue;
        const earlier = render(messages.slice(0, index), more);
        expect(whole.slice(0, earlier.length)).toBe(earlier);
      }
      const bare = render([QUESTION], { ...more, add_generation_prompt: false });
      const opening = render([QUESTION], more).slice(bare.length);
      if (opening !== '') expect(count(render([QUESTION], more), opening)).toBe(1);
    },
  );

  test('writes a past call as the model would', () => {
    const answer = { role: 'assistant', tool_calls: [call('call00001', 'get_weather', { city: 'Oslo' })] };
    const prompt = render([QUESTION, answer, { role: 'tool', tool_call_id: 'call00001', content: 'Sleet' }]);
    const end = profile.call_end_token ?? profile.end_token ?? dialect.end_tokens[0];
    expect(prompt).toContain((profile.control ?? dialect.control) + end);
  });
});
