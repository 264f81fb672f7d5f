import { describe, expect, test } from 'vitest';
import { packagePath } from '../harness/support/package.ts';
import { call, corpusOf, run, runLoaded, shout, startCommand, tools } from './puppet.fixture.ts';
import { puppetServer } from './puppet-server.fixture.ts';

describe('without logprobs', () => {
  const SERVERS = [
    ['stop sequences', {}],
    ['stop sequences and no usage', { noUsage: true }],
    ['stop sequences and a count without the end token', { hidesEnd: true }],
  ];

  test.each([...SERVERS, ['token counts', { noStop: true }], ['neither', { noStop: true, noUsage: true }]])(
    'a wrong answer fails on a server with %s',
    async (_name, quirks) => {
      const alter = (message) => (message.tool_calls ? shout(message) : message);
      const { cases } = await runLoaded({ ...quirks, noLogprobs: true, alter }, 'call');
      expect(cases.call.findings).toContainEqual(expect.objectContaining({ rule: 'expect/tool-calls' }));
    },
  );

  test.each(SERVERS)('a grammar is found, with its place, by %s', async (_name, quirks) => {
    const { cases } = await runLoaded({ ...quirks, noLogprobs: true, grammar: { Lima: '5' } }, 'call');
    expect(cases.call).toMatchObject({ verdict: 'skip', reason: expect.stringContaining('write "Lima') });
  });

  test('a right count proves nothing where there is a grammar', async () => {
    const quirks = { noLogprobs: true, rewrites: ['Lima', 'Bern'] };
    const byStop = await runLoaded(quirks, 'call');
    expect(byStop.cases.call).toMatchObject({ verdict: 'skip', reason: expect.stringContaining('"Lima') });
    const byCount = await runLoaded({ ...quirks, noStop: true }, 'call');
    expect(byCount.cases.call).toMatchObject({
      verdict: 'skip',
      reason: expect.stringContaining('could not be shown'),
    });
  });

  test('a 500 on the script fails', async () => {
    expect((await runLoaded({ noLogprobs: true, failsOn: 'Lima' }, 'call')).verdicts).toEqual({
      call: 'fail',
    });
  });
});

describe('with one case of its own', () => {
  const template = ['--chat-template', packagePath('corpus/hermes/qwen3.jinja')];
  const withTool = (fields) => ({
    ...call('Lima'),
    request: { tools: [{ type: 'function', function: { ...tools[0].function, ...fields } }] },
  });
  const withSchema = (properties) => withTool({ parameters: { type: 'object', properties } });
  async function runOne(testCase, quirks, flags = []) {
    const start = startCommand(await puppetServer(undefined, quirks));
    const { cases } = await run(['--via', 'puppet', '--start', start, ...flags], {}, corpusOf({ testCase }));
    return cases.testCase;
  }

  test.each([{}, { noLogprobs: true }])(
    "a grammar that forbids the template's own form fails only under the real template (%o)",
    async (quirks) => {
      const steered = { ...quirks, grammar: { Lima: '5' } };
      expect(await runOne(call('Lima'), steered)).toMatchObject({
        verdict: 'skip',
        reason: expect.stringContaining('--chat-template'),
      });
      const { verdict, findings } = await runOne(call('Lima'), steered, template);
      expect(verdict).toBe('fail');
      expect(findings[0].message).toMatch(/own template writes it, but the model could not write "Lima/);
    },
  );

  test.each([
    ['a value that the schema rules out', withSchema({ city: { enum: ['Bern'] } })],
    ['a value that a pattern may rule out', withSchema({ city: { pattern: '^B' } })],
    ['a property that is not listed', withSchema({ town: {} })],
    ['a strict tool', withTool({ strict: true })],
    ['an undeclared tool', withTool({ name: 'g' })],
    [
      'other spacing',
      { ...call('Lima'), emission: { text: call('Lima').emission.text.replace('y": ', 'y":') } },
    ],
  ])('a grammar may forbid %s', async (_name, testCase) => {
    expect((await runOne(testCase, { grammar: { Lima: '5' } }, template)).verdict).toBe('skip');
  });

  test('logprobs that garble a split character are no sign of a grammar', async () => {
    expect((await runOne(call('Tromsø 東京'), { escapesBytes: true })).verdict).toBe('pass');
  });

  test("an emission may close with the model's end token", async () => {
    const testCase = { emission: { text: 'Yes<|im_end|>' }, expect: { content: 'Yes' } };
    expect((await runOne(testCase, {})).verdict).toBe('pass');
  });

  const refusing = (message, when = () => true) => ({
    refuses: (body) => body.tools?.[0].function.name === 'f' && when(body) && message,
  });

  test.each([
    ['does not fit', refusing('The request exceeds the available context size')],
    ['stand-in template', refusing('Jinja: unknown filter')],
    ['field that callproof adds', refusing('No', (body) => body.chat_template_kwargs)],
  ])('a refusal is skipped if it is our doing: %s', async (reason, quirks) => {
    expect(await runOne(call('Lima'), quirks)).toMatchObject({
      verdict: 'skip',
      reason: expect.stringContaining(reason),
    });
  });

  test('a refused schema fails, although the message names the template', async () => {
    const quirks = refusing('No parser for this template: JSON schema conversion failed');
    expect((await runOne(call('Lima'), quirks)).verdict).toBe('fail');
  });

  test('a refusal of streaming is not taken for a failure on the emission', async () => {
    const testCase = { ...call('Lima'), request: { tools, n: 2 }, modes: ['streamed'] };
    expect(
      await runOne(
        testCase,
        refusing('No n in a stream', (body) => body.stream),
      ),
    ).toMatchObject({
      verdict: 'skip',
      reason: expect.stringContaining('No n in a stream'),
    });
  });

  test('a 500 that the request itself brings on fails', async () => {
    expect((await runOne(call('Lima'), { ...refusing('Oops'), failsWith: 500 })).verdict).toBe('fail');
  });
});
