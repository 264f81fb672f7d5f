import type { Mode } from '../../corpus/case.ts';
import type { ApiName } from '../../wire/apis.ts';
import type { ClientName } from './harm.ts';

/** What one client sends. Features have the names of `judge/request-features.ts`. docs/agents.md has the versions. */
export interface ClientProfile {
  /** The one that it speaks unless told otherwise comes first. */
  apis: readonly [ApiName, ...ApiName[]];
  modes: readonly Mode[];
  /** The optional features that it sends unasked, so that a refusal of them breaks it. */
  sends: readonly string[];
  /** Those that it sends unasked, but leaves out of a second request if the first is refused. */
  retracts?: readonly string[];
  /** The `prompt/` rules whose breach is only a warning to it. */
  tolerates?: readonly string[];
  /** Of a client that writes its own requests. The others send whatever their caller gives them. */
  writes?: {
    /** The further optional features that its user can ask for. */
    features: readonly string[];
    /** Globs for the cases of `corpus/requests/` whose shapes it can write. */
    requests: readonly string[];
  };
  /** The case with the whole shape of its usual request. Without it we cannot say that the client works. */
  session?: string;
}

const BOTH_MODES = ['buffered', 'streamed'] as const;

/** What any tool loop comes to send, because its user, its tools or the model decide it. */
const OF_ANY_LOOP = [
  '{loop,call}-*',
  'results-{of-two-tools,twelve}',
  'result-{error-text,html,json-*,line-separators,media-marker,non-ascii,null-word,reasoning-tags}',
  'result-{template-syntax,terminal-output,very-long}',
  'history-{argument-named-*,backslashes,eight-digit-integer,escapes,falsy-arguments,html-characters}',
  'history-{json-in-string,long-decimal,nested-arguments,no-arguments,non-ascii,source-code,timestamp}',
  'history-{strings-like-values,value-types,same-call-twice,*parallel-calls,text-beside-call}',
  'history-{answer-after-result,thirty-rounds}',
  'schema-{descriptions,enum,list-of-objects,nested-objects}',
  '{system-50-kb,tools-with-system,turns-twenty,user-call-markup}',
];

/** Zod writes these into a schema. */
const OF_ZOD = 'schema-{defaults,dialect-and-annotations,numeric-bounds,safe-integer-bounds}';

const OF_A_FRAMEWORK = {
  features: [
    ...['tool_choice', 'parallel_tool_calls', 'strict', 'response_format', 'stop', 'reasoning_effort'],
    ...['max_tokens', 'max_completion_tokens', 'text_parts', 'images', 'developer_role', 'late_system'],
  ],
  requests: [
    ...OF_ANY_LOOP,
    '{schema,choice,format,switch,system,tools-with}-*',
    'tool-{no-description,empty-properties,long-description,description-with-code,strict}',
    '{result-empty*,result-then-user-text,tools-128,user-twice}',
  ],
};

const OPENAI_SDK: ClientProfile = { apis: ['chat', 'responses'], modes: BOTH_MODES, sends: [] };

const CLIENT_PROFILES = {
  'openai-node': OPENAI_SDK,
  'openai-python': OPENAI_SDK,
  'ai-sdk': {
    apis: ['chat', 'responses', 'messages'],
    modes: BOTH_MODES,
    sends: ['message_reasoning_content'],
    writes: {
      ...OF_A_FRAMEWORK,
      requests: [...OF_A_FRAMEWORK.requests, 'reasoning-back-{as-reasoning-content,each-round,with-text}'],
    },
  },
  langchain: {
    apis: ['chat', 'responses'],
    modes: BOTH_MODES,
    sends: ['stream_options'],
    writes: OF_A_FRAMEWORK,
  },
  codex: {
    apis: ['responses'],
    modes: ['streamed'],
    sends: [
      ...[
        'developer_role',
        'parallel_tool_calls',
        'reasoning',
        'include',
        'prompt_cache_key',
        'client_metadata',
      ],
      ...[
        'namespace_tools',
        'web_search_tools',
        'reasoning_items',
        'text_parts',
        'message_reasoning_content',
      ],
    ],
    writes: {
      features: ['images'],
      requests: [
        ...OF_ANY_LOOP,
        'responses-{namespace-*,hosted-tool,call-as-returned,parallel-calls,reasoning-text-and-call}',
      ],
    },
    session: 'requests/codex-session',
  },
  'claude-code': {
    apis: ['messages'],
    modes: ['streamed'],
    sends: [
      ...['max_tokens', 'metadata', 'thinking', 'output_config', 'reasoning_effort'],
      ...['text_parts', 'message_is_error', 'message_cache_control', 'message_thinking_blocks'],
    ],
    // It asks every model for a high effort, whether or not the model has such a setting.
    tolerates: ['prompt/switches'],
    retracts: ['late_system', 'context_management'],
    writes: {
      features: ['images'],
      requests: [
        ...OF_ANY_LOOP,
        OF_ZOD,
        'messages-{claude-code-fields,billing-header,cache-marks,system-blocks,system-role,results-then-reminders}',
      ],
    },
    session: 'requests/claude-code-session',
  },
  opencode: {
    apis: ['chat'],
    modes: ['streamed'],
    sends: ['max_tokens', 'stream_options', 'message_reasoning_content'],
    writes: {
      features: ['images', 'text_parts'],
      requests: [
        ...OF_ANY_LOOP,
        OF_ZOD,
        'history-empty-content',
        'reasoning-back-{as-reasoning-content,each-round,with-text}',
      ],
    },
    session: 'requests/opencode-session',
  },
} satisfies Partial<Record<ClientName, ClientProfile>>;

/** A client that a run can be for. */
export type ProfiledClient = keyof typeof CLIENT_PROFILES;

export const PROFILED_CLIENTS = Object.keys(CLIENT_PROFILES) as ProfiledClient[];

export function profileOf(client: ProfiledClient): ClientProfile {
  return CLIENT_PROFILES[client];
}
