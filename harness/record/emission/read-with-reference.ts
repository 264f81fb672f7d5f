import type { Emission, Outcome } from '../../corpus/case.ts';
import { createTurnParser } from '../../reference/parse/create-turn-parser.ts';
import { asObject, type JsonObject, parseJson } from '../../support/json.ts';
import { type ChatRequest, callableTools, type Tool } from '../../wire/chat-request.ts';

/** How our own parser reads an emission. That is a guess, which only a person can make an expectation. */
export function readWithReference(emission: Emission, dialect: string, request: ChatRequest): Outcome {
  const parser = createTurnParser({
    dialect,
    tools: callableTools(request),
    parallel: request.parallel_tool_calls !== false,
    healing: true,
    reasoningOpen: emission.reasoning_open,
    jsonAnswer: request.response_format?.type.startsWith('json'),
  });
  const events = [...parser.feed(emission.text), ...parser.end(emission.end)];
  const textOf = (type: 'content' | 'reasoning'): string =>
    events
      .flatMap((event) => (event.type === type ? event.text : []))
      .join('')
      .trim();
  const calls = events.flatMap((event) =>
    event.type === 'call' ? { kind: event.call.kind, name: event.call.name, text: event.call.text } : [],
  );
  const usualFinish = calls.length > 0 ? 'tool_calls' : 'stop';
  return {
    content: textOf('content'),
    reasoning: textOf('reasoning'),
    calls,
    finishReason: emission.end === 'length' ? 'length' : usualFinish,
    error: false,
  };
}

const MOST_NAMES = 2000;

/** Tools that fit the calls in a text whose request is unknown. Any word of the text may be a tool's name. */
export function guessTools(emission: Emission, dialect: string): Tool[] {
  const words = [...new Set(emission.text.match(/[A-Za-z_][\w-]*/g))].slice(0, MOST_NAMES);
  const { calls } = readWithReference(emission, dialect, { tools: words.map((word) => tool(word, {})) });
  const properties = new Map<string, JsonObject>();
  for (const { name, text } of calls) {
    const typed = Object.entries(asObject(parseJson(text))).map(([key, value]) => [key, schemaOf(value)]);
    properties.set(name, { ...properties.get(name), ...Object.fromEntries(typed) });
  }
  return [...properties].map(([name, schemas]) => tool(name, schemas));
}

function tool(name: string, properties: JsonObject): Tool {
  return { type: 'function', function: { name, parameters: { type: 'object', properties } } };
}

function schemaOf(value: unknown): JsonObject {
  if (value === null) return {};
  return { type: Array.isArray(value) ? 'array' : typeof value };
}
