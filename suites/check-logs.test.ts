import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkTranscript } from '../harness/judge/check-transcript.ts';
import { completion, saying } from '../harness/judge/exchanges.fixture.ts';
import { callproof, scratch, startCallproof } from './callproof.fixture.ts';

const GOOD = saying('Hello').body;
const FAULTY = GOOD.replace('data: [DONE]', 'data: {"type":"ping"}\n\ndata: [DONE]');
const BODY = completion({ content: 'Hello' }).body;
const STAMP = '2025-10-09T08:53:20.100Z ';

const saved = (content) => join(scratch({ 'a.txt': content }), 'a.txt');
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);
const stamped = (stamp) => (text) => text.replace(/^(?=[\s\S])/gm, stamp);
const headOf = (text) => [
  'HTTP/1.1 200 OK',
  `content-type: ${text.startsWith('{') ? 'application/json' : 'text/event-stream'}`,
  '',
];
const verbose = (text, echo = (line) => `< ${line}\r\n`) =>
  [
    'Note: Unnecessary use of -X or --request, POST is already inferred.\n*   Trying 127.0.0.1:80...\n',
    '> POST /v1/chat/completions HTTP/1.1\r\n> Host: 127.0.0.1\r\n> \r\n} [15 bytes data]\n',
    ...headOf(text).map(echo),
    text.replace(/^data:/gm, '{ [5 bytes data]\ndata:'),
    '* Connection #0 to host 127.0.0.1 left intact\n',
  ].join('');

describe.each([
  ['a time on every line', stamped(STAMP)],
  ['a time in brackets, in CRLF', (text) => stamped('[08:53:20] ')(text).replaceAll('\n', '\r\n')],
  ['a time on some lines', (text) => STAMP + text.replace('data: {"type"', `${STAMP}$&`)],
  ['a time, and spaces at the ends of lines', (text) => stamped(STAMP)(text).replace(/(?<=[}\]])$/gm, '  ')],
  ['curl -v', (text) => verbose(text)],
  ['curl -iv', (text) => verbose(text, (line) => `< ${line}\r\n${line}\r\n`)],
  ['curl -v with times', (text) => stamped(STAMP)(verbose(text))],
  ['a command above curl -i', (text) => `$ curl -i localhost\n${headOf(text).join('\n')}\n${text}`],
])('a log with %s', (_name, log) => {
  test.each([GOOD, BODY])('passes a good reply (%#)', (clean) => {
    expect(checkTranscript(saved(log(clean)))).toMatchObject({ turn: { content: 'Hello' }, findings: [] });
  });

  test("shows a fault, on the file's line", () => {
    const checked = checkTranscript(saved(log(FAULTY)));
    expect(rulesOf(checked)).toEqual(['sse/only-chunks']);
    const { line } = checked.events[checked.findings[0].event];
    expect(log(FAULTY).split('\n')[line - 1]).toContain('"ping"');
  });
});

const lastLine = GOOD.split('\n').length;

test.each([
  ['a prefix on one line', `${GOOD}INFO data: {"type":"ping"}\n\n`, `:${lastLine}: other text stands before`],
  ['a prefix on every line', stamped('app | ')(GOOD), ':1: other text stands before'],
  ['a second response', `${GOOD}HTTP/1.1 200 OK\n\n${GOOD}`, `:${lastLine}: other text`],
  ["curl's meter", `\n  % Total    % Received % Xferd\n${GOOD}`, ":2: curl's progress meter"],
  ['a time inside an event', STAMP + GOOD.replace('"choices"', `${STAMP}$&`), ':1: this event is broken'],
  ['no blank lines', stamped(STAMP)(GOOD.replaceAll('\n\n', '\n')), ':1: this event is broken'],
  ['UTF-16 with no mark', Buffer.from(GOOD, 'utf16le'), ': not valid UTF-8'],
])('a log with %s is refused, and says where', (_name, content, message) => {
  expect(() => checkTranscript(saved(content))).toThrow(`a.txt${message}`);
});

test('a reply that only speaks of a log is read as it is', () => {
  const content = `${STAMP}data: {"a":1}\n< HTTP/1.1 200 OK\n  % Total    % Received`;
  for (const { body } of [saying(content), completion({ content })]) {
    expect(checkTranscript(saved(body))).toMatchObject({ turn: { content }, findings: [] });
  }
});

test.each([
  ['a stream', FAULTY],
  ['a wire case', JSON.stringify({ title: 'A', origin: 'constructed', response: FAULTY, breaks: [] })],
])('check - reads %s from standard input', async (_name, input) => {
  const { child, done } = startCallproof(['check', '-']);
  child.stdin.end(input);
  expect(await done).toMatchObject({ code: 1, stdout: expect.stringContaining('sse/only-chunks') });
});

describe('an HTTP archive', () => {
  const entry = (content, url = 'http://127.0.0.1/v1/chat/completions?a=b') => ({
    request: {
      method: 'POST',
      url,
      postData: { text: '{"messages":[{"role":"user","content":"Hi"}],"stream":true}' },
    },
    response: { status: 200, headers: [{ name: 'Content-Type', value: 'text/event-stream' }], content },
  });
  const check = (entries, ...flags) =>
    callproof(['check', saved(JSON.stringify({ log: { entries } })), ...flags]);
  const other = entry({ text: 'Not ours' }, 'http://127.0.0.1/login');

  test('has each of its exchanges judged, with its request and headers', async () => {
    const faulty = entry({ text: Buffer.from(FAULTY).toString('base64'), encoding: 'base64' });
    const { code, stdout, stderr } = await check([other, entry({ text: GOOD }), faulty], '--json');
    expect([code, stderr]).toEqual([1, '']);
    expect(JSON.parse(stdout).findings).toMatchObject([{ rule: 'sse/only-chunks', entry: 3 }]);
  });

  test('does not pass with a body missing, or with nothing to judge', async () => {
    expect(await check([entry({ text: GOOD }), entry({})])).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('#1: 0 errors'),
      stderr: expect.stringContaining('#2: the archive lacks'),
    });
    expect(await check([other])).toMatchObject({ code: 2, stderr: expect.stringContaining('no POST to') });
  });
});
