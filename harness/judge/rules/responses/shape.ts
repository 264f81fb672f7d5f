import { type Rule, SHAPES_ALONE } from '../../rule.ts';

export const responsesShape: Rule = {
  id: 'responses/shape',
  level: 'MUST',
  statement:
    'Each event, response, item and part has the fields that clients need, of the types that the API gives them.',
  evidence:
    'The schemas of the response and its events, for the fields that no other rule names. Graded [field by field](#fields). Events, items and parts of unknown types are skipped.',
  check: SHAPES_ALONE,
};
