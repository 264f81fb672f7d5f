import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadCorpus } from '../harness/corpus/load-corpus.ts';
import { readCase } from '../harness/corpus/read-case.ts';
import { completion, judge, saying } from '../harness/judge/exchanges.fixture.ts';
import { readBaseline } from '../harness/results/baseline/baseline-file.ts';
import { readTarget } from '../harness/routes/read-target.ts';
import { readTranscript } from '../harness/wire/saved/read-transcript.ts';
import { scratch } from './callproof.fixture.ts';

const CASE = `title: A café
dialect: hermes
level: contract
origin: constructed
emission:
  text: |-
    One
    ---
    two
expect:
  content: "One\\n---\\ntwo"
`;
const TARGET = 'name: A café\nvia: gateway\nstart: proxy {port}\nenv:\n  A: b\n';
const BASELINE = 'version: 1\nfailures:\n  - case: a\n    rule: expect/content\n    reason: A café\n';

const saved = (content) => join(scratch({ 'a.yaml': content }), 'a.yaml');
const crlf = (text) => text.replaceAll('\n', '\r\n');
const refusal = (message) =>
  expect.objectContaining({ name: 'CallproofError', message: expect.stringMatching(message) });

const ENCODINGS = [
  ['a byte order mark and CRLF', (text) => `\ufeff${crlf(text)}`],
  ['lone returns', (text) => text.replaceAll('\n', '\r')],
  ["PowerShell's UTF-16", (text) => Buffer.from(`\ufeff${crlf(text)}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['blank lines around it', (text) => `\n${text}\n\n`],
];

describe.each([
  ['a case', CASE, (path) => readCase(path, 'a', new Map([['hermes', {}]]))],
  ['a target file', TARGET, (path) => readTarget(path, {})],
  ['a baseline', BASELINE, (path) => readBaseline(path, false)],
])('%s', (_kind, clean, read) => {
  const nextLine = clean.split('\n').length;
  const [firstLine] = clean.split('\n');

  test.each([
    ...ENCODINGS,
    ['no last line end', (text) => text.trimEnd()],
    ['--- around it', (text) => `---\n${text}---\n`],
    ['--- and a comment after it, in CRLF', (text) => crlf(`${text}---\n# More to come\n`)],
    ['... after it', (text) => `${text}...\n`],
  ])('reads the same with %s', (_name, save) => {
    expect(JSON.stringify(read(saved(clean)))).toContain('A café');
    expect(read(saved(save(clean)))).toEqual(read(saved(clean)));
  });

  test.each([
    ['two documents', `${clean}---\n${clean}`, `:${nextLine}: a second document`],
    ['a key twice', `${clean}${firstLine}\n`, `:${nextLine}: this key is already`],
    ['tabs', `${clean}x:\n\ty: 1\n`, `:${nextLine + 1}: .* a tab`],
    ['curly quotes around a key', `${clean}“x”: 1\n`, `:${nextLine}: .*unknown field "“x”"`],
    ['curly quotes around a value', `${clean}x: “a: b”\n`, `:${nextLine}: .*curly quotes`],
    ['a no-break space', clean.replace(': ', ':\u00a0'), ':1: .*no-break space'],
    ['a Markdown fence', `\`\`\`yaml\n${clean}\`\`\`\n`, ':1: .*Markdown fence'],
    ['a comment of JavaScript', `// Mine\n${clean}`, ':1: .*kind of comment'],
    ['a merge conflict', `<<<<<<< HEAD\n${clean}=======\n`, ':1: a merge conflict'],
    ['Latin-1', Buffer.from(`# Mine\n# é\n${clean}`, 'latin1'), ':2: not valid UTF-8'],
    ['UTF-16 with no mark', Buffer.from(clean.replace('é', 'e'), 'utf16le'), ':1: not valid UTF-8'],
    ['nothing but a comment', '# To do\n', ':1: the file is empty'],
  ])('is refused with the line and the cause for %s', (_name, content, message) => {
    expect(() => read(saved(content))).toThrow(refusal(`a\\.yaml${message}`));
  });
});

describe.each([
  ['a stream', saying('A café').body],
  ['a stream from curl -i', `HTTP/2 200\ncontent-type: text/event-stream\n\n${saying('A café').body}`],
  ['a body', JSON.stringify(JSON.parse(completion({ content: 'A café' }).body), null, '\t')],
])('%s', (_kind, clean) => {
  test.each(ENCODINGS)('reads the same with %s', (_name, save) => {
    const { turn, findings } = judge(readTranscript(saved(save(clean))).exchange);
    expect([turn.content, findings]).toEqual(['A café', []]);
  });
});

test('a body that an edit has spoilt is refused with the line', () => {
  expect(() => readTranscript(saved('{\n  "choices": [],\n}\n'))).toThrow(
    refusal(/a\.yaml:3: not valid JSON/),
  );
});

test('a transcript is held to the limits of a response', () => {
  expect(() => readTranscript(saved('data:\n\n'.repeat(2_000_001)))).toThrow(refusal('2,000,000 lines'));
});

test('aliases cannot nest a case deeper than the limit', () => {
  const links = Array.from(
    { length: 3 },
    (_, n) => `  k${n + 1}: &a${n + 1} ${'['.repeat(90)}*a${n}${']'.repeat(90)}`,
  );
  const folder = scratch({ 'a.yaml': `${CASE}request:\n  k0: &a0 []\n${links.join('\n')}\n` });
  expect(() => loadCorpus(folder)).toThrow(refusal(/a\.yaml: nested more than 100/));
});

test('a corpus folder may hold earlier reports, leftovers and links that loop', () => {
  const strays = ['README.md', '.DS_Store', 'a.yaml~', '._a.yaml', 'package.json', 'node_modules/x/x.json'];
  const reports = ['results.json', 'junit.xml', 'index.html'].flatMap((name) => [name, `report/${name}`]);
  const folder = scratch({
    ...Object.fromEntries([...strays, ...reports].map((name) => [name, '{}'])),
    'a.yaml': CASE,
    'more/b.yaml': CASE,
  });
  symlinkSync('..', join(folder, 'more/up'));
  symlinkSync('.', join(folder, 'here'));
  symlinkSync('itself', join(folder, 'itself'));
  symlinkSync(scratch({ 'c.yaml': CASE }), join(folder, 'linked'));
  execFileSync('mkfifo', [join(folder, 'pipe.yaml')]);
  expect(loadCorpus(folder).cases.map(({ id }) => id)).toEqual(['a', 'linked/c', 'more/b']);
});

test.each([
  ['gone.yaml', 'no such file'],
  ['b.yaml', 'a link that leads back to itself'],
])('a case that is a link to %s is reported, not passed over', (to, message) => {
  const folder = scratch({ 'a.yaml': CASE });
  symlinkSync(to, join(folder, 'b.yaml'));
  expect(() => loadCorpus(folder)).toThrow(refusal(`b\\.yaml: .*${message}`));
});

test('a number in quotes is refused with that cause', () => {
  expect(() => readBaseline(saved('version: "1"\n'), false)).toThrow(refusal(':1: .*Remove the quotes'));
});
