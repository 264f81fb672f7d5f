import fc from 'fast-check';
import { expect, test } from 'vitest';
import { passingCase, resultsOf, unjudgedCase } from '../report/results.fixture.ts';
import { checkShards, mergeShards } from '../results/shards.ts';
import { takeShard } from './shard.ts';

const casesOf = (length) => Array.from({ length }, (_, index) => ({ id: `a/${index}`, aliases: [] }));

function shardFile(text, fields = {}, { selected = casesOf(2), settings = [], result = passingCase } = {}) {
  const { cases, shard } = takeShard(text, selected, { entries: selected }, settings);
  return {
    path: `at-${text}`,
    results: resultsOf(
      cases.map(({ id }) => result(id)),
      { shard, corpus: { hash: 'h', size: 2 }, ...fields },
    ),
  };
}

test('the shards hold every case once, in order and evenly', () => {
  fc.assert(
    fc.property(fc.nat(40), fc.integer({ min: 1, max: 12 }), (length, count) => {
      const cases = casesOf(length);
      const parts = casesOf(count).map(
        (_, index) => takeShard(`${index + 1}/${count}`, cases, { entries: cases }, []).cases,
      );
      expect(parts.flat()).toEqual(cases);
      expect(parts.every((part) => Math.abs(part.length - length / count) < 1)).toBe(true);
    }),
  );
});

test.each(['0/2', '3/2', '1', '1/0', '-1/2', '1.5/2', ''])('the shard %j is refused', (text) => {
  expect(() => shardFile(text)).toThrow('--shard takes I/N');
});

test.each([
  [[], 'Missing: shard 2/2'],
  [[shardFile('1/2'), shardFile('2/2')], 'Shard 1/2 is given twice'],
  [[shardFile(undefined)], 'not a shard'],
  [[shardFile('2/3')], 'the number of shards'],
  [[shardFile('2/2', { seed: 2 })], 'the seed'],
  [[shardFile('2/2', { api: 'responses' })], 'the API'],
  [[shardFile('2/2', { corpus: { hash: 'other' } })], 'the corpus'],
  [[shardFile('2/2', { grading: { strict: true, rules: {} } })], '--strict'],
  [[shardFile('2/2', { target: { name: 'a proxy', version: '2', claims: [] } })], 'name or version'],
  [[shardFile('2/2', {}, { selected: casesOf(3) })], 'the selected cases'],
  [[shardFile('2/2', {}, { settings: ['healing'] })], "the target's settings"],
  [[shardFile('2/2', { cases: [] })], 'holds 0 of its 1 cases'],
])('a wrong set of shards is refused (%#)', (others, message) => {
  expect(() => checkShards([shardFile('1/2'), ...others])).toThrow(message);
});

test('a merge is inconclusive if a shard was interrupted, or if none judged anything', () => {
  const interrupted = [shardFile('1/2'), shardFile('2/2', { cases: [], problems: ['Interrupted'] })];
  const skipped = ['1/2', '2/2'].map((text) =>
    shardFile(text, {}, { result: (id) => unjudgedCase(id, 'skip', 'No') }),
  );
  expect([interrupted, skipped].map((files) => mergeShards(checkShards(files)).status)).toEqual([
    'inconclusive',
    'inconclusive',
  ]);
});

test('a merge has the claims that any shard proved', () => {
  const proving = (claim) => ({ target: { name: 'server', version: '1', claims: [claim] } });
  const merged = mergeShards(
    checkShards([shardFile('2/2', proving('mimo')), shardFile('1/2', proving('hermes'))]),
  );
  expect(merged.target.claims).toEqual(['hermes', 'mimo']);
});
