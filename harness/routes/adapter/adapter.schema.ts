export const ADAPTER_SCHEMA = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  title: 'One line of the callproof adapter protocol',
  anyOf: [
    { $ref: '#/$defs/describe' },
    { $ref: '#/$defs/description' },
    { $ref: '#/$defs/parse' },
    { $ref: '#/$defs/parsed' },
    { $ref: '#/$defs/loop' },
    { $ref: '#/$defs/looped' },
  ],
  $defs: {
    describe: {
      description: 'The first request to every process.',
      type: 'object',
      required: ['id', 'op', 'protocol'],
      properties: { id: { $ref: '#/$defs/id' }, op: { const: 'describe' }, protocol: { const: 1 } },
    },
    description: {
      description: 'The reply to describe.',
      type: 'object',
      required: ['id', 'name'],
      additionalProperties: false,
      properties: {
        id: { $ref: '#/$defs/id' },
        name: { description: "The library's name, not the adapter's.", type: 'string', minLength: 1 },
        version: { type: 'string' },
        dialects: {
          description:
            'Each dialect that it parses, with what it takes and does there. These are its claims, so each control case must work.',
          type: 'object',
          additionalProperties: { type: 'array', items: { $ref: '#/$defs/feature' } },
        },
        healing: { description: 'It mends off-grammar calls.', type: 'boolean' },
        loop: { description: "It runs a client's tool loop.", type: 'boolean' },
      },
    },
    parse: {
      description: 'Asks for one emission to be parsed, by a parser with no memory of earlier requests.',
      type: 'object',
      required: ['id', 'op', 'dialect', 'tools', 'reasoning_open', 'end'],
      oneOf: [{ required: ['text'] }, { required: ['deltas'] }, { required: ['snapshots'] }],
      properties: {
        id: { $ref: '#/$defs/id' },
        op: { const: 'parse' },
        dialect: { type: 'string' },
        tools: {
          description: 'As in Chat Completions, like tool_choice and parallel_tool_calls.',
          $ref: '#/$defs/objects',
        },
        text: { type: 'string' },
        deltas: { $ref: '#/$defs/strings' },
        snapshots: { $ref: '#/$defs/strings' },
        reasoning_open: { type: 'boolean' },
        end: { description: 'length follows a token limit.', enum: ['stop', 'length'] },
        tool_choice: { type: ['string', 'object'] },
        parallel_tool_calls: { type: 'boolean' },
      },
    },
    parsed: {
      description: 'The reply to parse. An absent, null or empty text means none.',
      type: 'object',
      required: ['id'],
      additionalProperties: false,
      properties: {
        id: { $ref: '#/$defs/id' },
        content: { $ref: '#/$defs/text' },
        reasoning: { $ref: '#/$defs/text' },
        tool_calls: { $ref: '#/$defs/calls' },
        finish_reason: { description: 'Read only with that feature.', $ref: '#/$defs/text' },
        error: { description: 'What the library threw or reported.', $ref: '#/$defs/text' },
      },
    },
    loop: {
      description: "Asks for the client's tool loop to be run against the scripted model at url.",
      type: 'object',
      required: ['id', 'op', 'url', 'model', 'messages', 'tools', 'stream', 'results'],
      properties: {
        id: { $ref: '#/$defs/id' },
        op: { const: 'loop' },
        url: { description: 'The API base of the scripted model.', type: 'string' },
        model: { type: 'string' },
        messages: { $ref: '#/$defs/objects' },
        tools: { $ref: '#/$defs/objects' },
        stream: { type: 'boolean' },
        results: {
          description: 'What the first run of any tool returns, what the second does, and so on.',
          $ref: '#/$defs/strings',
        },
      },
    },
    looped: {
      description:
        "The reply to loop: the last turn's text or that of all turns joined, and every run of a tool.",
      type: 'object',
      required: ['id'],
      additionalProperties: false,
      properties: {
        id: { $ref: '#/$defs/id' },
        content: { $ref: '#/$defs/text' },
        tool_calls: { description: 'In the order in which they took their results.', $ref: '#/$defs/calls' },
        error: { $ref: '#/$defs/text' },
      },
    },
    feature: {
      description:
        'It takes a whole emission (text), its pieces (deltas), or the whole text so far at each step (snapshots). ' +
        'It separates reasoning, and can be told that the prompt opened it (reasoning_open). It knows custom tools (freeform). ' +
        'It leaves a call to an undeclared tool as text (declared_tools); otherwise a case in which it returns one is skipped. ' +
        'It applies tool_choice or parallel_tool_calls. It states a finish_reason.',
      enum: [
        'text',
        'deltas',
        'snapshots',
        'reasoning',
        'reasoning_open',
        'freeform',
        'declared_tools',
        'tool_choice',
        'parallel_tool_calls',
        'finish_reason',
      ],
    },
    calls: {
      type: ['array', 'null'],
      items: {
        type: 'object',
        required: ['name'],
        additionalProperties: false,
        oneOf: [{ required: ['arguments'] }, { required: ['input'] }],
        properties: {
          name: { type: 'string' },
          arguments: { description: 'JSON text, which keeps every digit of a number.', type: 'string' },
          input: { description: 'What a freeform tool is given.', type: 'string' },
        },
      },
    },
    id: { description: 'A reply repeats that of its request.', type: 'integer' },
    text: { type: ['string', 'null'] },
    strings: { type: 'array', items: { type: 'string' } },
    objects: { type: 'array', items: { type: 'object' } },
  },
} as const;
