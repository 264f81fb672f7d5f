import { expect, test } from 'vitest';
import {
  assemble,
  expectCalls,
  expectText,
  OSLO,
  OSLO_CALL,
  parse,
  parserFor,
  TRIP,
  tagged,
  turn,
} from '../turn.fixture.ts';

const BODY = 'const t=look("Oslo");';
const HEADER = '<tool_call><function=run_js>';
const BLOCK = tagged('run_js', BODY);
const CALL = `run_js ${BODY}`;
const MIMO = { dialect: 'mimo' };
const beside = (...texts) => ({ ...MIMO, backend: texts.map((text) => ['run_js', text]) });

test('a bare block calls a freeform tool, wherever it stands in the prose', () => {
  expectCalls(BLOCK, [CALL], MIMO);
  expect(parse(`On it. ${BLOCK}\nNext.${BLOCK}`, MIMO)).toEqual(
    turn({ content: 'On it. \nNext.', calls: [CALL, CALL] }),
  );
  expectCalls(tagged('run_js', `<parameter=input>${BODY}</parameter>`), [CALL], MIMO);
});

test('a bare block is text in other dialects, with no freeform tool, and in a turn that was interrupted', () => {
  for (const options of [{ dialect: 'qwen3-xml' }, { tools: [] }, { end: 'cancel' }, { end: 'error' }]) {
    expectText(`${BLOCK} Done.`, { ...MIMO, ...options });
  }
});

test.each([
  tagged('wipe_disk', BODY),
  tagged('get_weather', 'Oslo'),
  tagged('run_js', ''),
  tagged('run_js', ' \n'),
  tagged('run_js', 'a<parameter=b>c'),
  tagged('run_js', 'a</parameter>b'),
  tagged('run_js', 'a\n<tool_call><function=get_weather>b'),
  tagged('run_js', 'a\n<tool_call><function=run_js>b'),
  `${HEADER}${BODY}</function_calls> Done.`,
  `${HEADER}${BODY}</function_name> Done.`,
])('an unusable bare block stays as text: %j', (text) => expectText(text, MIMO));

test.each([
  '</function>\n</tool_call>',
  '</parameter></function></tool_call>',
  '</parameter></tool_call>',
  '</tool_call>',
  '</parameter></invoke>\n</function></tool_call>',
  '</parameter></invoke>\n</function_calls>',
  '</function></function_calls>',
  '</parameter></invoke>\n</function_name>',
])('a block may close with %j', (close) => {
  const block = HEADER + BODY + close;
  expectCalls(block + block, [CALL, CALL], MIMO);
  expect(parse(`${block}Done.`, beside(BODY))).toEqual(turn({ content: 'Done.', calls: [CALL] }));
});

test.each(['\n', '<parameter=', '<parameter=\n', '<const input>', '<const t=>', '<'])(
  'a body may start with %j',
  (wrapper) => {
    expectCalls(tagged('run_js', wrapper + BODY), [CALL], MIMO);
    expectCalls(tagged('run_js', wrapper + BODY), [CALL], beside(BODY));
  },
);

test('long prose behind a bare block flows, and the call is still made', () => {
  const prose = 'x'.repeat(12_000);
  expect(assemble(parserFor(MIMO).feed(BLOCK + prose))).toEqual(turn({ content: prose, calls: [CALL] }));
  expect(parse(BLOCK + prose, beside(BODY)).calls).toEqual([CALL]);
});

test('an echo is removed in any dialect, in mid-line and before an error', () => {
  for (const options of [{}, { dialect: 'hermes' }, { dialect: undefined }, { end: 'error' }]) {
    expect(parse(`On it. ${BLOCK}`, { ...beside(BODY), ...options })).toEqual(
      turn({ content: 'On it. ', calls: [CALL] }),
    );
  }
});

test('an echo may quote the closing tag', () => {
  const body = 'say("</tool_call>")';
  expectCalls(tagged('run_js', body), [`run_js ${body}`], beside(body));
});

test('a block that is all of the turn fills an empty call', () => {
  expectCalls(BLOCK, [CALL], beside('{}'));
  for (const text of [`Hi.${BLOCK}`, `${BLOCK}Hi.`, BLOCK + BLOCK]) {
    expect(parse(text, beside('{}'))).toEqual(turn({ content: text, calls: ['run_js {}'] }));
  }
});

test('a block that differs from the backend call stays, in its place', () => {
  expect(parse(`A${BLOCK}B`, beside('other()'))).toEqual(
    turn({ content: `A${BLOCK}B`, calls: ['run_js other()'] }),
  );
  const cutOff = tagged('get_weather', '{"city":"Os');
  expect(parse(cutOff, { ...MIMO, backend: [['get_weather', '{"city":"Os']] }).content).toBe(cutOff);
});

test.each([BODY + BODY, `${BODY}\n${BODY}`, BODY])('two adjacent echoes give the input once: %j', (input) => {
  expectCalls(`${BLOCK}\n${BLOCK}`, [CALL], beside(input));
});

test('doubled input is left alone unless one call explains a pair of blocks', () => {
  const doubled = BODY + BODY;
  expectCalls('', [`run_js ${doubled}`], beside(doubled));
  const extraKey = JSON.stringify({ input: doubled, timeout: 5 });
  for (const inputs of [[doubled, doubled], [extraKey]]) {
    const calls = inputs.map((input) => `run_js ${input}`);
    expect(parse(BLOCK + BLOCK, beside(...inputs))).toEqual(turn({ content: BLOCK + BLOCK, calls }));
  }
});

test('a body that leaked in front of the JSON arguments is dropped', () => {
  expectCalls(BLOCK, [CALL], beside(BODY + JSON.stringify({ input: BODY })));
});

test('a written call and its backend echo give one call, and another backend call is kept', () => {
  expectCalls(OSLO, [OSLO_CALL], { backend: [['get_weather', '{ "city": "Oslo" }']] });
  expectCalls(OSLO, [OSLO_CALL, 'plan_trip { }'], { backend: [['plan_trip', '{ }']] });
});

test('after a backend call, markup is its echo or text', () => {
  const parser = parserFor();
  const call = { kind: 'function', name: 'get_weather', text: '{"city":"Oslo"}', id: 'w9' };
  const events = [...parser.feedCall(call), ...parser.feed(OSLO + TRIP), ...parser.end('stop')];
  expect(events).toEqual([
    { type: 'content', text: TRIP },
    { type: 'call', call },
  ]);
});

test.each([
  ['{"city":"Oslo"}{"city": "Oslo"}', '{"city":"Oslo"}'],
  ['{}{"city":"Oslo"}', '{"city":"Oslo"}'],
  ['', '{}'],
  ['{"city":"Oslo"}{"city":"Lima"}', '{"city":"Oslo"}{"city":"Lima"}'],
])('backend arguments %j become %j', (text, expected) => {
  expectCalls('', [`get_weather ${expected}`], { backend: [['get_weather', text]] });
});
