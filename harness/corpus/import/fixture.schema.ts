export const FIXTURE_SCHEMA = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  title: 'What the importer needs of a canitoolcall fixture',
  type: 'object',
  required: ['id', 'family', 'models', 'spec_version', 'provenance', 'tools', 'raw_output'],
  anyOf: [{ required: ['expected'] }, { required: ['expected_error'] }],
  properties: {
    id: { type: 'string', maxLength: 200, pattern: '^[a-z0-9][a-z0-9.-]*/[a-z0-9][a-z0-9._-]*$' },
    family: { type: 'string' },
    models: {
      description: 'The first decides the markup and the prompt.',
      $ref: '#/$defs/strings',
      minItems: 1,
    },
    spec_version: { type: 'string', pattern: '^0\\.' },
    provenance: {
      type: 'object',
      required: ['kind', 'source_url', 'license'],
      additionalProperties: { type: 'string' },
    },
    tools: { type: 'array' },
    raw_output: { type: 'string' },
    generation_prompt: { type: 'string' },
    assumes: { $ref: '#/$defs/strings' },
    finish: { type: 'object', properties: { reason: { enum: ['stop', 'length'] } } },
    tags: { $ref: '#/$defs/strings' },
    notes: { type: 'string' },
    expected: {
      type: 'object',
      required: ['tool_calls'],
      properties: {
        content: { type: ['string', 'null'] },
        reasoning_content: { type: ['string', 'null'] },
        tool_calls: {
          type: 'array',
          items: {
            type: 'object',
            required: ['name', 'arguments'],
            properties: { name: { type: 'string' }, arguments: { type: 'object' } },
          },
        },
      },
    },
    expected_error: {
      type: 'object',
      required: ['accept'],
      properties: {
        reason: { type: 'string' },
        accept: {
          type: 'array',
          minItems: 1,
          items: { enum: ['no_tool_calls', 'content_passthrough', 'exception'] },
        },
      },
    },
  },
  $defs: { strings: { type: 'array', items: { type: 'string' } } },
} as const;
