import { isObject, parseJson } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { finishedCalls } from '../../evidence/cut-short.ts';
import { theCall } from '../../evidence/wording.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const toolCallArgumentsJsonObject: Rule = {
  id: 'tool-call/arguments-json-object',
  level: 'SHOULD',
  statement: 'The arguments of a finished call are one JSON object, encoded once.',
  evidence:
    'The spec admits that a model can write bad JSON, so it is an error only for a `strict` tool. A call that was cut short is exempt.',
  *check(facts: Facts): Iterable<Offence> {
    for (const turn of facts.turns) {
      for (const call of finishedCalls(facts, turn)) {
        const value = parseJson(call.text);
        if (call.kind !== 'function' || !facts.wellTyped.has(call) || !call.text.trim() || isObject(value))
          continue;
        const isEncodedTwice = typeof value === 'string' && isObject(parseJson(value));
        yield {
          message: `The arguments of ${theCall(call)} should be a JSON object, but they are ${isEncodedTwice ? 'encoded twice: ' : ''}${excerpt(call.text)}.`,
          event: facts.wellTyped.get(call),
          severity: facts.asked?.tools.get(call.name)?.strict ? 'error' : undefined,
          aboutMeaning: true,
        };
      }
    }
  },
};
