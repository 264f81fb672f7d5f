export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The parsed value, or undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => isDeeperThan(child, depth - 1));
}

/** Every string value at any depth. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;

/**
 * Parses valid JSON without rounding. Each number becomes a string that starts with `n`, and each string
 * and key gets an `s` in front.
 */
export function parseExactly(json: string): unknown {
  return JSON.parse(
    json.replace(STRING_OR_NUMBER, (token) => (token[0] === '"' ? `"s${token.slice(1)}` : `"n${token}"`)),
  );
}

/** The JSON text of any part of what `parseExactly` gave. */
export function writeExactly(exact: unknown): string | undefined {
  return stringify(exact)?.replace(STRING_OR_NUMBER, (token) =>
    token[1] === 'n' ? token.slice(2, -1) : `"${token.slice(2)}`,
  );
}

// Readers for JSON that a server or a user wrote, where any field may hold anything.

export function asObject(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function asIndex(value: unknown): number | undefined {
  return Number.isInteger(value) ? (value as number) : undefined;
}

export function objectsIn(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

/** A field that should be a list, where a lone value counts as a list of one. */
export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [value];
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

export function withoutAbsent(fields: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isAbsent(value)));
}

/** Gives undefined for a value that is nested too deeply to write. */
export function stringify(
  value: unknown,
  replacer?: (key: string, part: unknown) => unknown,
): string | undefined {
  try {
    return JSON.stringify(value, replacer);
  } catch {
    return undefined;
  }
}

/** A field that should be a string, with any other value as the JSON that it stands for. */
export function spelledOut(value: unknown): string {
  return typeof value === 'string' ? value : isAbsent(value) ? '' : (stringify(value) ?? '');
}

/** Ignores spacing and key order. */
export function sameJson(left: unknown, right: unknown): boolean {
  const pending: [unknown, unknown][] = [[left, right]];
  for (const [a, b] of pending) {
    if (a === b) continue;
    if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
    if (Array.isArray(a) !== Array.isArray(b) || Object.keys(a).length !== Object.keys(b).length)
      return false;
    for (const [key, value] of Object.entries(a)) pending.push([value, (b as JsonObject)[key]]);
  }
  return true;
}

/** The text with no whitespace, for comparisons that spacing must not decide. */
export function squeeze(text: string): string {
  return text.replace(/\s+/g, '');
}
