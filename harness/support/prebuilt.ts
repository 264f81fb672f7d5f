import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';

// It lies beside the bundle's code, so the source and its tests never see it.
const FILE = new URL('./prebuilt.txt', import.meta.url);

/** JSON by digest. The file has a line for each. */
let table: Map<string, Buffer> | undefined;
let recorded: Map<string, string> | undefined;

/**
 * What the build made of exactly these inputs, if it met them. Only the build calls `make`.
 * A value is found by its inputs' content, so an edited file simply has none.
 */
export function prebuilt<Value>(inputs: readonly string[], make: () => Value): Value | undefined {
  table ??= readTable();
  if (table.size === 0 && !recorded) return undefined;
  const key = digest(inputs.join('\0'));
  let json = table.get(key)?.toString();
  if (recorded) {
    json ??= recorded.get(key) ?? losslessJson(make());
    if (json !== undefined) recorded.set(key, json);
  }
  return json === undefined ? undefined : (JSON.parse(json) as Value);
}

/** For the build. Returns the function that saves all that was asked for in between. */
export function recordPrebuilt(): () => void {
  const asked = new Map<string, string>();
  recorded = asked;
  return () => writeFileSync(FILE, [...asked].map(([key, json]) => `${key} ${json}\n`).join(''));
}

export function digest(text: string): string {
  return hash('sha256', text, 'base64url');
}

function losslessJson(value: unknown): string | undefined {
  const json = JSON.stringify(value);
  return isDeepStrictEqual(JSON.parse(json), value) ? json : undefined;
}

function readTable(): Map<string, Buffer> {
  const lines = existsSync(FILE) ? readFileSync(FILE) : Buffer.alloc(0);
  const keyLength = digest('').length;
  const read = new Map<string, Buffer>();
  for (let start = 0, end = lines.indexOf(10); end >= 0; start = end + 1, end = lines.indexOf(10, start))
    read.set(lines.toString('latin1', start, start + keyLength), lines.subarray(start + keyLength, end));
  return read;
}
