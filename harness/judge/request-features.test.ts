import { expect, test } from 'vitest';
import { loadCorpus } from '../corpus/load-corpus.ts';
import { inOwnForm } from '../wire/own-request.ts';
import { featuresOf } from './request-features.ts';

const { cases } = loadCorpus();
const mustBeServed = ({ request, api, ownRequest }) =>
  featuresOf(inOwnForm(request, api, ownRequest)).optional.size === 0;

test('a built-in case that allows a clear refusal is not failed for one', () => {
  const refusable = cases.filter(({ title }) => /clearly refused/.test(title));
  expect(refusable.length).toBeGreaterThan(10);
  expect(refusable.filter(mustBeServed).map(({ id }) => id)).toEqual([]);
});

test('an empty list of parts must still be served on Messages, which allows it', () => {
  expect(mustBeServed(cases.find(({ id }) => id === 'requests/messages-result-empty-list'))).toBe(true);
});
