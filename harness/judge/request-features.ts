import {
  asList,
  asObject,
  asText,
  isAbsent,
  isObject,
  type JsonObject,
  objectsIn,
  parseJson,
  sameJson,
} from '../support/json.ts';
import {
  type ChatMessage,
  type ChatRequest,
  checkChatRequest,
  toolName,
  type WireCall,
} from '../wire/chat-request.ts';
import { ownOptionalFeatures } from '../wire/own-request.ts';
import { offersTools } from './evidence/request.ts';

const CORE_FIELDS = ['messages', 'tools', 'stream'];
const USUAL_ROLES = ['system', 'user', 'assistant', 'tool'];
const MESSAGE_FIELDS = ['role', 'content', 'tool_calls', 'tool_call_id'];
// Nearly every schema has these, so they tell nothing about a refusal.
const PLAIN_KEYWORDS = ['type', 'properties', 'required'];
const SCHEMA_MAPS = ['properties', 'patternProperties', '$defs', 'definitions', 'dependentSchemas'];
const SCHEMA_HOLDERS =
  /^(items|prefixItems|contains|additionalProperties|propertyNames|(any|all|one)Of|not|if|then|else)$/;
// OpenAI's own limits.
const TOOL_NAME = /^[\w-]{1,64}$/;
const MOST_TOOLS = 128;
const LONGEST_ID = 40;
const NOT_AT_THE_TOP = ['anyOf', 'allOf', 'oneOf', 'enum', 'not'];

/** What a request uses, by the names that a target file's `unsupported` takes. */
export interface Features {
  /** Every server owes these. */
  core: Set<string>;
  /** A server may refuse these: OpenAI does too for some models, or many servers lack them by design. */
  optional: Set<string>;
}

export function featuresOf(request: ChatRequest): Features {
  const features: Features = { core: new Set(), optional: new Set() };
  for (const [field, value] of Object.entries(request)) {
    if (isAbsent(value)) continue;
    const isCore =
      CORE_FIELDS.includes(field) ||
      (field === 'tool_choice' && value === 'auto' && offersTools(request.tools));
    features[isCore ? 'core' : 'optional'].add(field);
  }
  if (checkChatRequest(request) || request.messages?.length === 0) features.optional.add('malformed');
  else {
    addTools(request.tools, features);
    addMessages(request.messages ?? [], features);
  }
  const own = ownOptionalFeatures(request);
  for (const name of own ?? []) features.optional.add(name);
  // A list of text parts is the usual form of content in the other APIs.
  if (own && features.optional.delete('text_parts')) features.core.add('text_parts');
  // Only those APIs take an empty list.
  if (!own && objectsIn(request.messages).some(({ content }) => sameJson(content, [])))
    features.optional.add('malformed');
  return features;
}

/** The first of the request's features that the target is known not to support. */
export function unsupportedFeature(request: ChatRequest, unsupported: readonly string[]): string | undefined {
  if (unsupported.length === 0) return undefined;
  const { core, optional } = featuresOf(request);
  return unsupported.find((name) => core.has(name) || optional.has(name));
}

/** The core features that set this request apart from a plain one. */
export function tellingFeatures({ core }: Features): string[] {
  return [...core].filter((name) => !['messages', 'user_role', ...PLAIN_KEYWORDS].includes(name));
}

function addTools(tools: ChatRequest['tools'], { core, optional }: Features): void {
  if (!tools) return;
  const names = tools.map(toolName);
  const areNamesSound = new Set(names).size === names.length && names.every((name) => TOOL_NAME.test(name));
  if (!areNamesSound || tools.length === 0 || tools.length > MOST_TOOLS) optional.add('malformed');
  for (const tool of tools) {
    if (tool.type === 'custom') {
      optional.add('freeform_tools');
      continue;
    }
    const { parameters, strict } = tool.function;
    if (strict) optional.add('strict');
    if (!parameters || Object.keys(parameters).length === 0) continue;
    if (parameters.type !== 'object' || NOT_AT_THE_TOP.some((keyword) => keyword in parameters))
      optional.add('malformed');
    for (const schema of schemasIn(parameters)) {
      for (const keyword of Object.keys(schema)) core.add(keyword);
      if (Array.isArray(schema.type)) core.add('type_lists');
      if (!isAcceptedByOpenAi(schema)) optional.add('malformed');
    }
  }
}

function schemasIn(root: JsonObject): JsonObject[] {
  const schemas = [root];
  for (const schema of schemas) {
    for (const [keyword, value] of Object.entries(schema)) {
      if (SCHEMA_MAPS.includes(keyword)) schemas.push(...objectsIn(Object.values(asObject(value))));
      else if (SCHEMA_HOLDERS.test(keyword)) schemas.push(...objectsIn(asList(value)));
    }
  }
  return schemas;
}

function isAcceptedByOpenAi(schema: JsonObject): boolean {
  const { type, items, properties = {}, required = [], pattern, exclusiveMinimum } = schema;
  if (!isObject(properties) || !Array.isArray(required) || typeof exclusiveMinimum === 'boolean')
    return false;
  if (/\\p\{/i.test(asText(pattern))) return false;
  const types = type === undefined ? [] : asList(type);
  const areKnown = types.every((name) =>
    /^(string|number|integer|boolean|object|array|null)$/.test(asText(name)),
  );
  return areKnown && (!types.includes('array') || isObject(items));
}

function addMessages(messages: readonly ChatMessage[], { core, optional }: Features): void {
  let unanswered = new Set<string | undefined>();
  for (const [position, message] of messages.entries()) {
    const { role, content, tool_calls: calls, tool_call_id } = message;
    (USUAL_ROLES.includes(role) ? core : optional).add(`${role}_role`);
    // Many models' own templates refuse it.
    if (role === 'system' && position > 0) optional.add('late_system');
    for (const field of Object.keys(message))
      if (!MESSAGE_FIELDS.includes(field)) optional.add(`message_${field}`);
    for (const { type } of Array.isArray(content) ? content : [])
      optional.add(type === 'image_url' ? 'images' : `${type}_parts`);

    const isInPlace = role === 'tool' ? unanswered.delete(tool_call_id) : unanswered.size === 0;
    if (!isInPlace || (isAbsent(content) && !calls) || calls?.length === 0) optional.add('malformed');
    if (!calls) continue;
    core.add('tool_history');
    unanswered = new Set(calls.map(({ id }) => id));
    if (calls.some(({ type }) => type === 'custom')) optional.add('freeform_tools');
    if (unanswered.size < calls.length || !calls.every(isSound)) optional.add('malformed');
  }
  if (unanswered.size > 0) optional.add('malformed');
  if (messages.at(-1)?.role === 'assistant') optional.add('prefill');
}

function isSound(call: WireCall): boolean {
  if (!asText(call.id) || call.id.length > LONGEST_ID) return false;
  if (call.type === 'custom') return true;
  const { name, arguments: text } = asObject(call.function);
  return TOOL_NAME.test(asText(name)) && isObject(parseJson(asText(text)));
}
