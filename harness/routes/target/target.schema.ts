export const TARGET_SCHEMA = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  title: 'A callproof target',
  type: 'object',
  additionalProperties: false,
  properties: {
    $schema: { type: 'string' },
    name: { type: 'string' },
    via: { enum: ['reference', 'gateway', 'puppet', 'adapter', 'live'] },
    url: { type: 'string' },
    model: { type: 'string' },
    upstream_port: { type: 'integer', minimum: 1, maximum: 65535 },
    claims: { $ref: '#/$defs/strings' },
    unsupported: {
      description:
        'Request fields, schema keywords and other features that the target is known not to support. Cases that use one are skipped.',
      $ref: '#/$defs/strings',
    },
    rules: {
      description: 'Rules that are switched off or downgraded, by id.',
      type: 'object',
      additionalProperties: { enum: ['off', 'warning'] },
    },
    api_key_env: { type: 'string' },
    api_key_after: {
      description: 'Text in the output of `start` that is followed by the API key.',
      type: 'string',
      minLength: 1,
    },
    timeout: { $ref: '#/$defs/seconds' },
    requires: {
      description: 'Programs that must be on the PATH, each with how to get it.',
      type: 'object',
      additionalProperties: { type: 'string' },
    },
    start: { type: 'string', minLength: 1 },
    start_timeout: { $ref: '#/$defs/seconds' },
    ready: {
      description: 'A path that answers 200 once the target is ready.',
      type: 'string',
      pattern: '^/',
    },
    ready_line: {
      description:
        'Text that `start` prints once it is ready, for a server that answers before its model is loaded.',
      type: 'string',
      minLength: 1,
    },
    env: { type: 'object', additionalProperties: { type: 'string' } },
    files: {
      description: 'Written into the scratch folder before the start.',
      type: 'object',
      propertyNames: { pattern: '^[\\w-][\\w.-]*(/[\\w-][\\w.-]*)*$' },
      additionalProperties: { type: 'string' },
    },
    before_start: { $ref: '#/$defs/strings' },
    after_start: { $ref: '#/$defs/strings' },
    version: { description: "A command that prints the target's version.", type: 'string' },
    gguf: { description: 'A model for the reference server to load.', type: 'string', minLength: 1 },
    repeat: { type: 'integer', minimum: 1, maximum: 1000 },
    concurrency: { type: 'integer', minimum: 1, maximum: 256 },
    max_tokens: {
      description: 'The token limit of each live request, unless its scenario sets one.',
      type: 'integer',
      minimum: 1,
    },
    request_budget: { type: 'integer', minimum: 1 },
    token_budget: { type: 'integer', minimum: 1 },
    headers: {
      description: 'Sent with each request. A value may have placeholders, and is treated as a secret.',
      type: 'object',
      additionalProperties: { type: 'string' },
    },
    extra_body: { type: 'object' },
    model_format: { enum: ['gguf', 'safetensors'] },
    gpu: {
      description: "The engine runs the model's weights, and puppet.plugin is left out.",
      type: 'boolean',
    },
    like: {
      description: 'A real model whose template and token flags a puppet borrows.',
      type: 'string',
      minLength: 1,
    },
    chat_template: { type: 'string', minLength: 1 },
    puppet: {
      type: 'object',
      additionalProperties: false,
      properties: {
        tokens_per_model: {
          description: 'Fewer make each request quicker, and more make fewer starts.',
          type: 'integer',
          minimum: 1,
        },
        server_memory_mb: {
          description:
            'What one started server takes. If twice that is free, the next model is started meanwhile.',
          type: 'integer',
          minimum: 1,
        },
        thinking_on: { description: 'Request fields that switch thinking on.', type: 'object' },
        thinking_off: { description: 'Request fields that switch thinking off.', type: 'object' },
        grammar_for: {
          description: 'The request fields under which the server steers the model with a grammar.',
          type: 'array',
          items: { enum: ['tools', 'response_format'] },
        },
        render: { description: 'Turns a chat request into its prompt.', $ref: '#/$defs/probe' },
        complete: {
          description: 'Continues a prompt, with no template and no parser.',
          $ref: '#/$defs/probe',
        },
        ignores_chat_template: {
          description: "The server renders prompts in its own way, which the profile's values choose.",
          type: 'boolean',
        },
        plugin: {
          description: "One of callproof's plug-ins stands in for the engine's device, and plays the puppet.",
          type: 'object',
          additionalProperties: false,
          properties: {
            cues: {
              description: 'What it can do besides: write several tokens a step, fail, and slow down.',
              type: 'array',
              items: { enum: ['stride', 'fail', 'slow'] },
            },
            env: {
              description: "Added to the target's env while the plug-in is in use.",
              type: 'object',
              additionalProperties: { type: 'string' },
            },
          },
        },
        profiles: {
          description: 'By dialect/profile, dialect or *. If present, the server supports only these.',
          type: 'object',
          additionalProperties: { $ref: '#/$defs/profile' },
        },
      },
    },
  },
  $defs: {
    probe: {
      description: 'A request outside Chat Completions that returns one text.',
      type: 'object',
      required: ['path', 'reply'],
      additionalProperties: false,
      properties: {
        path: { description: "From the server's root.", type: 'string', pattern: '^/' },
        body: { description: 'Fields to add to the request.', type: 'object' },
        reply: { description: 'The dotted path of the text in the reply.', type: 'string' },
      },
    },
    profile: {
      description: 'What one server needs to serve one profile.',
      type: 'object',
      additionalProperties: false,
      properties: {
        values: {
          description: "More placeholders for the target's commands and files.",
          type: 'object',
          additionalProperties: { type: 'string' },
        },
        thinking_modes: {
          description: "The modes that the server offers, where they are fewer than the profile's.",
          type: 'array',
          items: { enum: ['off', 'self-opened', 'pre-opened'] },
        },
        thinking_on: { type: 'object' },
        thinking_off: { type: 'object' },
        mirrors_template: {
          description:
            "With ignores_chat_template: the values hold a template that shows all that the profile's own shows.",
          type: 'boolean',
        },
        stand_in_for: {
          description:
            "Markers, or * for any text, on which a real model's set-up may act differently. They never fail a case.",
          $ref: '#/$defs/strings',
        },
      },
    },
    strings: { type: 'array', items: { type: 'string' } },
    seconds: { description: 'Seconds.', type: 'number', exclusiveMinimum: 0, maximum: 86400 },
  },
} as const;
