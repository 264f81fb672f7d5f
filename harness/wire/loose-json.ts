import { isObject, type JsonObject } from '../support/json.ts';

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
