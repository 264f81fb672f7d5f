export const TARGET_SCHEMA = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  title: 'A callproof target',
  type: 'object',
  additionalProperties: false,
  properties: {
    $schema: { type: 'string' },
    name: { description: 'Shown in the reports.', type: 'string' },
    via: { description: 'The route.', enum: ['reference', 'gateway', 'puppet', 'adapter', 'live'] },
    url: {
      description: 'The API base. With `start`, the default is http://127.0.0.1:{port}/v1.',
      type: 'string',
    },
    model: {
      description: 'The model id to ask for, by default the first listed. It may be {model_path}.',
      type: 'string',
    },
    upstream_port: {
      description: "The scripted upstream's port, on the gateway route.",
      type: 'integer',
      minimum: 1,
      maximum: 65535,
    },
    claims: { description: 'The dialects that it parses, and healing.', $ref: '#/$defs/strings' },
    unsupported: {
      description:
        'Request fields, schema keywords and other features that the target is known not to support. Cases that use one are skipped, and stream_options is just not sent.',
      $ref: '#/$defs/strings',
    },
    rules: {
      description: 'Rules that are switched off or downgraded, by id.',
      type: 'object',
      additionalProperties: { enum: ['off', 'warning'] },
    },
    api_key_env: {
      description: 'The variable with the API key, instead of CALLPROOF_API_KEY.',
      type: 'string',
    },
    api_key_after: {
      description:
        'Text in the output of `start` that is followed by the API key, for a server that makes up its own.',
      type: 'string',
      minLength: 1,
    },
    timeout: { description: 'The silence after which a request is given up.', $ref: '#/$defs/seconds' },
    requires: {
      description: 'Programs that must be on the PATH, each with how to get it.',
      type: 'object',
      additionalProperties: { type: 'string' },
    },
    start: { description: 'The command that runs it, in the foreground.', type: 'string', minLength: 1 },
    start_timeout: { description: 'For getting ready, and for each other command.', $ref: '#/$defs/seconds' },
    ready: {
      description:
        'A path that answers 200 once the target is ready. Without it, any answer from /models but 502 or 503 will do.',
      type: 'string',
      pattern: '^/',
    },
    ready_line: {
      description:
        'Text that `start` prints once it is ready, for a server that answers before its model is loaded.',
      type: 'string',
      minLength: 1,
    },
    env: {
      description: 'Added to the environment of every command.',
      type: 'object',
      additionalProperties: { type: 'string' },
    },
    files: {
      description: 'Written into the scratch folder before the start.',
      type: 'object',
      propertyNames: { pattern: '^[\\w-][\\w.-]*(/[\\w-][\\w.-]*)*$' },
      additionalProperties: { type: 'string' },
    },
    before_start: { description: 'Commands to run first.', $ref: '#/$defs/strings' },
    after_start: { description: 'Commands to run after each start.', $ref: '#/$defs/strings' },
    version: { description: "A command that prints the target's version.", type: 'string' },
    gguf: { description: 'A model for the reference server to load.', type: 'string', minLength: 1 },
    repeat: {
      description: 'Live trials of each scenario in each mode.',
      type: 'integer',
      minimum: 1,
      maximum: 1000,
    },
    concurrency: { description: 'Cases or trials at a time.', type: 'integer', minimum: 1, maximum: 256 },
    max_tokens: {
      description:
        'The token limit of each live request, unless its scenario sets one. It is sent as max_completion_tokens if max_tokens is refused.',
      type: 'integer',
      minimum: 1,
    },
    request_budget: {
      description: 'The most requests of a live run, retries included.',
      type: 'integer',
      minimum: 1,
    },
    token_budget: {
      description: 'The most tokens of a live run, prompts included.',
      type: 'integer',
      minimum: 1,
    },
    headers: {
      description:
        'Sent with each request. A value may have placeholders. It is a secret, unless it is just {upstream} or {port}, or that of Accept, Content-Type, User-Agent, *-Provider, *-Version or *-Beta.',
      type: 'object',
      additionalProperties: { type: 'string' },
    },
    extra_body: { description: "Fields to add to each request. A case's own fields win.", type: 'object' },
    model_format: {
      description: 'What {model_path} is. The default is gguf.',
      enum: ['gguf', 'safetensors'],
    },
    gpu: {
      description: "The engine runs the model's weights, and puppet.plugin is left out.",
      type: 'boolean',
    },
    like: {
      description: 'A real model whose template and token flags a puppet borrows.',
      type: 'string',
      minLength: 1,
    },
    chat_template: {
      description: "A Jinja file to use instead of the puppet's own template.",
      type: 'string',
      minLength: 1,
    },
    puppet: {
      type: 'object',
      additionalProperties: false,
      properties: {
        tokens_per_model: {
          description: 'Fewer make each request quicker, and more make fewer starts. The default is 800.',
          type: 'integer',
          minimum: 1,
        },
        server_memory_mb: {
          description:
            'What one started server takes. If twice that is free, the next model is started meanwhile, unless gpu is on or the port is fixed.',
          type: 'integer',
          minimum: 1,
        },
        thinking_on: {
          description: 'Request fields that switch thinking on. By default, chat_template_kwargs.',
          type: 'object',
        },
        thinking_off: { description: 'Request fields that switch thinking off.', type: 'object' },
        grammar_for: {
          description:
            'The request fields under which the server steers the model with a grammar. The default is both.',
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
        thinking_on: { description: "Replaces the target's.", type: 'object' },
        thinking_off: { description: "Replaces the target's.", type: 'object' },
        mirrors_template: {
          description:
            "With ignores_chat_template: the values hold a template that shows all that the profile's own shows, so a loss is the server's.",
          type: 'boolean',
        },
        stand_in_for: {
          description:
            "Markers, or * for any text, on which a real model's set-up may act differently. They never fail a case, except under the model's own template.",
          $ref: '#/$defs/strings',
        },
      },
    },
    strings: { type: 'array', items: { type: 'string' } },
    seconds: { description: 'Seconds.', type: 'number', exclusiveMinimum: 0, maximum: 86400 },
  },
} as const;
