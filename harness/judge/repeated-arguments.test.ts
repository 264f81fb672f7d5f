import { expect, test } from 'vitest';
import { calling, judge, knowing, more, OSLO, opening, verdicts } from './exchanges.fixture.ts';

const RESENT = 'error tool-call/arguments-incremental';
const BAD_JSON = 'warning tool-call/arguments-json-object';
const inPieces = (...pieces) => calling(opening(0, ''), ...pieces.map((piece) => more(0, piece)));

test.each([
  ['a whole copy', [OSLO, OSLO]],
  ['an empty object first', ['{}', OSLO]],
  ['a false start', ['{"ci', OSLO]],
])('%s is blamed on the server only if the model did not write it', (_name, pieces) => {
  const joined = pieces.join('');
  const fromBackend = knowing('', 'stop', inPieces(...pieces), { callTexts: [joined] });
  const fromText = knowing(`[ARGS]${joined.replaceAll(':', ': ')}`, 'stop', inPieces(...pieces));

  expect(verdicts(fromBackend)).toEqual([BAD_JSON]);
  expect(verdicts(fromText)).toEqual([BAD_JSON]);
  expect(judge(fromBackend).turn.calls[0].text).toBe(joined);
  expect(verdicts(knowing('', 'stop', inPieces(...pieces), { callTexts: pieces }))).toEqual([RESENT]);
  expect(verdicts(inPieces(...pieces))).toEqual([RESENT]);
});

test('two calls that share their index, id and name are still two calls', () => {
  const example = calling(
    opening(0, ''),
    more(0, OSLO),
    opening(0, ''),
    more(0, '{"city":'),
    more(0, '"Lima"}'),
  );

  expect(verdicts(example).sort()).toEqual(['error tool-call/id-unique', 'error tool-call/index-per-call']);
  expect(judge(example).turn.calls.map(({ text }) => text)).toEqual([OSLO, '{"city":"Lima"}']);
});

test('a header that comes again with the same arguments is one call, resent', () => {
  const example = calling(opening(0, OSLO), opening(0, ''), more(0, OSLO));

  expect(verdicts(example)).toContain(RESENT);
  expect(judge(example).turn.calls).toHaveLength(1);
});
