import { expect, test } from 'vitest';
import { loadCorpus } from '../../corpus/load-corpus.ts';
import { draftCase } from '../draft-case.ts';
import { Masker } from '../privacy/masker.ts';
import { detectDialects } from './detect-dialects.ts';

const { entries, dialects } = loadCorpus();
const detect = (text) => detectDialects(text, dialects.values()).map(({ name }) => name);
const ALIKE = [
  ['glm-4.5', 'ling3'],
  ['glm-4.7', 'laguna'],
];

test.each([...dialects.values()])('a call in $name is told from the others', ({ name, control }) => {
  const text = control.replace('get_weather', 'book_table').replace(/city/g, 'place').replace('Oslo', 'Lima');
  expect(detect(text)).toEqual(ALIKE.find((names) => names.includes(name)) ?? [name]);
});

test.each([...dialects.values()])('text alone drafts the call of $name, with a tool to fit', (dialect) => {
  const raw = { pieces: [dialect.control], end: 'stop', exact: false, provenance: '' };
  const draft = draftCase({ raw, dialects: [dialect], source: '', masker: new Masker(), keepPrompts: false });
  expect(draft).toMatchObject({ draft: 'reference', level: 'parse', origin: 'reconstructed' });
  expect(draft.request.tools.map((tool) => tool.function.name)).toEqual(['get_weather']);
  expect(draft.steps[0].expect[0].calls.map(({ text }) => JSON.parse(text))).toEqual([{ city: 'Oslo' }]);
});

test('several calls, or reasoning before them, do not mislead it', () => {
  const cases = entries.filter(({ id }) => /\/(parallel-calls|reasoning-then-call|no-arguments)$/.test(id));
  const missed = cases
    .map((entry) => entry.read())
    .filter(({ dialect, steps }) => !detect(steps[0].emission.text).includes(dialect));
  expect(missed.map(({ id, steps }) => `${id} ${detect(steps[0].emission.text)}`)).toEqual([]);
});

test.each(['Just prose.', '[1, 2, 3]', '{"answer": 42}'])('%s has no dialect', (text) => {
  expect(detect(text)).toEqual([]);
});
