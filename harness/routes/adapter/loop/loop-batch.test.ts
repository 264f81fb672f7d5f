import OpenAI from 'openai';
import { expect, test } from 'vitest';
import { brokenRules, runAdapter } from '../run-adapter.fixture.ts';

/** A client with a loop of its own, which is wrong in the one way that `quirk` names. */
function client(quirk = '') {
  async function loop({ url, model, messages, tools, stream, results }) {
    const { completions } = new OpenAI({ baseURL: url, apiKey: 'unused', maxRetries: 0 }).chat;
    const runs = [];
    const texts = [];
    const run = ({ function: call }) => results[runs.push(call) - 1] ?? '';
    for (;;) {
      const body = { model, messages, ...(!(stream && quirk === 'no tools in a stream') && { tools }) };
      const streams = stream && quirk !== 'never streams';
      const reply = await (streams
        ? completions.stream(body).finalChatCompletion()
        : completions.create(body));
      const { content, tool_calls: calls = [] } = reply.choices[0].message;
      texts.push(content ?? '');
      if (calls.length === 0) {
        if (quirk === 'asks again') await completions.create(body).catch(() => {});
        const final = { 'joins texts': texts.join('\n'), 'first text': texts[0] }[quirk] ?? content;
        return {
          content: final,
          tool_calls: runs.map(({ name, arguments: text }) => ({ name, arguments: text })),
        };
      }
      const order = quirk === 'runs backwards' ? calls.toReversed() : calls;
      const outputs = new Map(order.map((call) => [call.id, run(call)]));
      if (quirk === 'runs twice') calls.forEach(run);
      const answers = calls.map(({ id }, index) => ({
        role: 'tool',
        tool_call_id: quirk === 'own ids' ? `mine_${index}` : id,
        content: outputs.get(quirk === 'swaps results' ? calls.at(-1 - index).id : id),
      }));
      const said = { role: 'assistant', content: quirk === 'drops text' ? null : content, tool_calls: calls };
      if (quirk === 'answers backwards') answers.reverse();
      if (quirk === 'forgets') messages.length = 1;
      messages.push(...(quirk === 'results first' ? [...answers, said] : [said, ...answers]));
    }
  }
  return { describe: () => ({ name: 'mock', loop: true }), loop };
}

const SCRIPTS = ['backend-parallel-calls', 'backend-same-call-twice', 'backend-several-rounds'];

test.each(['', 'joins texts', 'runs backwards'])('a client passes with the quirk "%s"', async (quirk) => {
  const { summary } = await runAdapter(client(quirk), SCRIPTS);
  expect(summary).toMatchObject({ pass: 3, relayed: 0, wire: { judged: 0 } });
});

test('a client that ignores tools when streaming fails in that mode alone', async () => {
  const [result] = (await runAdapter(client('no tools in a stream'), ['backend-call'])).cases;
  expect(brokenRules(result)).toEqual(expect.arrayContaining(['expect/upstream', 'expect/tool-calls']));
  expect(new Set(result.findings.map(({ mode }) => mode))).toEqual(new Set(['streamed']));
});

test.each([
  ['runs twice', 'backend-call', 'got 2 calls'],
  ['own ids', 'backend-call', 'got mine_0'],
  ['results first', 'backend-call', 'after its call'],
  ['asks again', 'backend-call', 'asked again'],
  ['swaps results', 'backend-parallel-calls', 'what its own run returned'],
  ['answers backwards', 'backend-parallel-calls', 'Expected results under the ids'],
  ['drops text', 'backend-round-trip', "the model's text"],
  ['first text', 'backend-round-trip', 'Expected content'],
  ['forgets', 'backend-several-rounds', 'In request 3 of the loop'],
])('a client with the quirk "%s" fails %s', async (quirk, name, message) => {
  const [result] = (await runAdapter(client(quirk), [name])).cases;
  expect(result.verdict).toBe('fail');
  expect(result.findings[0].message).toContain(message);
});

test('a client that never streams gets no pass', async () => {
  const [result] = (await runAdapter(client('never streams'), ['backend-call'])).cases;
  expect(result).toMatchObject({ verdict: 'skip', reason: expect.stringContaining('streamed') });
});

test("a client is not held to a server's faults or to parsing", async () => {
  const names = ['missing-id', 'duplicate-ids', 'junk-call-entry', 'backend-cut-call', 'single-call'];
  expect((await runAdapter(client(), names)).summary.skip).toBe(names.length);
});

test('a client that never asks the model is a problem with the set-up', async () => {
  const idle = { ...client(), loop: () => ({ content: 'Hello from the control case.' }) };
  const { status, problems } = await runAdapter(idle, ['backend-call']);
  expect([status, problems]).toEqual(['inconclusive', [expect.stringContaining('without asking the model')]]);
});
