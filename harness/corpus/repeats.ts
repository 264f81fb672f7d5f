import { isObject, type JsonObject } from '../support/json.ts';
import type { DataPath, SchemaProblem } from '../support/schema-checker.ts';

const MOST_CHARACTERS = 8 * 2 ** 20;
const USAGE = '"$repeat" takes a count, and beside it either "text" or, inside a list, "items"';

/** Writes out each `$repeat` of a request, so that a long input needs no long file. `{n}` counts from 1. */
export function expandRepeats(request: JsonObject): { value: JsonObject } | { problem: SchemaProblem } {
  let room = MOST_CHARACTERS;
  let problem: SchemaProblem | undefined;

  function copies({ $repeat: count, ...rest }: JsonObject, field: string, at: DataPath): unknown[] {
    const fits = field === 'text' ? typeof rest.text === 'string' : Array.isArray(rest.items);
    if (!Number.isInteger(count) || Number(count) < 1 || !fits || Object.keys(rest).length > 1) {
      problem ??= { at, message: USAGE };
      return [];
    }
    const pattern = JSON.stringify(expand(rest[field], [...at, field]));
    room -= pattern.length * Number(count);
    if (room < 0) problem ??= { at, message: `"$repeat" gives more than ${MOST_CHARACTERS} characters` };
    return Array.from({ length: problem ? 0 : Number(count) }, (_, index) =>
      JSON.parse(pattern.replaceAll('{n}', String(index + 1))),
    );
  }

  function expand(value: unknown, at: DataPath): unknown {
    if (Array.isArray(value)) {
      return value.flatMap((item, index) =>
        isObject(item) && '$repeat' in item && 'items' in item
          ? copies(item, 'items', [...at, index]).flat()
          : [expand(item, [...at, index])],
      );
    }
    if (!isObject(value)) return value;
    if ('$repeat' in value) return copies(value, 'text', at).join('');
    return Object.fromEntries(
      Object.entries(value).map(([key, member]) => [key, expand(member, [...at, key])]),
    );
  }

  const value = expand(request, []);
  if (!isObject(value)) problem ??= { at: [], message: USAGE };
  return problem ? { problem } : { value: value as JsonObject };
}
