import type { Finding } from '../finding.ts';
import type { RuleSummary } from '../judgement.ts';

const EXPECTATIONS = {
  'expect/content': {
    statement: 'The content is the prose that the model wrote, with nothing lost or added.',
    breaks: 'Every client shows its user the wrong text.',
  },
  'expect/reasoning': {
    statement: 'The reasoning is what the model thought, kept apart from its answer.',
    breaks: 'Every client that shows or replays reasoning gets the wrong text.',
  },
  'expect/tool-calls': {
    statement: 'The calls are those that the model made, in order and with exactly its arguments.',
    breaks: 'Every client runs something other than what the model asked for.',
  },
  'expect/finish-reason': {
    statement: 'The finish reason says how the generation really ended.',
    breaks: 'An agent loop that branches on the finish reason takes the wrong turn.',
  },
  'expect/error': {
    statement: 'A failed generation is reported as an error, and a good one is answered.',
    breaks: 'Every client loses a good answer, or takes a failed one for a success.',
  },
  'expect/upstream': {
    statement: 'What the client sent reaches the model.',
    breaks: 'The model answers without what it needs, and no client can tell.',
  },
} as const;

export type ExpectationId = keyof typeof EXPECTATIONS;

export const EXPECTATION_SUMMARIES: readonly RuleSummary[] = Object.entries(EXPECTATIONS).map(
  ([id, summary]) => ({
    id,
    level: 'MUST',
    ...summary,
  }),
);

export function missed(rule: ExpectationId, message: string, event?: number): Finding {
  return { rule, severity: 'error', message, event, breaks: EXPECTATIONS[rule].breaks };
}
