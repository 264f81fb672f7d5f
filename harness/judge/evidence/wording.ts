import { excerpt } from '../../support/text.ts';
import type { TurnCall } from '../../wire/turn.ts';

/** A JSON value in a few words, to follow "is". */
export function shown(value: unknown): string {
  if (value === undefined) return 'missing';
  if (typeof value === 'string') return excerpt(value);
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function theCall({ name }: TurnCall): string {
  return name ? `the call to ${excerpt(name, 40)}` : 'a call';
}
