import { isObject, type JsonObject, parseJson } from '../../support/json.ts';

const ESCAPED_CHARACTER = /\\+u([0-9a-f]{4})/gi;
const LAYOUT = /\\+[nrtbf]|[\\\s\p{Cc}]/gu;
const NO_WORD = /&#?\w{2,6};|[^\p{L}\p{N}]/gu;
// What JSON may hold outside its strings. Anything else ends an attempt early.
const JSON_TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[{}]|[\s\d,:[\]+.eE-]+|true|false|null/y;
const CONTEXT = 160;

/** A text less the spacing and the escapes, which templates change freely. */
export function skeleton(text: string): string {
  return text
    .replace(ESCAPED_CHARACTER, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(LAYOUT, '');
}

function words(text: string): string {
  return skeleton(text).replace(NO_WORD, '');
}

export function countOf(part: string, whole: string): number {
  return part === '' ? 0 : whole.split(part).length - 1;
}

/** `changed`: the words are there, but not all that stands between them. */
export type Arrival = 'whole' | 'changed' | 'absent';

/** A prompt, in which parts of a request can be looked for without knowing the template. */
export class PromptText {
  readonly raw: string;
  readonly skeleton: string;
  #words?: string;
  #objects?: { text: string; value: JsonObject }[];

  constructor(raw: string) {
    this.raw = raw;
    this.skeleton = skeleton(raw);
  }

  arrivalOf(text: string): Arrival {
    if (this.skeleton.includes(skeleton(text))) return 'whole';
    this.#words ??= words(this.raw);
    const wording = words(text);
    return wording !== '' && this.#words.includes(wording) ? 'changed' : 'absent';
  }

  count(text: string): number {
    return countOf(skeleton(text), this.skeleton);
  }

  /** Where in the skeleton a text stands, if it stands there once. */
  place(text: string): { start: number; end: number } | undefined {
    const part = skeleton(text);
    const start = this.skeleton.indexOf(part);
    return start >= 0 && start === this.skeleton.lastIndexOf(part)
      ? { start, end: start + part.length }
      : undefined;
  }

  /** The outermost JSON objects in it. */
  get objects(): { text: string; value: JsonObject }[] {
    this.#objects ??= [...objectsInText(this.raw)];
    return this.#objects;
  }

  /** What stands around the first of these texts that can be found, or else the start. */
  around(...texts: (string | undefined)[]): string {
    const at = texts
      .map((text) => (text ? this.raw.indexOf(text.trim().slice(0, 24)) : -1))
      .find((index) => index >= 0);
    return cutOut(this.raw, at ?? 0);
  }
}

/** A short stretch of a long text, which begins a little before `at`. */
export function cutOut(text: string, at: number, length = 0): string {
  const [start, end] = [Math.max(at - CONTEXT, 0), at + length + 2 * CONTEXT];
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

function* objectsInText(whole: string): Generator<{ text: string; value: JsonObject }> {
  const opener = /\{\s*"/g;
  for (let found = opener.exec(whole); found; found = opener.exec(whole)) {
    JSON_TOKEN.lastIndex = found.index;
    let depth = 0;
    let end = found.index;
    do {
      const token = JSON_TOKEN.exec(whole)?.[0];
      if (token === undefined) break;
      end += token.length;
      depth += Number(token === '{') - Number(token === '}');
    } while (depth > 0);
    const text = whole.slice(found.index, end);
    const value = depth === 0 ? parseJson(text) : undefined;
    if (isObject(value)) yield { text, value };
    // Going on from where this attempt ended reads each character once.
    opener.lastIndex = Math.max(end, opener.lastIndex);
  }
}

/** The objects at any depth of a value, outermost first. */
export function objectsUnder(value: unknown): JsonObject[] {
  const pending = [value];
  for (const part of pending)
    if (typeof part === 'object' && part) for (const child of Object.values(part)) pending.push(child);
  return pending.filter(isObject);
}
