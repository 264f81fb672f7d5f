import type { Facts, Offence, Rule } from '../../rule.ts';

export const finishToolCallsNonempty: Rule = {
  id: 'finish/tool-calls-nonempty',
  level: 'MUST',
  statement: 'The finish reason is `tool_calls` only when there is a call.',
  evidence: 'The description of `finish_reason`.',
  *check({ turns, interrupted, api }: Facts): Iterable<Offence> {
    if (interrupted) return;
    for (const turn of turns) {
      if (turn.finishReason !== 'tool_calls' || turn.calls.length > 0) continue;
      yield {
        message: `The finish reason is ${api.finishInWords('tool_calls')}, but the turn has no call.`,
        event: turn.finishEvent,
        aboutMeaning: true,
      };
    }
  },
};
