import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  calling,
  callsEnding,
  completion,
  errorBody,
  OSLO,
  opening,
  saying,
  TOOLS,
} from '../harness/judge/exchanges.fixture.ts';
import { buffered, callItem, streamOf, without } from '../harness/judge/responses.fixture.ts';
import { packagePath } from '../harness/support/package.ts';
import { callproof, scratch } from './callproof.fixture.ts';

const GOOD = saying('Tromsø').body;
const NO_ID = calling(opening(0, OSLO, { id: undefined })).body;
const head = (status, type) => `HTTP/1.1 ${status} X\r\nContent-Type: ${type}\r\n\r\n`;

function check(reply, flags = [], files = {}) {
  return callproof(['check', 'reply', ...flags], { cwd: scratch({ reply, ...files }) });
}

async function outcome(reply, flags = [], files = {}) {
  const { code, stdout } = await check(reply, ['--json', ...flags], files);
  return [code, ...JSON.parse(stdout).findings.map(({ severity, rule }) => `${severity} ${rule}`)];
}

test('points at the offending event and says what was not judged', async () => {
  const { code, stdout } = await check(NO_ID);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /^reply:3: error tool-call\/id-present\n.*\n {2}Event 2: data: .*get_weather.*\n {2}Clients: /,
  );
  expect(stdout).toMatch(/Not judged without --request: .*tool-choice\/named/);
  expect(stdout).toContain('reply: 1 error, 0 warnings (Chat Completions, 4 events)');
});

test('--json prints the findings alone, with lines that count the headers', async () => {
  const { stdout } = await check(head(200, 'text/event-stream') + NO_ID, ['--json']);
  const text = expect.any(String);
  expect(JSON.parse(stdout)).toEqual({
    findings: [
      {
        rule: 'tool-call/id-present',
        severity: 'error',
        message: text,
        event: 1,
        line: 6,
        breaks: text,
        harms: ['openai-python', 'langchain'],
      },
    ],
  });
});

test('--request brings in the rules that need it', async () => {
  const files = { request: `\ufeff${JSON.stringify({ stream: true, tools: TOOLS })}` };
  const reply = callsEnding('stop', opening(0)).body;
  expect(await outcome(reply, ['--request', 'request'], files)).toEqual([1, 'error finish/tool-calls']);
});

test.each([
  ['a stream', GOOD, [0]],
  ['a JSON body', completion({ content: 'Hi' }).body, [0]],
  ['a Responses stream', streamOf(callItem()).body, [0]],
  ['a Responses body', buffered([callItem()]).body, [0]],
  ['a broken Responses stream', without('item.done', callItem()).body, [1, 'error responses/item-done']],
  ['a byte order mark and CRLF', `\ufeff${GOOD.replaceAll('\n', '\r\n')}`, [0]],
  ['UTF-16', Buffer.from(`\ufeff${GOOD}`, 'utf16le'), [0]],
  ['a trimmed end', GOOD.trim(), [0, 'warning sse/event-terminated']],
  ['headers after a 100', `HTTP/1.1 100 Continue\r\n\r\n${head(200, 'text/event-stream')}${GOOD}`, [0]],
  ['headers with the wrong type', head(200, 'text/plain') + GOOD, [0, 'warning http/content-type']],
  ['an error page', `${head(502, 'text/html')}<h1>Bad Gateway</h1>`, [1, 'error error/body-shape']],
  ['a well-formed error', head(400, 'application/json') + errorBody(400, 'No').body, [0]],
])('judges %s', async (_name, reply, expected) => {
  expect(await outcome(reply)).toEqual(expected);
});

test('judges a wire case with its own request', async () => {
  const { code, stdout } = await callproof(['check', packagePath('corpus/wire/finish-stop-with-calls.yaml')]);
  expect(code).toBe(1);
  expect(stdout).toContain('.yaml:15: error finish/tool-calls');
});

test.each([[[]], [['--json']]])("a server's text cannot steer the terminal (%j)", async (flags) => {
  const { stdout } = await check(`data: \u001b[2J\u009b\u202e\n\n${GOOD}`, flags);
  expect(stdout).toContain('sse/data-is-json');
  expect(stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
});

test.each([
  ['', [], /reply: the file is empty/],
  ['Dear diary', [], /not a Chat Completions, Responses or Anthropic Messages reply/],
  ['{"name": "x"}', [], /not a Chat Completions, Responses or Anthropic Messages reply/],
  ['{"choices": [', [], /not valid JSON/],
  ['{"messages": []}', [], /this is a request/],
  ['title: x\nresponse: y\n', [], /reply:1: .*origin/],
  [GOOD, ['--request', 'absent'], /absent: no such file/],
  [GOOD, ['--request', 'reply'], /not a request/],
  [GOOD, ['--request', 'other'], /do not belong together/],
])('refuses what it cannot judge: %#', async (reply, flags, message) => {
  const result = await check(reply, flags, { other: '{"input": "Hi"}' });
  expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('refuses a file over the size limit', async () => {
  const path = join(scratch({ reply: '' }), 'reply');
  truncateSync(path, 128 * 2 ** 20 + 1);
  expect(await callproof(['check', path])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('128 MiB'),
  });
});
