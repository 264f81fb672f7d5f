import { isObject, parseJson } from '../../../support/json.ts';
import { finishedCalls } from '../../evidence/cut-short.ts';
import { schemaViolation } from '../../evidence/user-schema.ts';
import { theCall } from '../../evidence/wording.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const toolCallStrictSchema: Rule = {
  id: 'tool-call/strict-schema',
  level: 'MUST',
  statement: 'The finished arguments of a `strict` tool fit its `parameters`.',
  evidence:
    'The `strict` field of a function. It promises only a subset of JSON Schema, so `pattern`, `format`, `multipleOf` and `uniqueItems` are not checked, nor is a schema that does not compile. A nullable type admits null even if its `enum` does not list it.',
  needs: ['request'],
  *check(facts: Facts): Iterable<Offence> {
    for (const turn of facts.turns) {
      for (const call of finishedCalls(facts, turn)) {
        const tool = facts.asked?.tools.get(call.name);
        const value = tool?.strict && call.kind === 'function' ? parseJson(call.text) : undefined;
        const violation = isObject(value) && schemaViolation(tool?.parameters, value);
        if (!violation) continue;
        yield {
          message: `The arguments of ${theCall(call)} should fit its strict schema, but ${violation}.`,
          event: call.event,
          aboutMeaning: true,
        };
      }
    }
  },
};
