import { JSON_SYNTAX } from './json-syntax.ts';
import { PYTHON_SYNTAX } from './python-syntax.ts';
import { parseLiteral } from './read-literal.ts';
import type { SchemaView } from './schema-view.ts';
import type { Value } from './value.ts';

/** Gives a tag's raw text its type. Text that fits no declared type stays text, for the client to refuse. */
export function typedBySchema(text: string, schema: SchemaView): Value {
  const { types } = schema;
  if (schema.isUndeclared) return text;
  if (types?.every((type) => type === 'string') || schema.constants.includes(text)) return text;
  const json = parseLiteral(text, JSON_SYNTAX);
  if (!types) return json === undefined || typeof json === 'string' ? text : json;

  const mayBeString = types.includes('string');
  // Where a string would do, "1_000" or "+47" is more likely meant as one.
  if (mayBeString && json === undefined && !/^\s*([[{]|True|False|None)/.test(text)) return text;
  const spelt = /^\s*(true|false|null)\s*$/i.test(text) ? text.toLowerCase() : text;
  const value = json === undefined ? parseLiteral(spelt, PYTHON_SYNTAX) : json;
  if (value === undefined || typeof value === 'string') return text;
  return types.includes(typeOf(value)) || (value === null && !mayBeString) ? value : text;
}

function typeOf(value: Exclude<Value, string>): string {
  if (value === null) return 'null';
  if (typeof value === 'boolean') return 'boolean';
  if (Array.isArray(value)) return 'array';
  if (value instanceof Map) return 'object';
  return /^-?\d+$/.test(value.digits) || Number.isInteger(Number(value.digits)) ? 'integer' : 'number';
}
