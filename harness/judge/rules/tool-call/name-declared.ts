import { excerpt } from '../../../support/text.ts';
import { isCutShort } from '../../evidence/cut-short.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const toolCallNameDeclared: Rule = {
  id: 'tool-call/name-declared',
  level: 'SHOULD',
  statement: 'Each call names a tool of the request, exactly.',
  evidence: 'A client can run no other. The model may be the cause.',
  needs: ['request'],
  *check(facts: Facts): Iterable<Offence> {
    const { asked, turns } = facts;
    if (!asked || asked.tools.size === 0 || asked.hasOtherTools) return;
    // Under a narrower tool_choice, the rule for that choice reports the call.
    if (['none', 'named', 'allowed'].includes(asked.choice.form)) return;
    for (const turn of turns) {
      for (const call of turn.calls) {
        const { name, text, event } = call;
        const mayBeCut = text === '' && call === turn.calls.at(-1) && isCutShort(facts, turn);
        if (!name.trim() || asked.tools.has(name) || mayBeCut) continue;
        yield {
          message: `The call names ${excerpt(name)}, which is not among the request's tools.`,
          event,
          aboutMeaning: true,
        };
      }
    }
  },
};
