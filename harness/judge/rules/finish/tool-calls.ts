import { isCutShort } from '../../evidence/cut-short.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const finishToolCalls: Rule = {
  id: 'finish/tool-calls',
  level: 'MUST',
  statement: 'When the model chose to call a tool and ended normally, the finish reason is `tool_calls`.',
  evidence:
    'The description of `finish_reason`. OpenAI itself has ended forced calls with `stop`, so that passes for a named tool and is a warning under `required`.',
  needs: ['request'],
  *check(facts: Facts): Iterable<Offence> {
    const { asked, turns, api } = facts;
    if (!asked || asked.choice.form === 'named' || asked.choice.form === 'unknown') return;
    for (const turn of turns) {
      const endsPlainly = turn.finishReason === 'stop' || turn.finishReason === 'function_call';
      if (turn.calls.length === 0 || !endsPlainly || isCutShort(facts, turn)) continue;
      yield {
        message: `A turn with calls should finish with ${api.finishInWords('tool_calls')}, but it finishes with ${api.finishInWords(turn.finishReason ?? '')}.`,
        event: turn.finishEvent,
        severity: asked.choice.forcesCall ? 'warning' : undefined,
        aboutMeaning: true,
      };
    }
  },
};
