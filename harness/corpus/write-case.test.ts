import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scratch } from '../../suites/callproof.fixture.ts';
import { jsonDifference } from '../support/json-difference.ts';
import { loadCorpus } from './load-corpus.ts';
import { readCase } from './read-case.ts';
import { caseToYaml, toYaml } from './write-case.ts';

test('a written case reads back the same, with every digit of its numbers', () => {
  const { entries, dialects } = loadCorpus();
  const path = join(scratch(), 'case.yaml');
  const callsOf = ({ steps }) => steps.flatMap((step) => step.expect.flatMap(({ calls }) => calls));
  const withoutArguments = (testCase) =>
    JSON.parse(JSON.stringify(testCase, (_key, value) => (value?.kind ? { ...value, text: '' } : value)));
  for (const entry of entries.filter(({ id }) => id.startsWith('hermes/'))) {
    const testCase = entry.read();
    writeFileSync(path, caseToYaml(testCase));
    const copy = readCase(path, testCase.id, dialects);
    expect(withoutArguments(copy)).toEqual(withoutArguments(testCase));
    for (const [index, { text }] of callsOf(copy).entries()) {
      const original = callsOf(testCase)[index].text;
      expect(text === original || !jsonDifference(original, text), testCase.id).toBe(true);
    }
  }
});

test('any text survives', () => {
  const text = fc.string({ unit: fc.constantFrom(...' \n\r\t#:-"\'a\u001b\u2028\ufeff') });
  fc.assert(
    fc.property(text, (value) => {
      const data = { text: value, chunks: [value], arguments: { value } };
      expect(parse(toYaml(data))).toEqual(data);
    }),
    { seed: 1, numRuns: 200 },
  );
});
