import type { Emission } from '../../corpus/case.ts';
import { asObject, type JsonObject, parseJson } from '../../support/json.ts';
import type { Tool } from '../../wire/chat-request.ts';
import { readWithReference } from './read-with-reference.ts';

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
