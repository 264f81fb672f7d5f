import { isObject, parseJson } from '../../support/json.ts';
import type { TurnCall } from '../../wire/turn.ts';
import type { CallPattern } from './scenario.ts';

export function matchesCall(pattern: CallPattern, { name, text }: TurnCall): boolean {
  return name === pattern.name && (!pattern.arguments || holds(parseJson(text), pattern.arguments));
}

// A model may word a value in its own way, such as "Oslo, Norway" for "Oslo".
function holds(actual: unknown, wanted: unknown): boolean {
  if (typeof wanted === 'string')
    return typeof actual === 'string' && actual.toLowerCase().includes(wanted.toLowerCase());
  if (Array.isArray(wanted)) {
    return Array.isArray(actual) && wanted.every((item) => actual.some((other) => holds(other, item)));
  }
  if (!isObject(wanted)) return actual === wanted;
  return isObject(actual) && Object.entries(wanted).every(([key, value]) => holds(actual[key], value));
}
