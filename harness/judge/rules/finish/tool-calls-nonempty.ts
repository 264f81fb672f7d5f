import type { ChatFacts, Offence, Rule } from '../../rule.ts';

export const finishToolCallsNonempty: Rule<ChatFacts> = {
  id: 'finish/tool-calls-nonempty',
  level: 'MUST',
  statement: 'The finish reason is `tool_calls` only when there is a call.',
  evidence: 'The description of `finish_reason`.',
  *check({ choices, interrupted }: ChatFacts): Iterable<Offence> {
    if (interrupted) return;
    for (const { turn } of choices) {
      if (turn.finishReason !== 'tool_calls' || turn.calls.length > 0) continue;
      yield {
        message: 'The finish reason is "tool_calls", but the turn has no call.',
        event: turn.finishEvent,
        aboutMeaning: true,
      };
    }
  },
};
