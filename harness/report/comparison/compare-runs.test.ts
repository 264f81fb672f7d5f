import { expect, test } from 'vitest';
import { failingCase, HOSTILE, hostileResults, passingCase, unjudgedCase } from '../results.fixture.ts';
import { boardsOf } from './boards.ts';
import { comparisonHtml } from './comparison-html.ts';
import { comparisonMarkdown, comparisonText } from './comparison-text.ts';
import { matricesOf } from './matrices.ts';
import { compare, liveRun, named, scenario } from './runs.fixture.ts';

const ids = (changes) =>
  Object.fromEntries(Object.entries(changes).map(([kind, list]) => [kind, list.map(({ id }) => id)]));
const relayed = (id) => passingCase(id, { relayed: true });

test('two runs of one target list what became of each case', () => {
  const before = [
    ...['a/broke', 'a/skipped', 'a/gone', 'a/unparsed', 'a/old-name', 'a/warns'].map((id) => passingCase(id)),
    ...['a/mended', 'a/worse', 'a/same'].map((id) => failingCase(id)),
    unjudgedCase('a/fresh', 'skip', 'No.'),
  ];
  const after = [
    failingCase('a/broke'),
    unjudgedCase('a/skipped', 'skip', 'No.'),
    relayed('a/unparsed'),
    passingCase('a/new-name', { aliases: ['a/old-name'] }),
    failingCase('a/warns', { severity: 'warning' }),
    passingCase('a/mended'),
    failingCase('a/worse', { rule: 'finish/present' }),
    failingCase('a/same'),
    failingCase('a/fresh'),
  ];
  expect(ids(compare(named('x', before), named('x', after)).changes)).toEqual({
    regressions: ['a/broke', 'a/unparsed', 'a/worse'],
    fixes: ['a/mended', 'a/worse'],
    noLongerJudged: ['a/gone', 'a/skipped'],
    newlyFailing: ['a/fresh'],
    uncertain: [],
  });
  expect(compare(named('x', before), named('y', after)).changes).toBeUndefined();
});

test('the matrices keep relayed and unjudged cases out of the score, and a skip is no real difference', () => {
  const { groups, rules } = matricesOf(
    compare(
      named('x', [passingCase('a/1'), passingCase('a/2'), passingCase('b/1'), passingCase('c/1')]),
      named('y', [
        failingCase('a/1'),
        relayed('a/2'),
        unjudgedCase('b/1', 'skip', 'No.'),
        passingCase('c/1'),
      ]),
    ),
  );
  expect(
    groups.map(({ name, cells, differs, real }) => [
      name,
      cells[1].text,
      cells[1].asides?.map(({ text }) => text).join(),
      differs,
      real,
    ]),
  ).toEqual([
    ['a', 'not parsed', '1 wrong', true, true],
    ['b', 'not judged', undefined, true, false],
    ['c', '0 of 1 wrong', '', false, false],
  ]);
  expect(rules).toMatchObject([
    { name: 'expect/content', real: true, cells: [{ text: '0 of 1' }, { text: '1 of 1', ids: ['a/1'] }] },
  ]);
});

test('a fault of the wire lowers no dialect, and an adapter is not said to keep its rule', () => {
  const adapter = named('parser', [passingCase('a/1')]);
  adapter.summary.wire = { passed: 0, judged: 0 };
  const { groups, rules } = matricesOf(
    compare(named('x', [failingCase('a/1', { rule: 'role/once' })]), adapter),
  );
  expect(groups[0].cells[0]).toMatchObject({ standing: 'pass', text: '0 of 1 wrong' });
  expect(rules).toMatchObject([{ real: false, cells: [{ text: '1 of 1' }, { text: 'not judged' }] }]);
});

test('a relay keeps no rule about calls, and a prompt that is seen lowers no score of meaning', () => {
  const seen = (result) => ({
    ...result,
    variants: result.variants.map((one) => ({ ...one, promptSeenBy: 'a log' })),
  });
  const broken = [
    failingCase('a/1', { rule: 'tool-call/id-present' }),
    seen(failingCase('b/1', { rule: 'prompt/tools' })),
  ];
  const comparison = compare(named('x', broken), named('y', [relayed('a/1'), passingCase('b/1')]));
  const { groups, rules } = matricesOf(comparison);
  expect(rules.map(({ cells, real }) => [cells[1].text, real])).toEqual([
    ['not judged', false],
    ['not parsed', false],
  ]);
  expect(groups[1].cells[0]).toMatchObject({
    text: '0 of 1 wrong',
    standing: 'warn',
    asides: [{ text: '1 with a wrong prompt' }],
  });
  expect(boardsOf(comparison).map(({ runs }) => runs[0].prompt)).toEqual([
    { passed: 0, judged: 1 },
    { passed: 0, judged: 0 },
  ]);
});

test('unlike corpora, cases and settings are warned of, and like ones are not', () => {
  const cases = [passingCase('a/1')];
  expect(compare(named('x', cases), named('y', cases)).warnings).toEqual([]);
  const other = named('y', [...cases, passingCase('a/2')], {
    corpus: { hash: 'def456', size: 2 },
    api: 'responses',
  });
  expect(compare(named('x', cases), other).warnings).toEqual([
    expect.stringMatching(/different corpora.*x: abc123; y: def456/),
    expect.stringContaining('1 case missing'),
    expect.stringContaining('different APIs'),
  ]);
});

test('namesakes are told apart by version, or else by file', () => {
  const run = (version) => named('x', [], { target: { name: 'x', version, claims: [] } });
  expect(compare(run('1'), run('2')).columns.map(({ label }) => label)).toEqual(['x (1)', 'x (2)']);
  expect(compare(run('1'), run('1')).columns.map(({ label }) => label)).toEqual(['x (0.json)', 'x (1.json)']);
});

const liveChanges = (before, after) =>
  compare(
    ...[before, after].map((all) =>
      liveRun(
        'x',
        all.map((letters, place) => scenario(`live/t/${place}`, letters)),
      ),
    ),
  ).changes;

test('a live change is a regression only when chance does not explain it', () => {
  expect(ids(liveChanges(['pppp', 'pp'], ['ppff', 'ss']))).toMatchObject({
    regressions: [],
    noLongerJudged: [],
    uncertain: ['live/t/0', 'live/t/1'],
  });
  expect(ids(liveChanges(['p'.repeat(20)], ['pf'.repeat(10)])).regressions).toContain('live/t/0');
  expect(ids(liveChanges(['pf'.repeat(10)], ['p'.repeat(20)]))).toMatchObject({
    regressions: [],
    fixes: expect.arrayContaining(['live/t/0']),
  });
});

test('a fault that is too rare in any one scenario shows across them', () => {
  const { regressions } = liveChanges(Array(12).fill('p'), Array(12).fill('f'));
  expect(regressions.map(({ id, text }) => id ?? text)).toContain('The server keeps the rules less often.');
  expect(regressions.filter(({ id }) => id)).toEqual([]);
});

test('of many comparisons of like servers, at most one in twenty claims any difference', () => {
  let state = 1;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const letters = () => Array.from({ length: 20 }, () => (random() < 0.6 ? 'p' : 'f')).join('');
  const run = (name) =>
    liveRun(
      name,
      Array.from({ length: 20 }, (_, place) => scenario(`live/t/${place}`, letters())),
    );
  const claims = Array.from({ length: 40 }, () => compare(run('x'), run('y'), run('z')).differences.length);
  expect(claims.filter(Boolean).length).toBeLessThanOrEqual(2);
});

test('outside text stays text in the page, the summary and the terminal', () => {
  const [before, after] = [hostileResults(), hostileResults()];
  const markup = '| [a](https://a.example) *b* `c` @d\n# e';
  before.cases.push(passingCase(markup, { dialect: markup }));
  after.cases.push(failingCase(markup, { rule: HOSTILE }, { dialect: markup }));
  const comparison = compare(before, after);
  const matrices = matricesOf(comparison);
  const [html, markdown, text] = [comparisonHtml, comparisonMarkdown, comparisonText].map((write) =>
    write(comparison, matrices),
  );
  expect(html).not.toContain('<img');
  expect(markdown).not.toMatch(/<|https:\/\/|@d|^# e|(?<!\\)[`[]|(?<!\\)\*b/m);
  const widths = markdown
    .trim()
    .split('\n\n')
    .filter((block) => block.startsWith('|'))
    .map((table) => new Set(table.split('\n').map((line) => line.split(/(?<!\\)\|/).length)).size);
  expect(widths).toEqual([1, 1, 1]);
  for (const output of [html, markdown, text])
    expect(['\u001b', '\0', '\u202e'].filter((unit) => output.includes(unit))).toEqual([]);
});
