import { type JsonObject, objectsIn } from '../../support/json.ts';
import type { Call } from '../../wire/write-reply.ts';

interface Member {
  group: JsonObject;
  tool: JsonObject;
}

const joined = (namespace: unknown, name: unknown): string => `${namespace}__${name}`;

/** Chat templates know one flat list of tools, so those of namespaces and of input items are put into that. */
export function withPlainTools(body: JsonObject): JsonObject {
  const items = objectsIn(body.input);
  const tools = toolsOf(body);
  if (!tools.some(isNamespace) && !items.some((item) => bringsTools(item) || item.namespace)) return body;
  const plain = ({ group, tool }: Member): JsonObject => ({
    ...tool,
    name: joined(group.name, tool.name),
    description: [group.description, tool.description].filter(Boolean).join('\n'),
  });
  const input = items
    .filter((item) => !bringsTools(item))
    .map((item) => (item.namespace ? { ...item, name: joined(item.namespace, item.name) } : item));
  return {
    ...body,
    input: Array.isArray(body.input) ? input : body.input,
    tools: tools.flatMap((tool) => (isNamespace(tool) ? membersOf(tool).map(plain) : tool)),
  };
}

/** A call under the name and namespace that the client knows. */
export function inNamespace(call: Call, body: JsonObject): Call {
  const member = toolsOf(body)
    .filter(isNamespace)
    .flatMap(membersOf)
    .find(({ group, tool }) => joined(group.name, tool.name) === call.name);
  return member ? { ...call, name: String(member.tool.name), namespace: String(member.group.name) } : call;
}

function toolsOf(body: JsonObject): JsonObject[] {
  return [body, ...objectsIn(body.input).filter(bringsTools)].flatMap(({ tools }) => objectsIn(tools));
}

function bringsTools({ type }: JsonObject): boolean {
  return type === 'additional_tools';
}

function isNamespace({ type }: JsonObject): boolean {
  return type === 'namespace';
}

function membersOf(group: JsonObject): Member[] {
  return objectsIn(group.tools).map((tool) => ({ group, tool }));
}
