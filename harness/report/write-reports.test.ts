import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../suites/callproof.fixture.ts';
import { CallproofError } from '../support/errors.ts';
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

test('a folder that cannot be made is an error that says what to do', () => {
  writeFileSync(join(root, 'file'), '');
  const write = () => writeReports(resultsOf([]), join(root, 'file', 'out'));
  expect(write).toThrow(CallproofError);
  expect(write).toThrow(/Cannot write the reports into .*--out/);
});

test('a failed write leaves no draft behind', () => {
  mkdirSync(join(root, 'blocked', 'results.json'), { recursive: true });
  expect(() => writeReports(resultsOf([]), join(root, 'blocked'))).toThrow(CallproofError);
  expect(readdirSync(join(root, 'blocked'))).toEqual(['results.json']);
});
