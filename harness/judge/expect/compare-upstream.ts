import type { UpstreamExpectation } from '../../corpus/case.ts';
import { isObject, type JsonObject, parseJson, stringsIn } from '../../support/json.ts';
import { jsonDifference } from '../../support/json-difference.ts';
import { excerpt } from '../../support/text.ts';
import {
  type ChatMessage,
  type ChatRequest,
  callableTools,
  forcesCall,
  messageText,
  type Tool,
  toolName,
  type WireCall,
} from '../../wire/chat-request.ts';
import type { Finding } from '../finding.ts';
import { missed } from './expectations.ts';

/** Compares the requests that the model `received` with the one that the client `sent`. */
export function compareUpstream(
  expected: UpstreamExpectation,
  sent: ChatRequest,
  received: readonly ChatRequest[],
): Finding[] {
  const [first = {}] = received;
  const allowed = (expected.max_generations ?? Number.POSITIVE_INFINITY) * (sent.n ?? 1);
  const texts = expected.texts ?? [];
  const thoughts = texts.filter((text) => isOnlyInReasoning(text, sent));
  const problems = [
    expected.tools && toolsProblem(sent, first),
    expected.tool_choice && toolChoiceProblem(sent, first),
    expected.tool_history && historyProblem(sent, first),
    textsProblem(
      texts.filter((text) => !thoughts.includes(text)),
      first,
    ),
    expected.images && imagesProblem(expected.images, first),
    received.length > allowed &&
      `Expected at most ${allowed} of the model's generations, got ${received.length}.`,
  ];
  const unconstrained = expected.constraints && constraintProblem(sent, first);
  const warnings = [
    unconstrained && `${unconstrained}. Unless the target enforces it itself, it is silently ignored.`,
    thoughtsProblem(thoughts, first),
  ];
  const findings = (messages: typeof problems, severity: Finding['severity']): Finding[] =>
    messages.flatMap((message) => (message ? [{ ...missed('expect/upstream', message), severity }] : []));
  return [...findings(problems, 'error'), ...findings(warnings, 'warning')];
}

function isOnlyInReasoning(text: string, { messages = [] }: ChatRequest): boolean {
  const holdsIt = (one: string): boolean => one.includes(text);
  const thoughts = stringsIn(
    messages.map(({ reasoning_content, reasoning }) => [reasoning_content, reasoning]),
  );
  return [...thoughts].some(holdsIt) && !messages.map(messageText).some(holdsIt);
}

/** No field for earlier reasoning is official, so it may arrive in any part of a message. */
function thoughtsProblem(thoughts: readonly string[], { messages }: ChatRequest): string | undefined {
  const lost = thoughts.find((text) => ![...stringsIn(messages)].some((one) => one.includes(text)));
  return lost && `Expected the earlier reasoning ${excerpt(lost)} to reach the model, but it was dropped.`;
}

function textsProblem(texts: readonly string[], received: ChatRequest): string | undefined {
  const prompt = (received.messages ?? []).map(messageText).join('\n');
  let from = 0;
  for (const text of texts) {
    const times = prompt.split(text).length - 1;
    if (times !== 1) return `Expected ${excerpt(text)} to reach the model once, but it did ${times} times.`;
    if (prompt.indexOf(text) < from)
      return `Expected ${excerpt(text)} to reach the model in its place, but it came early.`;
    from = prompt.indexOf(text);
  }
  return undefined;
}

function imagesProblem(images: readonly string[], received: ChatRequest): string | undefined {
  const urls = (received.messages ?? [])
    .flatMap(({ content }) => (Array.isArray(content) ? content : []))
    .flatMap(({ image_url }) => (typeof image_url === 'string' ? image_url : (image_url?.url ?? [])));
  if (urls.length !== images.length)
    return `Expected ${images.length} images to reach the model, got ${urls.length}.`;
  // A target may fetch or re-encode an image, so only one that is recognisably out of place counts.
  const misplaced = urls.findIndex((url, index) => url !== images[index] && images.includes(url));
  return misplaced < 0
    ? undefined
    : `Expected the images in their order, but number ${misplaced + 1} is out of place.`;
}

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

function toolChoiceProblem(sent: ChatRequest, received: ChatRequest): string | undefined {
  const allowed = callableTools(sent).map(toolName);
  const stray = callableTools(received).find((tool) => !allowed.some((name) => isSameTool(tool, name)));
  if (stray)
    return `Expected tool_choice to keep the model from calling "${toolName(stray)}", but it was free to.`;
  const dropped =
    sent.tool_choice === 'required' && callableTools(received).length > 0 && !forcesCall(received);
  return dropped ? 'Expected tool_choice "required" to reach the model, but it did not.' : undefined;
}

function constraintProblem(sent: ChatRequest, received: ChatRequest): string | undefined {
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

interface PastCall {
  call: WireCall;
  /** The text of the first later message that answers its id. */
  result?: string;
}

function historyProblem(sent: ChatRequest, received: ChatRequest): string | undefined {
  const expected = pastCalls(sent.messages ?? []);
  const actual = pastCalls(received.messages ?? []);
  if (actual.length === 0) return spelledOutProblem(expected, received.messages ?? []);
  if (actual.length !== expected.length) {
    return `Expected ${expected.length} earlier calls to reach the model, got ${actual.length}.`;
  }
  for (const [index, { call, result }] of expected.entries()) {
    const kept = actual[index] as PastCall;
    const name = toolName(call);
    if (!toolName(kept.call).endsWith(name) || jsonDifference(argumentsOf(call), argumentsOf(kept.call))) {
      const got = `${toolName(kept.call)} ${excerpt(argumentsOf(kept.call))}`;
      return `Expected the earlier call ${name} ${excerpt(argumentsOf(call))} to reach the model, got ${got}.`;
    }
    if (result !== undefined && !kept.result?.includes(result)) {
      const got = kept.result === undefined ? 'none' : excerpt(kept.result);
      return `Expected the result ${excerpt(result)} to reach the model under its call's id, got ${got}.`;
    }
  }
  return undefined;
}

function pastCalls(messages: readonly ChatMessage[]): PastCall[] {
  return messages.flatMap((message, position) =>
    (message.tool_calls ?? []).map((call) => {
      const answer = messages
        .slice(position)
        .find((later) => later.role === 'tool' && later.tool_call_id === call.id);
      return { call, result: answer && messageText(answer) };
    }),
  );
}

/** JSON text, in which a freeform call and the function call that it is lowered to read the same. */
function argumentsOf(call: WireCall): string {
  if (call.type === 'custom') return JSON.stringify({ input: call.custom.input });
  const written: unknown = call.function.arguments;
  return typeof written === 'string' ? written : JSON.stringify(written ?? {});
}

// For a model with no tool syntax, a target rewrites the history as text.
function spelledOutProblem(
  expected: readonly PastCall[],
  messages: readonly ChatMessage[],
): string | undefined {
  const prompt = messages
    .filter(({ role }) => role !== 'system' && role !== 'developer')
    .map(messageText)
    .join('\n');
  for (const { call, result = '' } of expected) {
    const name = toolName(call);
    const at = prompt.indexOf(name);
    const values = parseJson(argumentsOf(call));
    const words = Object.values(isObject(values) ? values : {}).filter((value) =>
      /^\w+$/.test(String(value)),
    );
    if (at < 0 || !words.every((word) => prompt.includes(String(word)))) {
      return `Expected the earlier call to ${name} to reach the model, but it did not.`;
    }
    if (!prompt.includes(result, at) && !prompt.includes(JSON.stringify(result).slice(1, -1), at)) {
      return `Expected the result ${excerpt(result)} to reach the model after its call, but it did not.`;
    }
  }
  return undefined;
}
