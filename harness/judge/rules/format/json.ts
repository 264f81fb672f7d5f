import { asObject, parseJson, stringify } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { eventAt } from '../../../wire/turn.ts';
import { isCutShort } from '../../evidence/cut-short.ts';
import { schemaViolation } from '../../evidence/user-schema.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const formatJson: Rule = {
  id: 'format/json',
  level: 'MUST',
  statement: 'Under `json_object` the content is JSON, and under a strict `json_schema` it fits the schema.',
  evidence:
    'The description of `response_format`. Refusals, turns with calls and turns that were cut short are exempt, and so is `json_object` when no message asks for JSON.',
  needs: ['request'],
  *check(facts: Facts): Iterable<Offence> {
    const { asked, turns, ranOwnTool } = facts;
    if (ranOwnTool) return;
    const { type, json_schema } = asObject(asked?.body.response_format);
    const { strict, schema } = asObject(json_schema);
    const isStrict = type === 'json_schema' && strict === true;
    if (!isStrict && !(type === 'json_object' && asksForJson(asked?.body.messages))) return;
    for (const turn of turns) {
      if (turn.refusal || turn.calls.length > 0 || isCutShort(facts, turn)) continue;
      const value = parseJson(turn.content);
      const place = { event: eventAt(turn, 'content', 0) ?? turn.finishEvent, aboutMeaning: true };
      const violation = value !== undefined && isStrict && schemaViolation(schema, value);
      if (value === undefined) {
        yield {
          message: `response_format asks for JSON, but the content is ${excerpt(turn.content)}.`,
          ...place,
        };
      } else if (violation)
        yield { message: `The content should fit the strict schema, but ${violation}.`, ...place };
    }
  },
};

function asksForJson(messages: unknown): boolean {
  return messages === undefined || /json/i.test(stringify(messages) ?? '');
}
