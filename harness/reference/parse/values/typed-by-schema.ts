import { JSON_SYNTAX } from './json-syntax.ts';
import { PYTHON_SYNTAX } from './python-syntax.ts';
import { parseLiteral } from './read-literal.ts';
import type { SchemaView } from './schema-view.ts';
import { typeOf, type Value } from './value.ts';

/** Gives a tag's raw text its type. Text that fits no declared type stays text, for the client to refuse. */
export function typedBySchema(text: string, schema: SchemaView): Value {
  const { types } = schema;
  if (schema.isUndeclared) return text;
  if (types?.every((type) => type === 'string') || schema.constants.includes(text)) return text;
  const json = parseLiteral(text, JSON_SYNTAX);
  if (!types && json !== undefined) return typeof json === 'string' ? text : json;
  if (!types) {
    const python = parseLiteral(text, PYTHON_SYNTAX);
    return python !== undefined && schema.impliedTypes.includes(typeOf(python)) ? python : text;
  }

  const mayBeString = types.includes('string');
  // Where a string would do, "1_000" or "+47" is more likely meant as one.
  if (mayBeString && json === undefined && !/^\s*([[{]|True|False|None)/.test(text)) return text;
  const spelt = /^\s*(true|false|null)\s*$/i.test(text) ? text.toLowerCase() : text;
  const value = json === undefined ? parseLiteral(spelt, PYTHON_SYNTAX) : json;
  if (value === undefined || typeof value === 'string') return text;
  return types.includes(typeOf(value)) || (value === null && !mayBeString) ? value : text;
}
