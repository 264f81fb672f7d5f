import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { sample, stringMatching } from 'fast-check';
import { asObject, isObject, type JsonObject, objectsIn } from '../support/json.ts';
import type { FunctionTool } from '../wire/chat-request.ts';
import type { Dice } from './dice.ts';

export type Path = readonly (string | number)[];

const WORDS = [
  'Bergen',
  'Quito',
  'Hanoi',
  'Dakar',
  'Tartu',
  'Perth',
  'Leeds',
  'Cusco',
  'Accra',
  'Turin',
  'Osaka',
];
/** The only value that counts as being of each format. */
const FORMATS: Record<string, string> = {
  date: '2024-02-29',
  time: '08:30:00Z',
  'date-time': '2024-02-29T08:30:00Z',
  duration: 'P3DT4H',
  email: 'crew@example.com',
  hostname: 'example.com',
  ipv4: '192.0.2.1',
  ipv6: '2001:db8::1',
  uri: 'https://example.com/a?b=c',
  url: 'https://example.com/a?b=c',
  'uri-reference': '/a?b=c',
  uuid: '3f2b8c1e-7d4a-4e6b-9a05-1c2d3e4f5a6b',
};
const TRIES = 12;
const MOST_VALUES = 300;
const LONGEST_STRING = 5000;
const DEEPEST_OPTIONAL = 4;

/** A tool, with a check of its arguments and one set of them that passes. */
export interface CallableTool {
  tool: FunctionTool;
  accepts(args: JsonObject): boolean;
  example: JsonObject;
}

/** The tool, or why no call of it can be made up. */
export function callable(tool: FunctionTool, dice: Dice): CallableTool | string {
  const schema = tool.function.parameters ?? {};
  const accepts = compile(schema);
  if (!accepts) return 'its parameters are not a JSON Schema that callproof can check';
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const isFull = attempt < TRIES / 2;
    const example = new Sampler(schema, dice, isFull).valueOf({ type: 'object', ...schema }, 0);
    if (isObject(example) && accepts(example)) return { tool, accepts, example };
  }
  return 'no arguments were found that fit its schema';
}

/** Unlike the judge's check, which must accuse nobody, this one heeds every keyword. */
function compile(schema: JsonObject): CallableTool['accepts'] | undefined {
  const formats = Object.entries(FORMATS).map(([name, only]) => [name, (text: string) => text === only]);
  const options = {
    strict: false,
    meta: false,
    validateSchema: false,
    unicodeRegExp: false,
    ownProperties: true,
  };
  for (const Draft of [Ajv2020, Ajv]) {
    try {
      const ajv = new Draft({ ...options, logger: false, formats: Object.fromEntries(formats) });
      const validate = ajv.compile({ ...schema, $async: false });
      validate({});
      return (args) => validate(args);
    } catch {
      // The older draft may read it.
    }
  }
  return undefined;
}

/** Makes a plain value that is likely to fit a schema. */
class Sampler {
  readonly #root: JsonObject;
  readonly #dice: Dice;
  readonly #isFull: boolean;
  #room = MOST_VALUES;

  constructor(root: JsonObject, dice: Dice, isFull: boolean) {
    this.#root = root;
    this.#dice = dice;
    this.#isFull = isFull;
  }

  valueOf(written: unknown, depth: number): unknown {
    const schema = this.#flattened(asObject(written));
    if (--this.#room < 0) return null;
    if ('const' in schema) return schema.const;
    if (Array.isArray(schema.enum)) return this.#dice.pick(schema.enum);
    const implied = schema.properties ? 'object' : schema.items ? 'array' : 'string';
    const types = [schema.type ?? implied].flat();
    const type = types.find((one) => one !== 'null') ?? 'null';
    if (type === 'object') return this.#object(schema, depth);
    if (type === 'array') return this.#array(schema, depth);
    if (type === 'integer' || type === 'number') return this.#number(schema, type === 'integer');
    if (type === 'boolean') return this.#dice.pick([true, false]);
    return type === 'null' ? null : this.#string(schema);
  }

  /** With its reference followed, its parts joined, and one of its alternatives chosen. */
  #flattened({ $ref, allOf, anyOf, oneOf, ...own }: JsonObject): JsonObject {
    const choices = objectsIn(anyOf ?? oneOf);
    const filled = choices.filter(({ type }) => type !== 'null');
    const parts = [
      ...(typeof $ref === 'string' ? [this.#referred($ref)] : []),
      ...objectsIn(allOf),
      ...(choices.length > 0 ? [this.#dice.pick(this.#isFull && filled.length > 0 ? filled : choices)] : []),
    ];
    const all = [own, ...parts.map((part) => (--this.#room < 0 ? {} : this.#flattened(part)))];
    const properties = Object.assign({}, ...all.map((part) => part.properties));
    const required = all.flatMap((part) => part.required ?? []);
    return Object.assign({}, ...all, { required }, Object.keys(properties).length > 0 && { properties });
  }

  #referred(reference: string): JsonObject {
    const steps = reference.split('/').slice(1);
    const step = (at: unknown, key: string): unknown =>
      (at as JsonObject | undefined)?.[key.replaceAll('~1', '/').replaceAll('~0', '~')];
    return asObject(steps.reduce(step, this.#root));
  }

  #object(schema: JsonObject, depth: number): JsonObject {
    const properties = asObject(schema.properties);
    const required = [schema.required ?? []].flat().map(String);
    const isFull = this.#isFull && depth < DEEPEST_OPTIONAL;
    const keys = [...new Set([...Object.keys(properties), ...required])];
    const isMap = keys.length === 0 && (isObject(schema.additionalProperties) || schema.minProperties);
    const chosen = isMap ? ['first', 'second'] : keys.filter((key) => isFull || required.includes(key));
    return Object.fromEntries(
      chosen.map((key) => [key, this.valueOf(properties[key] ?? schema.additionalProperties, depth + 1)]),
    );
  }

  #array({ prefixItems, items, minItems, maxItems }: JsonObject, depth: number): unknown[] {
    const fixed = [prefixItems, items].find(Array.isArray) ?? [];
    const usual = fixed.length || (this.#isFull && depth < DEEPEST_OPTIONAL ? 2 : 0);
    const length = Math.min(
      Math.max(usual, Number(minItems ?? 0)),
      Number(maxItems ?? MOST_VALUES),
      MOST_VALUES,
    );
    return Array.from({ length }, (_item, index) => this.valueOf(fixed[index] ?? items, depth + 1));
  }

  #number(schema: JsonObject, isWhole: boolean): number {
    const step = Number(schema.multipleOf ?? (isWhole ? 1 : 0.25));
    const bound = (name: string): number | undefined =>
      typeof schema[name] === 'number' ? schema[name] / step : undefined;
    const low = Math.max(
      Math.ceil(bound('minimum') ?? -Infinity),
      Math.floor(bound('exclusiveMinimum') ?? -Infinity) + 1,
    );
    const high = Math.min(
      Math.floor(bound('maximum') ?? Infinity),
      Math.ceil(bound('exclusiveMaximum') ?? Infinity) - 1,
    );
    if (low <= high) return Math.min(Math.max(2 + this.#dice.below(90), low), high) * step;
    return (
      (Number(schema.minimum ?? schema.exclusiveMinimum) +
        Number(schema.maximum ?? schema.exclusiveMaximum)) /
        2 || 0
    );
  }

  #string({ format, pattern, minLength = 0, maxLength = LONGEST_STRING }: JsonObject): string {
    if (Object.hasOwn(FORMATS, String(format))) return FORMATS[String(format)] as string;
    const [least, most] = [Math.min(Number(minLength), LONGEST_STRING), Number(maxLength)];
    const word = this.#dice.pick(WORDS).padEnd(least, 'a').slice(0, most);
    if (typeof pattern !== 'string') return word;
    try {
      const matches = sample(stringMatching(new RegExp(pattern)), {
        seed: this.#dice.below(2 ** 30),
        numRuns: 20,
      });
      const fitting = matches.filter(({ length }) => length >= least && length <= most);
      return fitting.find((text) => /^[\w./:@-]+$/.test(text)) ?? fitting[0] ?? word;
    } catch {
      // The library knows no lookaround. The word may fit all the same.
      return word;
    }
  }
}

/** Every value at any depth, with the way to it. */
export function placesIn(value: unknown, path: Path = []): { path: Path; value: unknown }[] {
  const members: [string | number, unknown][] = Array.isArray(value)
    ? [...value.entries()]
    : Object.entries(asObject(value));
  return members.flatMap(([key, member]) => [
    { path: [...path, key], value: member },
    ...placesIn(member, [...path, key]),
  ]);
}

/** A copy with another value at that place. Undefined takes the place out. */
export function replacedAt<Whole>(whole: Whole, [key, ...rest]: Path, value: unknown): Whole {
  if (key === undefined) return value as Whole;
  const member = replacedAt((whole as JsonObject)[key], rest, value);
  if (Array.isArray(whole))
    return whole.toSpliced(Number(key), 1, ...(member === undefined ? [] : [member])) as Whole;
  const members = Object.entries({ ...whole, [key]: member }).filter(([, one]) => one !== undefined);
  return Object.fromEntries(members) as Whole;
}
