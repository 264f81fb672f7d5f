import { expect, test } from 'vitest';
import { scratch } from '../../suites/callproof.fixture.ts';
import { BUILT_IN_CORPUS } from './dialect.ts';
import { loadCorpus } from './load-corpus.ts';

const HEAD = 'title: A case\ndialect: hermes\nlevel: parse\norigin: constructed\n';
const CASE = `${HEAD}emission:\n  text: |-\n    Hé\n    all\nexpect: {content: Hi}\n`;
const load = (files) => loadCorpus(scratch(files));

test('an id is the path without its extension, and other formats are passed over', () => {
  const json = JSON.stringify({
    title: 'T',
    dialect: 'mimo',
    level: 'parse',
    origin: 'constructed',
    emission: {},
    expect: {},
  });
  const files = {
    'a/b/c.yaml': CASE,
    'd.json': json,
    'wire/e.yaml': 'x',
    'live/f.yaml': 'x',
    '.g.yaml': 'x',
    'h.md': 'x',
  };
  expect(load(files).cases.map(({ id }) => id)).toEqual(['a/b/c', 'd']);
});

test.each([
  ['CRLF', Buffer.from(CASE.replaceAll('\n', '\r\n'))],
  ['a byte order mark', Buffer.from(`\ufeff${CASE}`)],
  ['UTF-16', Buffer.from(`\ufeff${CASE}`, 'utf16le')],
])('a file saved with %s reads the same', (_name, bytes) => {
  const corpus = load({ 'a.yaml': bytes });
  expect(corpus.cases[0].steps[0].emission.text).toBe('Hé\nall');
  expect(corpus.hash).toBe(load({ 'a.yaml': CASE }).hash);
});

test('expected numbers keep every digit, also through an alias', () => {
  const calls =
    '[{name: f, arguments: &a {id: 9007199254740993, x: [0.10000000000000000001, "1"]}}, {name: f, arguments: *a}]';
  const { cases } = load({ 'a.yaml': `${HEAD}emission: {}\nexpect: {tool_calls: ${calls}}\n` });
  const text = '{"id":9007199254740993,"x":[0.10000000000000000001,"1"]}';
  expect(cases[0].steps[0].expect).toMatchObject([
    { finishReason: 'tool_calls', calls: [{ text }, { text }] },
  ]);
});

test('a corpus may bring a dialect of its own', () => {
  const dialect = { title: 'Mine', call_markers: ['<go>'], control: '<go>get_weather Oslo' };
  const { dialects } = load({ 'mine/dialect.yaml': dialect, 'mine/a.yaml': CASE.replace('hermes', 'mine') });
  expect([...dialects.keys()]).toEqual(expect.arrayContaining(['hermes', 'mine']));
});

const bomb = Array.from({ length: 12 }, (_, n) => `  k${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`).join(
  '\n',
);

test.each([
  [CASE.replace('parse', 'pars'), /a\.yaml:3: level must be one of/],
  [CASE.replace('hermes', 'hermez'), /a\.yaml:2: unknown dialect "hermez"/],
  [CASE.replace('content', 'contents'), /a\.yaml:9: expect has an unknown field "contents"/],
  [CASE.replace('constructed', 'captured'), /a\.yaml:4: .*needs a "source"/],
  [`${CASE}request:\n  tools: [{type: function}]\n`, /a\.yaml:11: in the request, tools\.0 .*function/],
  [`${HEAD}emission: {text: a, chunks: [a]}\nexpect: {}\n`, /a\.yaml:5: .*only one of/],
  [`${CASE}title: Again\n`, /a\.yaml:10: /],
  ['', /a\.yaml:1: the file is empty/],
  [Buffer.from(CASE, 'latin1'), /not valid UTF-8/],
  [`${CASE}request:\n  k0: &a0 [x]\n${bomb}\n`, /alias/],
  [`${CASE}request: &a {self: *a}\n`, /contains itself/],
  ...['{{n: 1}}', '{[1]: a}', '{a: &n 1, *n : b}'].map((args) => [
    CASE.replace('content: Hi', `tool_calls: [{name: f, arguments: {k: 2, v: ${args}}}]`),
    /a\.yaml:9: a key cannot be a list, a map or an alias/,
  ]),
  [`${CASE}request: {deep: ${'['.repeat(20_000)}${']'.repeat(20_000)}}\n`, /nested more than 100 levels/],
  [`${CASE}#${' '.repeat(9 * 2 ** 20)}`, /limit of 8 MiB/],
])('a bad file is refused with its cause (%#)', (content, message) => {
  expect(() => load({ 'a.yaml': content })).toThrow(message);
});

test('two cases cannot answer to one id', () => {
  expect(() => load({ 'a.yaml': CASE, 'b.yaml': `${CASE}aliases: [a]\n` })).toThrow(/"a" is already used/);
});

test('what the built-in entries tell without being parsed is true of their cases', () => {
  const { entries, hash } = loadCorpus();
  const checked = loadCorpus(BUILT_IN_CORPUS);
  const { cases } = checked;
  expect(hash).toBe(checked.hash);
  expect(entries.filter((entry, index) => !entry.mayBeOf(cases[index].dialect))).toEqual([]);
  expect(entries.map(({ id, aliases }) => [id, aliases])).toEqual(
    cases.map(({ id, aliases }) => [id, aliases]),
  );
}, 60_000);
