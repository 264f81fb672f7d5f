import { isObject, type JsonObject } from '../../support/json.ts';
import {
  type ChatRequest,
  callableTools,
  forcesCall,
  messageText,
  type Tool,
  toolName,
} from '../../wire/chat-request.ts';

// Targets may drop annotations and add constraints, but these decide what the model writes.
const MEANINGFUL_KEYWORDS = ['type', 'enum', 'required'];

export function toolsProblem(sent: ChatRequest, received: ChatRequest): string | undefined {
  const prompt = (received.messages ?? []).map(messageText).join('\n');
  for (const tool of callableTools(sent)) {
    const name = toolName(tool);
    const passedOn = received.tools?.find((candidate) => isSameTool(candidate, name));
    const schema = schemaOf(tool);
    if (!passedOn) {
      // A model with no tool syntax is told of its tools in the prompt.
      if ([name, ...Object.keys(propertiesOf(schema))].every((word) => prompt.includes(word))) continue;
      return `Expected the tool "${name}" to reach the model, but it did not.`;
    }
    const lost = lostPart(schema, schemaOf(passedOn), 'parameters');
    if (lost)
      return `Expected the schema of "${name}" to reach the model whole, but ${lost} was lost or changed.`;
  }
  return undefined;
}

export function toolChoiceProblem(sent: ChatRequest, received: ChatRequest): string | undefined {
  const allowed = callableTools(sent).map(toolName);
  const stray = callableTools(received).find((tool) => !allowed.some((name) => isSameTool(tool, name)));
  if (stray)
    return `Expected tool_choice to keep the model from calling "${toolName(stray)}", but it was free to.`;
  const dropped =
    sent.tool_choice === 'required' && callableTools(received).length > 0 && !forcesCall(received);
  return dropped ? 'Expected tool_choice "required" to reach the model, but it did not.' : undefined;
}

export function constraintProblem(sent: ChatRequest, received: ChatRequest): string | undefined {
  const [asked, format] = [sent.response_format, received.response_format];
  if (asked && asked.type !== 'text') {
    if (!format || format.type === 'text') return 'response_format did not reach the model';
    const lost = lostPart(asked.json_schema?.schema, format.json_schema?.schema, 'schema');
    if (lost) return `In response_format, ${lost} did not reach the model`;
  }
  const loosened = callableTools(sent)
    .filter(isStrict)
    .map(toolName)
    .find((name) => !received.tools?.some((tool) => isSameTool(tool, name) && isStrict(tool)));
  return loosened && `The strict flag of "${loosened}" did not reach the model`;
}

function isStrict(tool: Tool): boolean {
  return tool.type === 'function' && tool.function.strict === true;
}

// Some gateways put a namespace in front of the name.
function isSameTool(tool: Tool, name: string): boolean {
  return toolName(tool) === name || toolName(tool).endsWith(`__${name}`);
}

function schemaOf(tool: Tool): unknown {
  return tool.type === 'function' ? tool.function.parameters : undefined;
}

function propertiesOf(schema: unknown): JsonObject {
  return isObject(schema) && isObject(schema.properties) ? schema.properties : {};
}

function lostPart(sent: unknown, received: unknown, path: string): string | undefined {
  if (!isObject(sent)) return undefined;
  if (!isObject(received)) return path;
  for (const keyword of MEANINGFUL_KEYWORDS) {
    const kept = [received[keyword]].flat().map((value) => JSON.stringify(value));
    const values = keyword in sent ? [sent[keyword]].flat() : [];
    if (!values.every((value) => kept.includes(JSON.stringify(value)))) return `${path}.${keyword}`;
  }
  for (const [key, property] of Object.entries(propertiesOf(sent))) {
    const lost = lostPart(property, propertiesOf(received)[key], `${path}.${key}`);
    if (lost) return lost;
  }
  return lostPart(sent.items, received.items, `${path}.items`);
}
