import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../suites/callproof.fixture.ts';
import { hostileResults, resultsOf } from './results.fixture.ts';
import { writeReports } from './write-reports.ts';

const root = scratch();

test.each([
  ['no cases', resultsOf([])],
  ['any text', hostileResults(2)],
])('it writes the three files, and results with %s read back unchanged', (name, results) => {
  const folder = join(root, name, 'nested');
  expect(writeReports(results, folder)).toBe(join(folder, 'index.html'));
  expect(readdirSync(folder).sort()).toEqual(['index.html', 'junit.xml', 'results.json']);
  expect(JSON.parse(readFileSync(join(folder, 'results.json'), 'utf8'))).toEqual(results);
});

test('a failed write leaves no draft behind', () => {
  mkdirSync(join(root, 'blocked', 'results.json'), { recursive: true });
  expect(() => writeReports(resultsOf([]), join(root, 'blocked'))).toThrow('EISDIR');
  expect(readdirSync(join(root, 'blocked'))).toEqual(['results.json']);
});
