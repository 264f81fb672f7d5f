import { API_NAMES } from '../../wire/apis.ts';

const SECTION = {
  failures: {
    type: ['array', 'null'],
    items: {
      type: 'object',
      required: ['case', 'rule', 'reason'],
      additionalProperties: false,
      properties: {
        case: {
          description: 'One glob over case ids, or several. A renamed case is found by its old id.',
          type: ['string', 'array'],
          minLength: 1,
          minItems: 1,
          items: { $ref: '#/$defs/text' },
        },
        rule: {
          description:
            'One glob over rule ids, or those of one bug. Any of them is accepted in any of the cases.',
          type: ['string', 'array'],
          minLength: 1,
          minItems: 1,
          items: { $ref: '#/$defs/text' },
        },
        mode: { description: 'Absent for both modes.', enum: ['buffered', 'streamed'] },
        dialect: {
          description:
            'The entry holds only for cases that ran in this dialect. For those of requests/ on a puppet.',
          $ref: '#/$defs/text',
        },
        reason: { description: 'Shown in the reports.', $ref: '#/$defs/text' },
        flaky: { description: 'It comes and goes, so it is never stale.', type: 'boolean' },
      },
    },
  },
  judged: {
    description:
      'The cases that were judged, so that one which turns into a skip is noticed. Those of requests/ on a puppet are ID@DIALECT.',
    type: ['array', 'null'],
    items: { $ref: '#/$defs/text' },
  },
} as const;

export const BASELINE_SCHEMA = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  title: 'A callproof baseline',
  type: 'object',
  additionalProperties: false,
  properties: {
    $schema: { type: 'string' },
    version: { enum: [1] },
    ...SECTION,
    apis: {
      description: 'A run on one of these APIs is held to its section, in place of the two lists above.',
      type: 'object',
      propertyNames: { enum: API_NAMES },
      additionalProperties: { type: 'object', additionalProperties: false, properties: SECTION },
    },
  },
  $defs: { text: { type: 'string', minLength: 1 } },
} as const;
