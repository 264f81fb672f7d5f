import { asIndex, asObject, asText, isObject, type JsonObject, objectsIn } from '../support/json.ts';

export interface DeclaredTool {
  kind: 'function' | 'custom';
  strict: boolean;
  parameters: unknown;
}

export interface AskedChoice {
  form: 'none' | 'auto' | 'required' | 'named' | 'allowed' | 'unknown';
  forcesCall: boolean;
  /** The tools that a named or allowed choice is limited to. */
  names: ReadonlySet<string>;
}

/** What a request asks for. A field that makes no sense reads as if it were absent. */
export interface Asked {
  /** In the terms of Chat Completions. */
  body: JsonObject;
  tools: ReadonlyMap<string, DeclaredTool>;
  /** The model may have tools besides these: a stored prompt's, a namespace's or the server's own. */
  hasOtherTools: boolean;
  choice: AskedChoice;
  choiceCount: number;
  stops: string[];
  tokenLimit?: number;
  wantsUsage: boolean;
}

export function readRequest(body: JsonObject): Asked {
  const tools = new Map<string, DeclaredTool>();
  for (const tool of objectsIn(body.tools)) {
    const { name, strict, parameters } = detailOf(tool);
    const kind = tool.type === 'custom' ? 'custom' : 'function';
    if (asText(name)) tools.set(asText(name), { kind, strict: strict === true, parameters });
  }
  const limit = asIndex(body.max_completion_tokens ?? body.max_tokens) ?? 0;
  return {
    body,
    tools,
    hasOtherTools: 'prompt' in body || objectsIn(body.tools).some(isForeign),
    choice: readChoice(body.tool_choice ?? 'auto'),
    choiceCount: Math.max(asIndex(body.n) ?? 1, 1),
    stops: [body.stop].flat().map(asText).filter(Boolean),
    // Some servers read 0 or -1 as no limit.
    tokenLimit: limit > 0 ? limit : undefined,
    wantsUsage: asObject(body.stream_options).include_usage === true,
  };
}

function isForeign(tool: JsonObject): boolean {
  return (
    typeof tool.type === 'string' && tool.type !== 'function' && tool.type !== 'custom' && !tool.function
  );
}

/** Some servers take the details flat, beside the type. */
function detailOf(tool: JsonObject): JsonObject {
  const nested = tool.function ?? tool.custom ?? tool.allowed_tools;
  return isObject(nested) ? nested : tool;
}

function readChoice(choice: unknown): AskedChoice {
  if (choice === 'none' || choice === 'auto' || choice === 'required') {
    return { form: choice, forcesCall: choice === 'required', names: new Set() };
  }
  const { name, mode, tools } = detailOf(asObject(choice));
  const { type } = asObject(choice);
  if (type === 'allowed_tools' && Array.isArray(tools)) {
    const names = objectsIn(tools).map((tool) => asText(detailOf(tool).name));
    return { form: 'allowed', forcesCall: mode === 'required', names: new Set(names) };
  }
  if ((type === 'function' || type === 'custom') && asText(name)) {
    return { form: 'named', forcesCall: true, names: new Set([asText(name)]) };
  }
  return { form: 'unknown', forcesCall: false, names: new Set() };
}
