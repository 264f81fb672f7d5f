/** A number as JSON text, because a double would round it. */
interface Numeral {
  digits: string;
  /** How it was written, if that was with zeros in front. */
  padded?: string;
}

/** A Map, so that `__proto__` is a key like any other. */
export type Members = Map<string, Value>;

export type Value = string | boolean | null | Numeral | Value[] | Members;

/** `digits` may have zeros in front, which JSON forbids. `written` is the model's own spelling. */
export function numeral(digits: string, written: string = digits): Value {
  const unpadded = digits.replace(/^(-?)0+(?=\d)/, '$1');
  return unpadded === digits ? { digits } : { digits: unpadded, padded: written };
}

export function toJson(value: Value): string {
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(toJson).join(',')}]`;
  if (!(value instanceof Map)) return value.digits;
  return `{${Array.from(value, ([key, member]) => `${JSON.stringify(key)}:${toJson(member)}`).join(',')}}`;
}

/** The value's type in JSON Schema. */
export function typeOf(value: Value): string {
  if (value === null) return 'null';
  if (typeof value !== 'object') return typeof value;
  if (Array.isArray(value)) return 'array';
  if (value instanceof Map) return 'object';
  return /^-?\d+$/.test(value.digits) || Number.isInteger(Number(value.digits)) ? 'integer' : 'number';
}

/** Key order does not count, nor how a fraction is spelt. */
export function sameValue(one: Value | undefined, other: Value | undefined): boolean {
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return one === other;
  if (Array.isArray(one)) {
    return (
      Array.isArray(other) &&
      one.length === other.length &&
      one.every((item, at) => sameValue(item, other[at]))
    );
  }
  if (one instanceof Map) {
    return (
      other instanceof Map &&
      one.size === other.size &&
      [...one].every(([key, member]) => sameValue(member, other.get(key)))
    );
  }
  if (!('digits' in other)) return false;
  const exact = !/[.e]/i.test(one.digits + other.digits);
  return exact ? one.digits === other.digits : Number(one.digits) === Number(other.digits);
}
