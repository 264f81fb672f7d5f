export const DIALECT_SCHEMA = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  title: 'A callproof dialect',
  type: 'object',
  required: ['title', 'call_markers', 'control'],
  additionalProperties: false,
  properties: {
    title: { description: 'One line that names the family.', type: 'string' },
    call_markers: {
      description: 'Text that belongs to the call syntax and has no place in content.',
      $ref: '#/$defs/markers',
    },
    reasoning: {
      description: 'The markers of the reasoning block.',
      type: 'object',
      required: ['open', 'close'],
      additionalProperties: false,
      properties: { open: { $ref: '#/$defs/marker' }, close: { $ref: '#/$defs/marker' } },
    },
    tokens: { description: 'The markers that the tokenizer holds as one token.', $ref: '#/$defs/markers' },
    end_tokens: { description: 'Tokens that end a turn, the usual one first.', $ref: '#/$defs/markers' },
    control: {
      description: 'A well-formed call of get_weather with the city Oslo.',
      type: 'string',
      minLength: 1,
    },
    profiles: {
      description:
        'What a puppet needs to pose as a model of this family. A case runs under the first whose template offers its thinking mode.',
      type: 'object',
      propertyNames: { pattern: '^[a-z][a-z0-9.-]*$' },
      additionalProperties: { $ref: '#/$defs/profile' },
    },
  },
  $defs: {
    profile: {
      description: "One model's use of a dialect.",
      type: 'object',
      required: ['template'],
      additionalProperties: false,
      properties: {
        template: {
          description:
            'The path of a Jinja chat template. How it ends the prompt decides who opens the reasoning block.',
          type: 'string',
          minLength: 1,
        },
        control_tokens: {
          description:
            "The template's own tokens, and those of the dialect's that have the CONTROL type in a GGUF file.",
          $ref: '#/$defs/markers',
        },
        special_tokens: {
          description: 'Tokens that only a Hugging Face tokenizer flags as special.',
          $ref: '#/$defs/markers',
        },
        word_tokens: {
          description:
            'Words within markers that the tokenizer holds as one token. A parser may look for their ids.',
          $ref: '#/$defs/markers',
        },
        tokenizer_config: {
          description: "Fields of the real model's tokenizer_config.json that a server's parser reads.",
          type: 'object',
        },
        bos_token: { description: 'The start token, if the model has one.', $ref: '#/$defs/marker' },
        end_token: { description: "By default the dialect's first.", $ref: '#/$defs/marker' },
        call_end_token: {
          description: 'Ends a turn that calls a tool. By default end_token.',
          $ref: '#/$defs/marker',
        },
        answer: {
          description:
            'How the model writes a plain answer, with {text} for its words. By default, as it is.',
          type: 'string',
          pattern: '\\{text\\}',
        },
        thought: {
          description:
            "How it writes a reasoning block, likewise. By default, on a line between the dialect's markers.",
          type: 'string',
          pattern: '\\{text\\}',
        },
        control: {
          description: "How it writes the dialect's control call, if a server would hold it to another form.",
          type: 'string',
          minLength: 1,
        },
      },
    },
    marker: { type: 'string', minLength: 1 },
    markers: { type: 'array', items: { $ref: '#/$defs/marker' } },
  },
} as const;
