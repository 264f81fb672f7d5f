import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../suites/callproof.fixture.ts';
import { BUILT_IN_CORPUS } from '../corpus/dialect.ts';
import { validateFiles } from './validate-files.ts';

const CASE = `title: A call
dialect: mimo
level: parse
origin: constructed
request:
  tools: [{type: function, function: {name: get_tide}}]
emission:
  text: One moment.<tool_call><function=get_tide><parameter=port>Brest</parameter></function></tool_call>
expect:
  content: One moment.
  tool_calls:
    - {name: get_tide, arguments: {port: Brest}}
`;
const builtIn = (path) => readFileSync(join(BUILT_IN_CORPUS, path), 'utf8');

function problems(files) {
  const folder = scratch(files);
  return validateFiles([folder]).problems.map((problem) => problem.replaceAll(`${folder}/`, ''));
}

test('the built-in corpus is valid', () => {
  const { counts, problems: found } = validateFiles([BUILT_IN_CORPUS]);
  expect(found).toEqual([]);
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
}, 120_000);

test.each([
  ['as it is', CASE],
  ['with a BOM and CRLF', `\ufeff${CASE.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\ufeff${CASE}`, 'utf16le')],
])('a good case has no problem, %s', (_name, content) => {
  expect(problems({ 'a.yaml': content })).toEqual([]);
});

test.each([
  ['dialect: mimo', 'dialect: mimmo', /^a.yaml:2: unknown dialect "mimmo". Did you mean "mimo"/],
  ['expect:', 'expect:\n  warning: Not ideal.', /the first outcome is the right one for every target/],
  [
    /expect:.*/s,
    'expect: [{content: One moment.}, {without_healing: true}]',
    /only in a case of the level recovery/,
  ],
  ['origin: constructed', 'origin: captured', /^a.yaml:4: .*needs a "source"/],
  ['expect:', 'draft: server\nexpect:', /^a.yaml:9: the expectation is a draft from the server/],
  [
    'content: One moment.',
    'content: One second.',
    /^a.yaml:10: .*"second", which is nowhere in the emission/,
  ],
  ['- {name: get_tide', '- {name: get_tides', /^a.yaml:12: .*declares no such tool. Did you mean "get_tide"/],
  ['{port: Brest}', '{port: Paris}', /^a.yaml:12: the expected arguments have "Paris"/],
  ['expect:', 'expect:\n  finish_reason: length', /^a.yaml:10: .*nothing cuts the emission/],
  [/ {2}tool_calls:.*/s, '  finish_reason: tool_calls', /^a.yaml:11: .*no call is expected/],
  ['title: A call', 'title: [A call', /^a.yaml:\d: /],
])('%s → %j is one problem', (from, to, message) => {
  expect(problems({ 'a.yaml': CASE.replace(from, to) })).toEqual([expect.stringMatching(message)]);
});

test('every problem of every file is reported', () => {
  const typos = CASE.replace('level: parse', 'level: prase').replace('content:', 'contnet:');
  expect(problems({ 'a.yaml': typos, 'b.yaml': '' })).toEqual([
    expect.stringMatching(/^a.yaml:3: .*Did you mean "parse"/),
    expect.stringMatching(/^a.yaml:10: .*Did you mean "content"/),
    expect.stringMatching(/^b.yaml:1: /),
  ]);
});

test('a repeat is found under another title and key order, and among the built-in cases', () => {
  const twin = CASE.replace('A call', 'Again').replace(
    'type: function, function: {name: get_tide}',
    'function: {name: get_tide}, type: function',
  );
  const files = { 'a.yaml': CASE, 'b.yaml': twin, 'c.yaml': builtIn('olmo3/single-call.yaml') };
  expect(problems(files)).toEqual([
    expect.stringMatching(/^b.yaml:8: this repeats a.yaml/),
    expect.stringMatching(/^c.yaml:\d+: this repeats .*olmo3.single-call.yaml/),
  ]);
});

test('another dialect is no repeat, and nor is a copy of the corpus', () => {
  const copy = builtIn('olmo3/single-call.yaml');
  expect(
    problems({ 'a.yaml': CASE, 'b.yaml': CASE.replace('mimo', 'olmo3'), 'olmo3/single-call.yaml': copy }),
  ).toEqual([]);
});

test('a wire case lists just the rules that it breaks, wherever it lies', () => {
  const wire = builtIn('wire/finish-stop-with-calls.yaml').replace(
    '[finish/tool-calls]',
    '[finish/toolcalls, role/once]',
  );
  expect(problems({ 'a.yaml': wire })).toEqual([
    expect.stringMatching(/^a.yaml:\d+: unknown rule .* Did you mean "finish\/tool-calls"/),
    expect.stringContaining('does not break role/once'),
    expect.stringContaining('add finish/tool-calls'),
  ]);
});

test('dialects and scenarios are checked, and a broken dialect is reported once', () => {
  const files = {
    'mine/dialect.yaml': 'title: Mine\ncall_marker: []\ncall_markers: []\ncontrol: x\n',
    'mine/a.yaml': CASE.replace('mimo', 'mine'),
    'live/a.yaml': 'title: A scenario\n',
  };
  expect(problems(files)).toEqual([
    expect.stringMatching(/^live\/a.yaml:1: .*'request'/),
    expect.stringMatching(/^mine\/dialect.yaml:2: .*Did you mean "call_markers"/),
  ]);
});
