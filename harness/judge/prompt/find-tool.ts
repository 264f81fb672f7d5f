import { asObject, asText, type JsonObject } from '../../support/json.ts';
import type { Tool } from '../../wire/chat-request.ts';
import type { PromptFacts } from './prompt-rule.ts';
import { objectsUnder } from './prompt-text.ts';

const SCHEMA_FIELDS = ['parameters', 'input_schema', 'inputSchema'];
const LONGEST_NAME_KEPT = 48;

export function declarationOf(tool: Tool): JsonObject & { name: string } {
  return tool.type === 'custom' ? tool.custom : tool.function;
}

export function schemaOf(declaration: JsonObject): unknown {
  return SCHEMA_FIELDS.map((field) => declaration[field]).find(Boolean);
}

/** A target may put a namespace in front, replace what its upstream forbids, and shorten a long name. */
export function isNamed(seen: string, sent: string): boolean {
  const [plainSeen = '', plainSent = ''] = [seen, sent].map((name) => name.replace(/[^a-z0-9]+/gi, '_'));
  const isShortened = sent.length > 64 && plainSeen.startsWith(plainSent.slice(0, LONGEST_NAME_KEPT));
  return plainSeen === plainSent || isShortened || ['__', '.'].some((joint) => seen.endsWith(joint + sent));
}

/** The tool as it arrived, where that is JSON: in an upstream request, or written into the prompt. */
export function findTool({ received, seen }: PromptFacts, name: string): JsonObject | undefined {
  // An earlier call has a name too, and in some formats `parameters`.
  const isDeclaration = (value: JsonObject): boolean =>
    'description' in value || 'properties' in asObject(schemaOf(value));
  const declared: JsonObject[] = received?.tools?.length
    ? received.tools.map(declarationOf)
    : seen.objects.flatMap(({ text, value }) =>
        text.includes(name) ? objectsUnder(value).filter(isDeclaration) : [],
      );
  return declared.find((one) => one.name === name) ?? declared.find((one) => isNamed(asText(one.name), name));
}
