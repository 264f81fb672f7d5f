import { describe, expect, test } from 'vitest';
import { judge, verdicts } from '../exchanges.fixture.ts';
import { RULE_SUMMARIES } from '../rule-catalogue.ts';
import { CALL_EXAMPLES } from './examples/calls.fixture.ts';
import { COMPLETION_EXAMPLES } from './examples/completion.fixture.ts';
import { MESSAGES_EXAMPLES } from './examples/messages.fixture.ts';
import { RESPONSES_EXAMPLES } from './examples/responses.fixture.ts';
import { TRANSPORT_EXAMPLES } from './examples/transport.fixture.ts';
import { PROMPT_RULES } from './prompt-rules.ts';

const DECIDED_BY_A_RUN = [
  'stream/matches-non-stream',
  'stream/incremental',
  'stream/isolated',
  'usage/relayed',
  'request/accepted',
];
const EXAMPLES = {
  ...TRANSPORT_EXAMPLES,
  ...COMPLETION_EXAMPLES,
  ...CALL_EXAMPLES,
  ...RESPONSES_EXAMPLES,
  ...MESSAGES_EXAMPLES,
};

// A valid example gets no finding at all, and an invalid one only its own, so these also catch cascades.
describe.each(Object.entries(EXAMPLES))('%s', (rule, { valid, error = [], warning = [] }) => {
  test.each(valid)('valid example %#', (example) => {
    expect(judge(example).findings).toEqual([]);
  });
  for (const [severity, examples] of Object.entries({ error, warning })) {
    if (examples.length === 0) continue;
    test.each(examples)(`${severity} example %#`, ({ also = [], ...example }) => {
      expect(verdicts(example).sort()).toEqual([`${severity} ${rule}`, ...also].sort());
      expect(judge(example).findings[0].message).not.toMatch(/undefined|\[object/);
    });
  }
});

test('every rule that one exchange decides has valid and invalid examples', () => {
  const covered = Object.entries(EXAMPLES)
    .filter(
      ([, { valid, error = [], warning = [] }]) => valid.length > 0 && error.length + warning.length > 0,
    )
    .map(([id]) => id);
  expect([...covered, ...PROMPT_RULES.map(({ id }) => id), ...DECIDED_BY_A_RUN].sort()).toEqual(
    RULE_SUMMARIES.map(({ id }) => id),
  );
});
