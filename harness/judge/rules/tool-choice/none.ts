import { offersTools, toolChoiceOffences } from '../../evidence/request.ts';
import { theCall } from '../../evidence/wording.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const toolChoiceNone: Rule = {
  id: 'tool-choice/none',
  level: 'MUST',
  statement: 'With `tool_choice: "none"`, or with no tools, there are no calls.',
  evidence: 'The description of `tool_choice`.',
  needs: ['request'],
  *check(facts: Facts): Iterable<Offence> {
    const { asked, turns } = facts;
    if (!asked || offersTools(asked.body.tools) || offersTools(asked.body.functions)) {
      yield* toolChoiceOffences(facts, 'none');
      return;
    }
    for (const call of turns.flatMap((turn) => turn.calls)) {
      yield {
        message: `The request has no tools, but the turn has ${theCall(call)}.`,
        event: call.event,
        aboutMeaning: true,
      };
    }
  },
};
