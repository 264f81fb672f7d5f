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
  if (value === undefined) return (mayBeString ? undefined : escapedContainer(text, types)) ?? text;
  if (typeof value === 'string') return text;
  return types.includes(typeOf(value)) || (value === null && !mayBeString) ? value : text;
}

/** A list or an object whose quotes are escaped, as they would be inside a JSON string. */
function escapedContainer(text: string, types: readonly string[]): Value | undefined {
  const inner = /^\s*[[{]/.test(text) ? parseLiteral(`"${text}"`, JSON_SYNTAX) : undefined;
  const value = typeof inner === 'string' ? parseLiteral(inner, JSON_SYNTAX) : undefined;
  return value !== undefined && types.includes(typeOf(value)) ? value : undefined;
}

/**
 * Gives padded numbers their zeros back, as strings, where the schema allows a string. With no type to go by,
 * only a whole number such as 007 is taken for a code. The schema is looked up only for such numbers.
 */
export function withPaddingKept(value: Value, schema: () => SchemaView): Value {
  if (value === null || typeof value !== 'object') return value;
  let known: SchemaView | undefined;
  const view = (): SchemaView => (known ??= schema());
  if (Array.isArray(value))
    return value.map((item, index) => withPaddingKept(item, () => view().item(index)));
  if (value instanceof Map) {
    return new Map(
      Array.from(value, ([key, member]) => [key, withPaddingKept(member, () => view().property(key))]),
    );
  }
  if (value.padded === undefined) return value;
  return (view().types?.includes('string') ?? /^-?[1-9]\d*$/.test(value.digits)) ? value.padded : value;
}
