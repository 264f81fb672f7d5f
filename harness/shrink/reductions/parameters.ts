import { asObject, type JsonObject } from '../../support/json.ts';
import { type ChatRequest, toolName } from '../../wire/chat-request.ts';

const FLAT_KEYWORDS = [
  'type',
  'properties',
  'required',
  'additionalProperties',
  'description',
  'title',
  '$schema',
];

/** Whether the tool's parameters are independent of each other, so that one can go without touching the rest. */
export function isFlatSchema({ tools }: ChatRequest, name: string): boolean {
  return (tools ?? []).some(
    (tool) =>
      tool.type === 'function' &&
      tool.function.name === name &&
      !tool.function.strict &&
      Object.keys(tool.function.parameters ?? {}).every((keyword) => FLAT_KEYWORDS.includes(keyword)) &&
      !JSON.stringify(tool).includes('"$ref"'),
  );
}

export function editParameters(
  request: ChatRequest,
  name: string,
  edit: (parameters: JsonObject) => JsonObject,
): ChatRequest {
  const tools = request.tools?.map((tool) =>
    tool.type === 'function' && tool.function.name === name && tool.function.parameters
      ? { ...tool, function: { ...tool.function, parameters: edit(tool.function.parameters) } }
      : tool,
  );
  return { ...request, tools };
}

/** Whether any string at all is a valid value of this parameter. */
export function isFreeString(request: ChatRequest, name: string, key: string): boolean {
  const tool = request.tools?.find((declared) => toolName(declared) === name);
  const properties = tool?.type === 'function' ? tool.function.parameters?.properties : undefined;
  const {
    type,
    description: _description,
    title: _title,
    ...constraints
  } = asObject(asObject(properties)[key]);
  return isFlatSchema(request, name) && type === 'string' && Object.keys(constraints).length === 0;
}
