import { test } from 'vitest';
import { expectCalls, json, tagged, tool } from '../turn.fixture.ts';

const INNER = { path: 'a.txt' };
const OUTER = { arguments: INNER };

test.each([
  [{ additionalProperties: true }, OUTER],
  [{ additionalProperties: {} }, OUTER],
  [{ additionalProperties: { type: 'object' } }, OUTER],
  [{ patternProperties: { '^arg': { type: 'object' } } }, OUTER],
  [{}, INNER],
  [{ additionalProperties: false }, INNER],
  [{ additionalProperties: { type: 'integer' } }, INNER],
  [{ additionalProperties: true, required: ['path'] }, INNER],
])('under %j, an argument named arguments gives %j', (rest, expected) => {
  const tools = [tool('open', { path: { type: 'string' } }, rest)];
  const calls = [`open ${JSON.stringify(expected)}`];
  expectCalls(json('open', OUTER), calls, { tools });
  expectCalls(tagged('open', `<parameter=arguments>${JSON.stringify(INNER)}</parameter>`), calls, { tools });
});
