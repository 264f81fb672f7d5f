import { asList, asObject, isObject, type JsonObject, objectsIn, sameJson } from '../../support/json.ts';
import { skeleton } from './prompt-text.ts';

// A schema whose references fan out says the same things over and over.
const MOST_TERMS = 20_000;
const TYPES = ['string', 'number', 'integer', 'boolean', 'null', 'array', 'object'];
const BRANCHES = ['anyOf', 'oneOf', 'allOf'];
const CONSTRAINTS = [
  'additionalProperties',
  'default',
  'exclusiveMaximum',
  'exclusiveMinimum',
  'format',
  'maxItems',
  'maxLength',
  'maximum',
  'minItems',
  'minLength',
  'minimum',
  'multipleOf',
  'pattern',
  'uniqueItems',
];

/** One thing that a schema says about the value at `path`. */
export interface Term {
  path: string;
  keyword: string;
  value: unknown;
}

/** A constraint narrows a value. The other terms say what the model is to write at all. */
export function isConstraint({ keyword }: Term): boolean {
  return CONSTRAINTS.includes(keyword);
}

/**
 * What a schema says, in a form that is the same however it is spelt: with references resolved, branches merged,
 * `const` as an `enum`, and `nullable` as a type.
 */
export function termsOf(root: unknown, rootPath: string): Term[] {
  const terms: Term[] = [];
  let visits = 0;
  function visit(schema: unknown, path: string, within: readonly unknown[], isDescribed = false): void {
    if (!isObject(schema) || within.includes(schema) || visits++ > MOST_TERMS) return;
    const say = (keyword: string, values: unknown[]): void => {
      for (const value of values) if (value !== undefined) terms.push({ path, keyword, value });
    };
    const inner = [...within, schema];
    const {
      type,
      nullable,
      description,
      properties,
      items,
      prefixItems,
      additionalProperties: others,
    } = schema;
    say('type', [
      // A name that JSON Schema does not know, such as `int`, may be mended.
      ...asList(type)
        .map((name) => String(name).toLowerCase())
        .filter((name) => TYPES.includes(name)),
      nullable === true ? 'null' : undefined,
    ]);
    say('enum', [...(Array.isArray(schema.enum) ? schema.enum : []), schema.const]);
    // Where a reference has a description beside it, inlining keeps that one alone.
    if (!isDescribed && typeof description === 'string' && description.trim())
      say('description', [description]);
    say('properties', Object.keys(asObject(properties)));
    say('required', Array.isArray(schema.required) ? schema.required : []);
    for (const keyword of CONSTRAINTS) {
      const value = schema[keyword];
      // `true` and a null default say nothing that leaving them out does not.
      if (keyword === 'additionalProperties' ? value === false : value !== null) say(keyword, [value]);
    }
    visit(resolve(schema.$ref, asObject(root)), path, inner, isDescribed || description !== undefined);
    for (const branch of BRANCHES.flatMap((keyword) => objectsIn(schema[keyword])))
      visit(branch, path, inner, isDescribed);
    for (const [name, property] of Object.entries(asObject(properties)))
      visit(property, `${path}.${name}`, inner);
    for (const item of [items, prefixItems].flat()) visit(item, `${path}[]`, inner);
    for (const other of [others, ...Object.values(asObject(schema.patternProperties))])
      visit(other, `${path}.*`, inner);
  }
  visit(root, rootPath, []);
  return visits > MOST_TERMS ? [] : terms;
}

function resolve(reference: unknown, root: JsonObject): unknown {
  if (typeof reference !== 'string' || !reference.startsWith('#')) return undefined;
  const keys = reference
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
  return keys.reduce<unknown>((parent, key) => (parent as JsonObject | undefined)?.[key], root);
}

/** The terms of `sent` that `seen` does not have. It may say more. */
export function lostTerms(sent: unknown, seen: unknown, rootPath: string): Term[] {
  if (sameJson(sent, seen)) return [];
  const kept = new Map<string, Term[]>();
  for (const term of termsOf(seen, rootPath)) kept.set(term.path, [...(kept.get(term.path) ?? []), term]);
  const terms = termsOf(sent, rootPath);
  // That a tool takes an object goes without saying, and one that takes nothing needs no schema.
  const isEmpty = !terms.some(({ keyword }) => keyword === 'properties');
  return terms.filter((term) => {
    if (term.path === rootPath && (term.keyword === 'type' || isEmpty)) return false;
    return !kept.get(term.path)?.some((other) => keeps(other, term));
  });
}

function keeps(other: Term, term: Term): boolean {
  if (other.keyword !== 'description')
    return other.keyword === term.keyword && sameJson(other.value, term.value);
  // A constraint that an upstream would refuse may be put into words.
  const wording = term.keyword === 'description' ? String(term.value) : isConstraint(term) && term.keyword;
  return wording !== false && skeleton(String(other.value)).includes(skeleton(wording));
}
