import { isObject, type JsonObject, parseJson } from '../../support/json.ts';

export const DROPPED = '(dropped)';

/** Settings that the rules read, or that bear on parsing. A field that we do not know may hold anything. */
const SETTINGS = new Set([
  ...['model', 'stream', 'stream_options', 'n', 'stop', 'logprobs', 'top_logprobs', 'include', 'store'],
  ...['max_tokens', 'max_completion_tokens', 'max_output_tokens', 'temperature', 'top_p', 'seed'],
  ...['tool_choice', 'parallel_tool_calls', 'reasoning', 'reasoning_effort'],
  ...['stop_sequences', 'thinking', 'top_k'],
]);
const SCHEMAS = new Set(['tools', 'functions', 'response_format', 'text', 'output_config']);
const PROMPTS = new Set(['messages', 'input', 'instructions', 'prompt', 'system']);
/** What the rules read of a history. */
const STRUCTURE = new Set(['role', 'type', 'id', 'call_id', 'tool_call_id', 'tool_use_id', 'status']);
const PROSE_IN_A_SCHEMA = new Set(['description', 'title', '$comment', 'server_description', 'server_url']);
const CREDENTIALS = /(^|_)(api_?key|authorization|headers|access_token|secret|password)$/i;

/** The request without its credentials and, unless they are to be kept, without its prompts. */
export function stripRequest(request: JsonObject, keepPrompts: boolean): JsonObject {
  const safe = withoutCredentials(request) as JsonObject;
  if (keepPrompts) return safe;
  return mapMembers(safe, (value, key) => {
    if (SETTINGS.has(key)) return value;
    if (SCHEMAS.has(key)) return withoutProse(value);
    return PROMPTS.has(key) ? skeleton(value, key) : undefined;
  });
}

/** Tools and schemas without their descriptions, which are prompts too. */
export function withoutProse(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutProse);
  if (!isObject(value)) return value;
  return mapMembers(value, (member, key) => {
    // These hold data that a strict call must match, whatever its keys are called.
    if ((key === 'enum' || key === 'const') && !isSchemaMap(value)) return member;
    const isProse = PROSE_IN_A_SCHEMA.has(key)
      ? typeof member === 'string'
      : key === 'examples' && Array.isArray(member);
    return isProse ? undefined : withoutProse(member);
  });
}

function isSchemaMap(value: JsonObject): boolean {
  return Object.values(value).every((member) => isObject(member) && 'type' in member);
}

export function withoutCredentials(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutCredentials);
  if (!isObject(value)) return value;
  return mapMembers(value, (member, key) => {
    // A tool may well have a parameter that is called "password".
    if (key === 'parameters' || key === 'schema' || key === 'input_schema') return member;
    return CREDENTIALS.test(key) ? undefined : withoutCredentials(member);
  });
}

function skeleton(value: unknown, key: string): unknown {
  if (key === 'arguments') {
    if (typeof value !== 'string') return isObject(value) ? {} : null;
    return isObject(parseJson(value)) ? '{}' : DROPPED;
  }
  if (Array.isArray(value)) return value.map((item) => skeleton(item, key));
  if (isObject(value)) {
    // A message's name is a person's, and any other is a tool's.
    return mapMembers(value, (member, name) =>
      name === 'name' && !value.role
        ? member
        : skeleton(member, name === 'input' && isObject(member) ? 'arguments' : name),
    );
  }
  if (typeof value !== 'string' || value === '' || STRUCTURE.has(key)) return value;
  // `json_object` binds a server only when a message asks for JSON.
  return /json/i.test(value) ? '(dropped; it mentions JSON)' : DROPPED;
}

/** A member that maps to undefined is left out. */
export function mapMembers(object: JsonObject, map: (value: unknown, key: string) => unknown): JsonObject {
  const members = Object.entries(object).map(([key, value]) => [key, map(value, key)]);
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}
