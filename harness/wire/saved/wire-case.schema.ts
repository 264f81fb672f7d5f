export const WIRE_CASE_SCHEMA = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  $id: 'wire-case.schema.json',
  title: 'A saved exchange, and the rules that it breaks',
  type: 'object',
  required: ['title', 'origin', 'response', 'breaks'],
  additionalProperties: false,
  properties: {
    title: { type: 'string', minLength: 1 },
    origin: { enum: ['captured', 'reconstructed', 'constructed'] },
    source: { type: 'string', description: 'The report that it comes from' },
    note: { type: 'string' },
    request: { type: 'object', description: 'The body that was sent' },
    generation: {
      description: 'What the model really did, where the fault cannot be seen without it',
      type: 'object',
      required: ['text', 'end'],
      additionalProperties: false,
      properties: { text: { type: 'string' }, end: { enum: ['stop', 'length', 'error', 'cancel'] } },
    },
    response: { type: 'string', description: 'The body as sent, with or without its HTTP headers' },
    breaks: { type: 'array', items: { type: 'string' }, description: 'Rule ids' },
  },
} as const;
