import { API_NAMES } from '../wire/apis.ts';

export const CASE_SCHEMA = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  title: 'A callproof case',
  type: 'object',
  required: ['title', 'level', 'origin', 'emission', 'expect'],
  additionalProperties: false,
  properties: {
    $schema: { type: 'string' },
    title: { description: 'The behaviour, as a statement.', type: 'string', minLength: 1 },
    note: { description: 'Why the expectation is what it is.', type: 'string' },
    aliases: { description: 'Earlier ids of a renamed case.', $ref: '#/$defs/strings' },
    dialect: {
      description:
        'The name of a folder with a dialect.yaml, such as hermes. A contract case may have none, and then runs in one that the target has.',
      type: 'string',
    },
    level: {
      description:
        'contract: binds every target. parse: the emission is well formed in its dialect. recovery: it is off-grammar.',
      enum: ['contract', 'parse', 'recovery'],
    },
    origin: {
      description:
        "captured: a real model's bytes. reconstructed: written or edited after a real failure. constructed: made up.",
      enum: ['captured', 'reconstructed', 'constructed'],
    },
    provenance: {
      description: 'Where an imported case came from, and its licence. A run does not read it.',
      type: 'object',
    },
    source: { description: 'Where it came from. Required unless the case is constructed.', type: 'string' },
    api: {
      description:
        "The request is in this API's own form, and is sent as it is written. Other APIs skip the case.",
      enum: API_NAMES,
    },
    request: {
      description: 'Any Chat Completions fields, or those of "api". messages and model are optional.',
      type: 'object',
    },
    modes: {
      description: 'The default is both.',
      type: 'array',
      minItems: 1,
      uniqueItems: true,
      items: { enum: ['buffered', 'streamed'] },
    },
    paused: {
      description: 'Also let the model pause before it ends. A stream must pass on its text meanwhile.',
      type: 'boolean',
    },
    after_disconnect: {
      description: 'First send the request from a client that hangs up in the middle of the answer.',
      type: 'boolean',
    },
    emission: {
      description: 'What the model writes, from the end of the prompt and without the end token.',
      $ref: '#/$defs/emission',
    },
    retry: {
      description: 'What the model writes if the target asks it a second time.',
      $ref: '#/$defs/emission',
    },
    draft: {
      description:
        "No person has confirmed the expectation, which came from callproof's reference parser or from the recorded server. Runs skip the case until this line is deleted.",
      enum: ['reference', 'server'],
    },
    expect: {
      description: 'What the client should get: one outcome, or a list with the preferred one first.',
      $ref: '#/$defs/expect',
    },
    upstream: {
      description:
        'What must reach the model, beyond what the prompt rules ask of every case. It is checked where the prompt can be seen.',
      $ref: '#/$defs/upstream',
    },
    next: {
      description:
        'Further turns, each after the results of the calls before it, or after more from the user. Where a relay rightly gave no calls, the case ends without fault.',
      type: 'array',
      items: {
        type: 'object',
        required: ['emission', 'expect'],
        additionalProperties: false,
        properties: {
          results: {
            description: 'What the client returns for each call of the step before.',
            type: 'array',
            minItems: 1,
            items: { type: 'string' },
          },
          user: { description: 'What the user says next, after any results.', type: 'string', minLength: 1 },
          stored: {
            description:
              'The request names the response before it in previous_response_id, and has only what is new.',
            type: 'boolean',
          },
          emission: { $ref: '#/$defs/emission' },
          retry: { $ref: '#/$defs/emission' },
          expect: { $ref: '#/$defs/expect' },
          upstream: { $ref: '#/$defs/upstream' },
        },
      },
    },
  },
  $defs: {
    strings: { type: 'array', items: { type: 'string' } },
    emission: {
      type: 'object',
      additionalProperties: false,
      properties: {
        text: { description: 'The raw text. Give only one of text, chunks and snapshots.', type: 'string' },
        chunks: { description: 'The text as deltas, where a certain cut matters.', $ref: '#/$defs/strings' },
        snapshots: { description: 'The whole text so far at each step.', $ref: '#/$defs/strings' },
        reasoning: {
          description: 'Reasoning that the backend returns in a field of its own.',
          type: 'string',
        },
        calls: {
          description:
            'Calls that the backend itself returns after the text, in wire shape. They may be malformed on purpose.',
          type: 'array',
        },
        reasoning_open: {
          description: 'The prompt has already opened the reasoning block.',
          type: 'boolean',
        },
        end: {
          description:
            'How the generation ends. The default is stop. cancel is a stop request that leaves the socket open.',
          enum: ['stop', 'length', 'error', 'cancel'],
        },
        reasoning_field: {
          description:
            'The name under which the backend returns its reasoning. The default is reasoning_content.',
          enum: ['reasoning_content', 'reasoning'],
        },
        error_message: {
          description: "The backend's own words for end: error.",
          type: 'string',
          minLength: 1,
        },
        drops_connection: {
          description:
            'With end: error, the backend breaks its connection and reports nothing. A target that breaks its own has reported the error.',
          type: 'boolean',
        },
        stream_form: {
          description:
            "How a scripted upstream packs its stream, where that is not OpenAI's way: the finish reason in the last delta, reasoning and text in one, all calls in one, calls interleaved, or `tool_calls: []` beside text.",
          enum: [
            'finish-with-last',
            'reasoning-with-text',
            'calls-together',
            'calls-interleaved',
            'empty-call-lists',
          ],
        },
        completion_tokens: {
          description: 'The count that the backend reports.',
          type: 'integer',
          minimum: 0,
        },
        ignores: {
          description: 'Request fields that the backend disobeys.',
          type: 'array',
          items: { enum: ['tool_choice', 'parallel_tool_calls', 'stop', 'max_tokens'] },
        },
      },
    },
    expect: {
      if: { type: 'array' },
      // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
      then: { minItems: 1, items: { $ref: '#/$defs/outcome' } },
      else: { $ref: '#/$defs/outcome' },
    },
    outcome: {
      type: 'object',
      additionalProperties: false,
      properties: {
        content: { description: 'The prose. Left out, there must be none.', type: ['string', 'null'] },
        reasoning: { description: 'The reasoning. Left out, there must be none.', type: ['string', 'null'] },
        tool_calls: {
          description: 'The calls, in order. Left out, there must be none.',
          type: ['array', 'null'],
          items: { $ref: '#/$defs/call' },
        },
        finish_reason: {
          description: 'The default is length after end: length, else tool_calls with calls, else stop.',
          enum: ['stop', 'length', 'tool_calls', 'content_filter', 'function_call', null],
        },
        error: {
          description:
            'The target reports an error. With content, what arrived first must be a prefix of it.',
          type: 'boolean',
        },
        any_text: { description: 'The content and the reasoning are not compared.', type: 'boolean' },
        without_healing: {
          description: 'Only a target that does not claim healing may give this outcome.',
          type: 'boolean',
        },
        warning: {
          description: 'This outcome passes with a warning, in these words.',
          type: 'string',
          minLength: 1,
        },
        conceals: {
          description: "Text that the error's message must not show.",
          type: 'string',
          minLength: 1,
        },
        completion_tokens: { description: "The count in the reply's usage.", type: 'integer', minimum: 0 },
      },
    },
    call: {
      type: 'object',
      required: ['name'],
      additionalProperties: false,
      properties: {
        name: { description: "The tool's name.", type: 'string' },
        namespace: { description: 'On Responses: the namespace that the call must name.', type: 'string' },
        arguments: {
          description: 'An object, compared as parsed JSON, or a string for raw text. The default is {}.',
          type: ['object', 'string'],
        },
        input: { description: 'In place of arguments, for a freeform tool.', type: 'string' },
        partial: { description: 'The arguments may be unfinished, and are not compared.', type: 'boolean' },
        id: { description: 'The call must have exactly this id.', type: 'string' },
      },
    },
    upstream: {
      type: 'object',
      minProperties: 1,
      additionalProperties: false,
      properties: {
        tools: { description: 'The name and parameters of every tool that may be called.', type: 'boolean' },
        tool_choice: {
          description: 'The choice is passed on, or the tools that it rules out are withheld.',
          type: 'boolean',
        },
        constraints: {
          description:
            'response_format, and strict on a tool. A loss is a warning, since the target may enforce them itself.',
          type: 'boolean',
        },
        tool_history: {
          description: 'Every earlier call, then its result, paired by id or spelt out in the prompt.',
          type: 'boolean',
        },
        texts: {
          description:
            'Each of these once, in this order. One that the request holds only as reasoning may arrive in any field, and its loss is a warning.',
          $ref: '#/$defs/strings',
        },
        images: { description: 'These image URLs, in this order.', $ref: '#/$defs/strings' },
        max_generations: {
          description: 'The most generations that one request may cost.',
          type: 'integer',
          minimum: 1,
        },
      },
    },
  },
} as const;
