import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { judgePrompt } from '../../../judge/prompt/judge-prompt.ts';
import { compileJinja } from '../../../support/jinja.ts';
import { PromptViewer } from './viewer.ts';
import { unquote } from './windows.ts';

const KEY = '<<case:x>>';
const TEMPLATE =
  '{{ tools | tojson if tools }}{% for m in messages %}<{{ m.role }}>{{ m.reasoning_content }}{{ m.content }}{{ m.tool_calls | tojson if m.tool_calls }}{% endfor %}';
const OTHER =
  'You are a model that was made by someone else. {% for m in messages %}{{ m.content }}{% endfor %}';
const persona = {
  dialect: { reasoning: {} },
  traits: { chatTemplate: TEMPLATE, endTokens: ['<end>'] },
  hasRealTemplate: false,
};
const planOf = (request) => ({ persona, script: { key: KEY }, thinking: 'off', request });
const control = planOf({ messages: [{ role: 'user', content: KEY }] });
const parameters = { type: 'object', properties: { a: { description: 'The a' } } };
const round = planOf({
  tools: [{ type: 'function', function: { name: 'f', description: 'Does it', parameters } }],
  messages: [
    { role: 'user', content: [{ type: 'text', text: 'Hello' }] },
    {
      role: 'assistant',
      reasoning_content: 'Hm',
      tool_calls: [{ id: 'c', type: 'function', function: { name: 'f', arguments: '{"n":1,"a":"x"}' } }],
    },
    { role: 'tool', tool_call_id: 'c', content: 'Mild' },
    { role: 'system', content: KEY },
  ],
});

/** A server with a token for each character. `loses` is what its API does to a request before the template. */
async function open(
  api,
  { template = TEMPLATE, loses = (request) => request, offers = [], start, ...quirks } = {},
) {
  const folder = mkdtempSync(join(tmpdir(), 'callproof-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const logPath = join(folder, 'log');
  const render = compileJinja(template);
  const promptOf = ({ tools, messages }) =>
    render({
      tools,
      messages: messages.map((one) => ({ ...one, content: one.content?.[0]?.text ?? one.content })),
    });
  const ok = (json) => ({ status: 200, text: '', json });
  const missing = { status: 404, text: '' };
  const sent = [];
  let slot = {};
  const answer = (request) => {
    const prompt = promptOf(request);
    slot = { params: { top_k: request.top_k }, ...(offers.includes('slots') && { prompt }) };
    if (offers.includes('log'))
      appendFileSync(logPath, `msg="completion request" prompt=${JSON.stringify(prompt)}\n`);
    return ok({ usage: { input_tokens: (quirks.counts ?? ((count) => count))(prompt.length) } });
  };
  const ask = {
    api,
    chat: async (request) => answer(request),
    own: async (request) => sent.push(request) && answer(loses(request)),
    async probe({ path }, request) {
      if (!offers.includes(path)) return missing;
      if (path === '/tokenize') return ok({ tokens: [{ id: 1, piece: '<bos>' }] });
      return { ...ok({}), found: promptOf(request) };
    },
    async get(path) {
      if (path === '/slots' && offers.includes('slots'))
        return ok([quirks.isTaken?.() ? { prompt: 'Other' } : slot]);
      if (path === '/api/ps' && quirks.context) return ok({ models: [{ context_length: quirks.context }] });
      return path === '/props' && offers.includes(path) ? ok({ chat_template: template }) : missing;
    },
  };
  return { sent, viewer: await PromptViewer.open(ask, control, { target: { start }, logPath }) };
}

const without = (pattern) => (request) => JSON.parse(JSON.stringify(request).replace(pattern, ''));
const noReasoning = without(/"reasoning_content":"\w+",/);

describe('a prompt that the server shows', () => {
  test('is found with no settings, with the start token that the tokenizer adds', async () => {
    const { viewer, sent } = await open('chat', { offers: ['/apply-template', '/tokenize'] });
    expect(await viewer.see(control)).toMatchObject({
      seenBy: '/apply-template',
      text: `<bos><user>${KEY}`,
      template: { isOurs: true },
    });
    expect(sent).toEqual([]);
  });

  test.each([
    ['slots', '/slots'],
    ['log', "the server's log"],
  ])("on another API is that API's own, through the %s", async (window, seenBy) => {
    const { viewer } = await open('messages', {
      offers: ['/apply-template', window],
      loses: noReasoning,
      start: 'x',
    });
    const [{ text, ...prompt }, other] = await Promise.all([viewer.see(round), viewer.see(control)]);
    expect(prompt).toMatchObject({ form: 'text', seenBy });
    expect(text).toMatch(/<assistant>\[.*<tool>Mild<system><<case:x>>$/);
    expect(other.text).toBe(`<user>${KEY}`);
  });

  test('is asked for again if another request has taken its slot', async () => {
    let looks = 0;
    const { viewer } = await open('responses', { offers: ['slots'], isTaken: () => ++looks % 3 !== 0 });
    expect((await viewer.see(control)).text).toBe(`<user>${KEY}`);
  });

  test('is not judged if the server may have cut it to fit', async () => {
    const { viewer } = await open('chat', { offers: ['/apply-template'], context: 300 });
    const cut = await open('messages', {
      offers: ['/apply-template', 'slots'],
      context: 300,
      loses: without('Hello'),
    });
    expect([await viewer.see(round), await cut.viewer.see(round)]).toEqual([expect.anything(), undefined]);
  });

  test("is read from Go's quotes", () => {
    expect(unquote(String.raw`"a\x01\a\v\\x41\U000e0001\u200b\"\n"`)).toBe(
      'a\x01\x07\v\\x41\u{e0001}\u200b"\n',
    );
  });
});

describe('the template', () => {
  test('is the one that the server says it uses', async () => {
    const { viewer } = await open('chat', { offers: ['/apply-template', '/props'], template: OTHER });
    const { template } = await viewer.see(control);
    expect([template.isOurs, template.render(control.request)]).toEqual([
      false,
      expect.stringMatching(/^You are/),
    ]);
    expect(viewer.ownTemplate.origin).toBe("the server's own");
  });

  test.each([
    ['renders in another way', { template: OTHER }],
    ['was started with one', { start: 'serve --chat-template other.jinja' }],
  ])('is unknown if the server %s', async (_name, quirks) => {
    const { viewer } = await open('chat', { offers: ['/apply-template'], ...quirks });
    const { form, template } = await viewer.see(control);
    expect([form, template]).toEqual(['text', undefined]);
  });
});

describe('token counts', () => {
  test('show in two requests that all has arrived, for every mode', async () => {
    const { viewer, sent } = await open('chat');
    sent.length = 0;
    expect(await viewer.see(round)).toMatchObject({ form: 'counts', absent: [] });
    await viewer.see(planOf({ ...round.request, stream: true }));
    expect(sent).toHaveLength(2);
  });

  const blames = async (quirks) =>
    judgePrompt({
      api: 'chat',
      sent: round.request,
      prompt: await (await open('chat', quirks)).viewer.see(round),
    }).map(({ rule, blame }) => `${rule} ${blame}`);

  test.each([
    ['prompt/tools', /"description":"Q*Does it",/],
    ['prompt/schema', /"description":"Q*The a"/],
    ['prompt/messages', /Q*Hello/],
    ['prompt/reasoning', /Q*Hm/],
    ['prompt/calls', /Q*x(?=\\")/],
    ['prompt/results', /Q*Mild/],
  ])('find a loss under %s', async (rule, pattern) => {
    expect(await blames({ loses: without(pattern), start: 'serve' })).toEqual([`${rule} server`]);
  });

  test('blame nobody for what a template may intend', async () => {
    const template = TEMPLATE.replace('{{ m.reasoning_content }}', '');
    expect(await blames({ template })).toEqual([]);
    expect(await blames({ template, offers: ['/props'], start: 'serve' })).toEqual([]);
  });

  test("tell a template's loss from the server's", async () => {
    const template = TEMPLATE.replace('{{ tools | tojson if tools }}', '');
    expect(await blames({ template, offers: ['/props'], start: 'serve' })).toContain('prompt/tools template');
    expect(await blames({ template })).toContain('prompt/tools undefined');
  });

  test.each([
    ['are estimates', (count) => Math.ceil(count / 4)],
    ['are missing', () => undefined],
    ['stop at the size of the context', (count) => Math.min(count, 100)],
  ])('show nothing if they %s', async (_name, counts) => {
    expect(await (await open('chat', { counts })).viewer.see(round)).toBeUndefined();
  });

  test('put a proof over Chat Completions in doubt if another API makes another prompt of a control', async () => {
    const thinks = ({ messages }) => ({ messages: [{ role: 'system', content: 'Think' }, ...messages] });
    const doubt = async (loses) => (await open('responses', { loses })).viewer.whySwitchIsInDoubt(control);
    expect(await doubt(thinks)).toMatchObject({ state: 'unproven' });
    expect(await doubt(undefined)).toBeUndefined();
    const { viewer } = await open('responses', { counts: () => undefined });
    expect(await viewer.whySwitchIsInDoubt(control)).toMatchObject({ state: 'unproven' });
  });
});
