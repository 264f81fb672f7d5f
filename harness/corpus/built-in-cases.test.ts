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

test("no case simply passes a turn that lost the backend's reasoning, unless it is about healing", () => {
  const given = cases.filter(({ level, steps }) => level === 'contract' && steps[0].emission.reasoning);
  const passesWithout = ({ reasoning, warning }) => reasoning === '' && !warning;
  expect(given.length).toBeGreaterThan(0);
  expect(given.filter(({ steps }) => steps[0].expect.some(passesWithout)).map(({ id }) => id)).toEqual([]);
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
