import { expect, test } from 'vitest';
import { loadCorpus } from './load-corpus.ts';

const { cases } = loadCorpus();

test('no case that cites a report and prefers a call simply passes a turn with none', () => {
  const cited = cases.filter(({ source, steps }) => source && steps[0].expect[0].calls.length > 0);
  const passesWithNoCall = ({ calls, withoutHealing, warning }) =>
    calls.length === 0 && !withoutHealing && !warning;
  expect(cited.length).toBeGreaterThan(100);
  expect(cited.filter(({ steps }) => steps[0].expect.some(passesWithNoCall)).map(({ id }) => id)).toEqual([]);
});

test("no case simply passes a turn that lost the backend's reasoning, unless it is about healing or hides it", () => {
  const given = cases.filter(
    ({ level, steps, ownRequest }) =>
      level === 'contract' && steps[0].emission.reasoning && ownRequest?.thinking?.display !== 'omitted',
  );
  const passesWithout = ({ reasoning, warning }) => reasoning === '' && !warning;
  expect(given.length).toBeGreaterThan(0);
  expect(given.filter(({ steps }) => steps[0].expect.some(passesWithout)).map(({ id }) => id)).toEqual([]);
});

// Its prompt may open the block, and an answer that never closes it is then rightly taken for reasoning.
test('a case that asks for reasoning has some in every step', () => {
  const asking = cases.filter(
    ({ request, ownRequest }) =>
      (request.reasoning_effort ?? 'none') !== 'none' || /enabled|adaptive/.test(ownRequest?.thinking?.type),
  );
  const reasons = ({ emission, expect: [outcome] }) => emission.reasoning || outcome.reasoning;
  expect(asking.length).toBeGreaterThan(10);
  expect(asking.filter(({ steps }) => !steps.every(reasons)).map(({ id }) => id)).toEqual([]);
});

// A server whose grammar follows the template would steer the model off any other script.
test('every whole call in mistral-json has an id of nine characters, but for the case about its absence', () => {
  const lacking = cases.filter(({ dialect, steps: [{ emission }] }) => {
    const count = (pattern) => emission.text.match(pattern)?.length ?? 0;
    const isWhole = dialect === 'mistral-json' && emission.end === 'stop';
    return isWhole && count(/"arguments": \{/g) !== count(/"id": "[a-z\d]{9}"/gi);
  });
  expect(lacking.map(({ id }) => id)).toEqual(['mistral-json/call-without-id']);
});
