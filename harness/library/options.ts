import { CallproofError } from '../support/errors.ts';
import { isObject, type JsonObject } from '../support/json.ts';
import { schemaChecker } from '../support/schema-checker.ts';

/** An entry of a command's table of flags, as far as it says what the flag takes. */
interface Flag {
  type: string;
  array?: boolean;
  choices?: readonly string[];
  default?: unknown;
  coerce?(value: never): unknown;
}

type CamelCase<Name> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<CamelCase<Tail>>}`
  : Name;

type OneOrSeveral<Value> = Value extends (infer Item)[] ? Item | readonly Item[] : Value;

/** A command's flags in camel case. A list may be one value, and JSON may be an object. */
export type OptionsFor<Flags> = {
  [Name in keyof Flags as CamelCase<Name>]?:
    | OneOrSeveral<Flags[Name]>
    | (Name extends typeof JSON_FLAG ? object : never);
};

const JSON_FLAG = 'extra-body';

/** What the command line would make of the same flags. `others` has the schemas of options that are no flags. */
export function flagsIn<Flags>(
  caller: string,
  options: unknown,
  table: Record<string, Flag>,
  others: JsonObject = {},
): Flags {
  const flags = Object.entries(table).map(([name, flag]) => ({
    name,
    flag,
    option: name.replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase()),
  }));
  const schemas = Object.fromEntries(flags.map(({ name, flag, option }) => [option, schemaOf(name, flag)]));
  checkOptions(caller, options, { ...schemas, ...others });
  const entries = flags.map(({ name, flag, option }) => {
    const value = options[option] ?? flag.default;
    if (value !== undefined && takesSeveral(flag)) return [name, [value].flat()];
    return [name, isObject(value) ? JSON.stringify(value) : value];
  });
  return Object.fromEntries(entries);
}

/** Callers are often not type-checked, and a mistyped option would quietly test the reference instead. */
export function checkOptions(
  caller: string,
  options: unknown,
  properties: JsonObject,
): asserts options is JsonObject {
  const problem = schemaChecker({ type: 'object', additionalProperties: false, properties })(options);
  if (problem) throw new CallproofError('usage', `In the options of ${caller}, ${problem.message}.`);
}

function schemaOf(name: string, flag: Flag): JsonObject {
  const one = { type: name === JSON_FLAG ? [flag.type, 'object'] : flag.type, enum: flag.choices };
  return takesSeveral(flag) ? { if: { type: 'array' }, else: one, items: one } : one;
}

/** A flag that is repeated for more says so only by what it makes of one value. */
function takesSeveral({ array, coerce }: Flag): boolean {
  return array === true || Array.isArray(coerce?.('' as never));
}
