import { type Document, visit } from 'yaml';
import type { DataFile } from '../support/data-file.ts';
import { isObject, type JsonObject } from '../support/json.ts';
import { prebuilt } from '../support/prebuilt.ts';
import type { DataPath } from '../support/schema-checker.ts';

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;

/** A function, so that no value read from a file can be mistaken for one. */
type WrittenNumber = () => string;

/** The value at `at` as JSON text, with each number as the file spells it, since a double would round it. */
export function exactJsonAt(
  file: Pick<DataFile<unknown>, 'document' | 'value'> & { text?: string },
  at: DataPath,
): string {
  const within = (whole: unknown): unknown => at.reduce((value, step) => (value as JsonObject)[step], whole);
  const plain = within(file.value);
  if (!holdsNumber(plain)) return serialise(plain);
  const exact = (): string => serialise(within(withWrittenNumbers(file.document)));
  return (file.text && prebuilt(['exact JSON', JSON.stringify(at), file.text], exact)) || exact();
}

function holdsNumber(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value === 'number';
  return Object.values(value).some(holdsNumber);
}

const converted = new WeakMap<Document, unknown>();

function withWrittenNumbers(original: Document): unknown {
  if (converted.has(original)) return converted.get(original);
  const document = original.clone();
  visit(document, {
    Scalar(role, scalar) {
      const { source } = scalar;
      if (role !== 'key' && typeof scalar.value === 'number' && source && JSON_NUMBER.test(source)) {
        scalar.value = (() => source) satisfies WrittenNumber;
      }
    },
  });
  return converted.set(original, document.toJS()).get(original);
}

function serialise(value: unknown): string {
  if (typeof value === 'function') return (value as WrittenNumber)();
  if (Array.isArray(value)) return `[${value.map(serialise).join(',')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}:${serialise(member)}`);
  return `{${members.join(',')}}`;
}
