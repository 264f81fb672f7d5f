import { isObject, type JsonObject } from '../../support/json.ts';
import { shown } from '../evidence/wording.ts';
import type { Offence } from '../rule.ts';
import { type ClientName, harmedClients, harmOfField } from './harm.ts';

/** How a field can be wrong. An `odd` value has the right JSON type: a fraction for a count, an unknown word. */
export type Flaw = 'missing' | 'null' | 'mistyped' | 'odd';

export interface Field {
  type: 'string' | 'number' | 'object' | 'list';
  /** In words that follow "should be". */
  expected: string;
  /** Narrows the type. `odd` is a value that does not fit, for the measurement. */
  values?: { fit(value: never): boolean; odd: unknown };
  /** Of an object, or of each entry of a list. */
  shape?: Shape;
  /**
   * What follows when it is missing or null. By default that is an error if it harms a client, and otherwise
   * nothing. `required`: otherwise a warning. `advisable`: a warning if it harms one. `optional`: nothing.
   * `excused`: nothing, though its harm is measured.
   */
  presence?: 'required' | 'advisable' | 'excused' | 'optional';
  /** The rule that reports it, where that is not the rule of its place. */
  rule?: string;
}

export type Fields = Record<string, Field>;

/** Where the fields depend on the value, a label keeps the measurements of each kind apart. */
export type Shape = Fields | ((value: JsonObject) => [label: string, fields: Fields]);

/** An event or a body, with the name of its kind and the fields that it should have. Further fields are free. */
export interface Place {
  name: string;
  fields: Fields;
  rule: string;
}

export const STRING: Field = { type: 'string', expected: 'a string' };
export const NUMBER: Field = { type: 'number', expected: 'a number' };
export const NAME: Field = {
  ...STRING,
  expected: 'a non-empty string',
  values: { fit: (value: string) => value !== '', odd: '' },
};
export const WHOLE: Field = {
  ...NUMBER,
  expected: 'a whole number',
  values: { fit: (value: number) => Number.isInteger(value) && value >= 0, odd: 0.5 },
};

export const oneOf = (...words: string[]): Field => ({
  ...STRING,
  expected: words.map((word) => `"${word}"`).join(' or '),
  values: { fit: (value: string) => words.includes(value), odd: 'other' },
});
export const object = (shape: Shape = {}): Field => ({ type: 'object', expected: 'an object', shape });
export const listOf = (shape: Shape = {}): Field => ({ type: 'list', expected: 'a list of objects', shape });
export const required = (field: Field): Field => ({ ...field, presence: 'required' });
export const advisable = (field: Field): Field => ({ ...field, presence: 'advisable' });
export const excused = (field: Field): Field => ({ ...field, presence: 'excused' });
export const optional = (field: Field): Field => ({ ...field, presence: 'optional' });
export const under = (rule: string, field: Field): Field => ({ ...field, rule });
export const allUnder = (rule: string, fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, under(rule, field)]));

/** One field of one object in a reply. */
export interface Slot {
  /** Such as `response.output_item.done: item[function_call].status`. */
  path: string;
  holder: JsonObject;
  key: string;
  field: Field;
  rule: string;
}

export function visitSlots(json: JsonObject, place: Place, visit: (slot: Slot) => void): void {
  function descend(holder: JsonObject, fields: Fields, prefix: string): void {
    for (const key in fields) {
      const field = fields[key] as Field;
      const { shape, rule = place.rule } = field;
      const path = prefix + key;
      const value = holder[key];
      visit({ path, holder, key, field, rule });
      if (!shape || typeOf(value) !== field.type) continue;
      for (const inner of Array.isArray(value) ? value : [value]) {
        if (!isObject(inner)) continue;
        const [label, innerFields] = typeof shape === 'function' ? shape(inner) : ['', shape];
        descend(inner, innerFields, label || field.type === 'list' ? `${path}[${label}].` : `${path}.`);
      }
    }
  }
  descend(json, place.fields, `${place.name}: `);
}

export function flawOf(value: unknown, field: Field): Flaw | undefined {
  if (value === undefined) return field.presence === 'optional' ? undefined : 'missing';
  if (value === null) return field.presence === 'optional' ? undefined : 'null';
  if (typeOf(value) !== field.type) return 'mistyped';
  const fits = Array.isArray(value) ? value.every(isObject) : (field.values?.fit(value as never) ?? true);
  return fits ? undefined : 'odd';
}

/** An event or a body, with the places that it is. */
export type Shaped = [json: JsonObject, event: number, places: Place[]];

/** The fields that do not fit, by the rule that reports them. */
export function findMisfits(
  api: string,
  parts: Iterable<Shaped>,
  client?: ClientName,
): Map<string, Offence[]> {
  const found = new Map<string, Offence[]>();
  for (const [json, event, places] of parts) {
    const visit = (slot: Slot): void => {
      const offence = misfit(api, slot, client);
      if (offence && !found.get(slot.rule)?.push({ ...offence, event }))
        found.set(slot.rule, [{ ...offence, event }]);
    };
    for (const place of places) visitSlots(json, place, visit);
  }
  return found;
}

/** The offence that a slot is, if any. The measured harm decides its severity. */
function misfit(api: string, { path, holder, key, field }: Slot, client?: ClientName): Offence | undefined {
  const value = holder[key];
  const flaw = flawOf(value, field);
  if (!flaw) return undefined;
  const harm = harmOfField(api, path, flaw, client);
  const harmsClient = client !== undefined && harm[client] !== undefined;
  const harms = harmsClient || harmedClients(harmOfField(api, path, flaw)).length > 0;
  const isAbsent = flaw === 'missing' || flaw === 'null';
  const isExcused = field.presence === 'excused' ? !harmsClient : !harms && field.presence !== 'required';
  if (isAbsent && isExcused) return undefined;
  const found = flaw === 'odd' && Array.isArray(value) ? 'it has other entries' : `it is ${shown(value)}`;
  return {
    message: `In ${path.replace(': ', ', ')} should be ${field.expected}, but ${found}.`,
    severity: harms && !(isAbsent && field.presence === 'advisable') ? 'error' : 'warning',
    // No harm is listed for a field that is in none of the measured replies, either.
    harm: harms ? harm : undefined,
  };
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'list' : typeof value;
}
