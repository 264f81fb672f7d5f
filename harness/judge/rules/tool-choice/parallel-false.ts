import type { Facts, Offence, Rule } from '../../rule.ts';

export const toolChoiceParallelFalse: Rule = {
  id: 'tool-choice/parallel-false',
  level: 'MUST',
  statement: 'With `parallel_tool_calls: false` there is at most one call.',
  evidence: 'The description of the field. `true` allows several calls and does not demand them.',
  needs: ['request'],
  *check({ asked, turns }: Facts): Iterable<Offence> {
    if (asked?.body.parallel_tool_calls !== false) return;
    for (const { calls } of turns) {
      if (calls.length < 2) continue;
      yield {
        message: `The request allows one call at most, but the turn has ${calls.length} calls.`,
        event: calls[1]?.event,
        aboutMeaning: true,
      };
    }
  },
};
