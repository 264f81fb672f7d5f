import { isObject, parseJson } from '../../support/json.ts';
import type { ParsedCall } from '../turn-parser.ts';

/** Undefined for an entry that names no tool. */
export function readBackendCall(entry: unknown): ParsedCall | undefined {
  if (!isObject(entry)) return undefined;
  const id = typeof entry.id === 'string' ? entry.id : undefined;
  const body = entry.function ?? entry.custom;
  if (!isObject(body) || typeof body.name !== 'string' || body.name.trim() === '') return undefined;
  if (body === entry.custom) {
    return { kind: 'custom', id, name: body.name, text: typeof body.input === 'string' ? body.input : '' };
  }
  return { kind: 'function', id, name: body.name, text: argumentsText(body.arguments) };
}

function argumentsText(value: unknown): string {
  if (typeof value !== 'string') return JSON.stringify(value ?? {});
  if (['', 'null'].includes(value.trim())) return '{}';
  const encodedTwice = value.startsWith('"') ? parseJson(value) : undefined;
  return typeof encodedTwice === 'string' && isObject(parseJson(encodedTwice)) ? encodedTwice : value;
}
