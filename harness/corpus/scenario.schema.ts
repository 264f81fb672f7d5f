export const SCENARIO_SCHEMA = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  title: 'A callproof live scenario',
  type: 'object',
  required: ['title', 'request'],
  additionalProperties: false,
  properties: {
    $schema: { type: 'string' },
    title: { type: 'string', minLength: 1 },
    note: { type: 'string' },
    request: { description: 'Any Chat Completions fields.', type: 'object', required: ['messages'] },
    modes: { type: 'array', minItems: 1, uniqueItems: true, items: { enum: ['buffered', 'streamed'] } },
    needs: { $ref: '#/$defs/needs' },
    contrast: {
      description: 'The request without some fields, which shows whether they had anything to prevent.',
      type: 'object',
      required: ['without', 'needs'],
      additionalProperties: false,
      properties: {
        without: { type: 'array', minItems: 1, items: { type: 'string' } },
        needs: { $ref: '#/$defs/needs' },
      },
    },
    hope: {
      description: 'What the prompt asks of the model. It scores the model, and never the server.',
      type: 'object',
      minProperties: 1,
      additionalProperties: false,
      properties: {
        calls: {
          description:
            "An empty list hopes for no call. A call's arguments match when they hold at least these, and a string matches any value that holds it, in either case.",
          type: 'array',
          items: {
            type: 'object',
            required: ['name'],
            additionalProperties: false,
            properties: { name: { type: 'string' }, arguments: { type: 'object' } },
          },
        },
        says: { description: 'Words of the last answer.', type: 'array', items: { type: 'string' } },
      },
    },
    results: {
      description:
        'What the tools return. The first entry that matches a call answers it. The conversation goes on until the model stops calling, for up to four turns, with tool_choice in the first only.',
      type: 'array',
      items: {
        type: 'object',
        required: ['name', 'content'],
        additionalProperties: false,
        properties: { name: { type: 'string' }, arguments: { type: 'object' }, content: { type: 'string' } },
      },
    },
    invalid: { description: 'No server could honour the request, so it deserves a 4xx.', type: 'boolean' },
    after_disconnect: {
      description: 'A client first hangs up in the middle of an answer. Such scenarios run last, alone.',
      type: 'boolean',
    },
  },
  $defs: {
    needs: {
      description:
        'What the model must do before the server can be judged. excluded-call is one that tool_choice rules out, and ending means that it ends by itself.',
      type: 'array',
      items: {
        enum: [
          'call',
          'several-calls',
          'excluded-call',
          'reasoning',
          'ending',
          'limit',
          'stop-sequence',
          'round-trip',
        ],
      },
    },
  },
} as const;
