import OpenAI from 'openai';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadCorpus } from '../harness/corpus/load-corpus.ts';
import { textDifference } from '../harness/judge/expect/text-difference.ts';
import { referenceRoute } from '../harness/routes/reference-route.ts';
import { openingRequest } from '../harness/run/replay/deliver.ts';
import { jsonDifference } from '../harness/support/json-difference.ts';

const { cases, dialects } = loadCorpus();
// The stream helper knows no freeform calls, and raises its own error on `length`.
const functionCallCases = cases.filter(
  ({
    modes,
    steps: [
      {
        emission,
        expect: [outcome],
      },
    ],
  }) => {
    const endsNormally = emission.end === 'stop' && !outcome.error && outcome.finishReason !== 'length';
    return (
      modes.includes('streamed') && endsNormally && outcome.calls.every(({ kind }) => kind === 'function')
    );
  },
);

let target;
let client;
beforeAll(async () => {
  const route = referenceRoute({ target: {}, dialects, seed: 1, logPath: '' });
  target = await route.batches(cases)[0].open(new AbortController().signal);
  client = new OpenAI({ baseURL: target.endpoint.url, apiKey: 'unused', maxRetries: 0 });
});
afterAll(() => target.close());

test.each(functionCallCases.map((testCase) => [testCase.id, testCase]))(
  'the official stream helper reads %s',
  async (_id, testCase) => {
    const [
      {
        emission,
        expect: [outcome],
      },
    ] = testCase.steps;
    const variant = { mode: 'streamed', split: 'random' };
    const request = openingRequest(testCase, variant, []);
    const staged = await target.stage({ ...variant, testCase, step: 0, request, hangsUp: false });
    const { choices } = await client.chat.completions.stream(staged.request).finalChatCompletion();
    const { content, tool_calls: calls = [] } = choices[0].message;

    expect(textDifference(outcome.content, content ?? '', emission.text), content).toBeUndefined();
    expect(calls.map((call) => call.function.name)).toEqual(outcome.calls.map(({ name }) => name));
    for (const [index, { text }] of outcome.calls.entries()) {
      expect(jsonDifference(text, calls[index].function.arguments)).toBeUndefined();
    }
  },
);
