import { isObject, type JsonObject, parseJson, sameJson, stringsIn } from '../support/json.ts';
import { type CallableTool, type Path, placesIn, replacedAt } from './arguments.ts';
import { callMarkersOf } from './infer-dialect.ts';
import { commonStart, isTag, markersIn, wordsOf } from './markers.ts';
import { type Call, CONTROL_CALL, type Meaning, toolFor, unlessRefused } from './template.ts';
import type { TurnWriter } from './turn-writer.ts';

const [NAME, KEY, VALUE, NEXT] = ['qnameq', 'qkeyq', 'qvalueq', 'qnextq'];
const QUOTES = ['"', "'", '`'];
const PYTHON_WORDS: Record<string, unknown> = { true: true, false: false, none: null, null: null };

const SAME_TEXT = 'the text is ambiguous, as the template writes another call alike';
const LOST = 'the template leaves out a part of the turn';
const UNESCAPED = 'the text is ambiguous, as the template does not escape what ends a value or name';

/** How a template writes a string at some depth of the arguments. */
interface Surround {
  /** Text that it writes as it is, though a reader could take it for the end of the string or for an escape. */
  hazards: string[];
  /** Nothing shows where the string begins and ends, so its edges may be padding. */
  isBare: boolean;
  /** A number looks just like the string of its digits. */
  isUntyped: boolean;
  /** What follows a key. */
  afterKey: string;
}

/** Finds the turns whose text has more than one fair reading. It renders and compares, and parses nothing. */
export class Ambiguity {
  readonly #writer: TurnWriter;
  readonly #markers: string[];
  readonly #surrounds = new Map<string, Surround>();

  constructor(writer: TurnWriter) {
    this.#writer = writer;
    this.#markers = callMarkersOf(writer);
  }

  /** Why no case can be made of this turn, if so. `text` is its emission. */
  of(meaning: Meaning, text: string, tools: readonly CallableTool[]): string | undefined {
    const { reasoning, content, calls = [] } = meaning;
    const strings = stringsIn(calls.map((call) => call.arguments));
    if (this.#writer.endTokens.some((token) => strings.some((one) => one.includes(token))))
      return 'a value holds an end token, at which the model would stop';
    const declared = tools.map(({ tool }) => tool);
    const write = (other: Meaning): string | undefined =>
      unlessRefused(() => this.#writer.write({ ...meaning, ...other }, declared));
    if (![reasoning, content, ...calls.map(({ name }) => name)].every((part) => text.includes(part ?? '')))
      return LOST;
    if (calls.length > 1 && write({ calls: calls.slice(0, -1) }) === text) return LOST;
    const problem = content && calls.length > 0 ? this.#ofProse(meaning, declared) : undefined;
    if (problem) return problem;

    for (const [index, call] of calls.entries()) {
      const { accepts } = tools.find(({ tool }) => tool.function.name === call.name) as CallableTool;
      const isSame = (args: JsonObject): boolean =>
        write({ calls: calls.with(index, { ...call, arguments: args }) }) === text;
      const reason = this.#ofText(call) ?? this.#ofValues(call.arguments, accepts, isSame);
      if (reason) return reason;
    }
    return undefined;
  }

  #ofProse(meaning: Meaning, tools: CallableTool['tool'][]): string | undefined {
    const [before = ''] = this.#writer.body(meaning, tools).split(meaning.content ?? '');
    const { reasoning } = this.#writer;
    if (reasoning && before.includes(reasoning.open))
      return 'the template writes prose beside a call as reasoning';
    const [opening = ''] = this.#writer.body({ calls: [CONTROL_CALL] }).split('Oslo');
    const [first = ''] = wordsOf(opening);
    const isMarked = this.#markers.some((marker) => first.includes(marker) || before.includes(marker));
    return isMarked ? undefined : 'no marker shows where prose ends and a call begins';
  }

  #ofText({ name, arguments: args }: Call): string | undefined {
    const afterName = this.#probe({ [KEY]: VALUE }).split(NAME)[1] ?? '';
    if (/\W/.test(afterName.charAt(0)) && name.includes(afterName.charAt(0))) return UNESCAPED;
    // In the form of a function call, only an identifier is well formed.
    if (afterName.startsWith('(') && /\W/.test(name)) return UNESCAPED;
    for (const { path, value } of placesIn(args)) {
      const { hazards, isBare, afterKey } = this.#surround(path);
      const key = String(path.at(-1));
      const isDelimited = /^["'<>]/.test(afterKey) && !/["'<>\\\n]/.test(key);
      if (!/^\w+$/.test(key) && !isDelimited) return UNESCAPED;
      if (typeof value !== 'string') continue;
      // A list in JSON still ends at the closing tag of the argument that holds it.
      const outer = this.#surround(path.slice(0, 1)).hazards.filter(({ length }) => length > 1);
      if ([...hazards, ...outer].some((hazard) => value.includes(hazard))) return UNESCAPED;
      if (isBare && (value === '' || value !== value.trim())) return SAME_TEXT;
    }
    return undefined;
  }

  #ofValues(
    args: JsonObject,
    accepts: CallableTool['accepts'],
    isSame: (args: JsonObject) => boolean,
  ): string | undefined {
    for (const { path, value } of placesIn(args)) {
      const put = (other: unknown): JsonObject => replacedAt(args, path, other);
      const differing = (others: unknown[]): JsonObject[] =>
        others.filter((other) => !sameJson(other, value)).map(put);
      if (differing(nearValues(value)).some(isSame)) return SAME_TEXT;
      if (differing(otherTypes(value)).filter(accepts).some(isSame)) return SAME_TEXT;
      // Whether the template would spell it `true` or `True`, a reader that goes by the schema may take either.
      const literal = typeof value === 'string' ? literalIn(value) : undefined;
      if (literal !== undefined && this.#surround(path).isUntyped && accepts(put(literal))) return SAME_TEXT;
    }
    return undefined;
  }

  #probe(args: JsonObject): string {
    const call = { name: NAME, arguments: args };
    return unlessRefused(() => this.#writer.body({ calls: [call] }, [toolFor(call)])) ?? '';
  }

  #surround(path: Path): Surround {
    const kinds = path.map((step) => typeof step).join();
    const surround = this.#surrounds.get(kinds) ?? this.#findSurround(path);
    this.#surrounds.set(kinds, surround);
    return surround;
  }

  #findSurround(path: Path): Surround {
    const write = (value: unknown, hasNext = false): string => {
      const innermost =
        typeof path.at(-1) === 'number'
          ? [value, ...(hasNext ? [NEXT] : [])]
          : { [KEY]: value, ...(hasNext && { [`z${NEXT}`]: NEXT }) };
      const wrap = (inner: unknown, step: string | number): unknown =>
        typeof step === 'number' ? [inner] : { qouterq: inner };
      return this.#probe(path.slice(0, -1).reduceRight(wrap, innermost) as JsonObject);
    };
    const alone = write(VALUE);
    const atEnd = alone.split(VALUE)[1] ?? '';
    const [beforeNext = ''] = (write(VALUE, true).split(VALUE)[1] ?? '').split(new RegExp(`z?${NEXT}`));
    const quote = QUOTES.find((one) => atEnd.startsWith(one) && beforeNext.startsWith(one));
    const sharesSign = /^[^\s\w]/u.test(atEnd) && atEnd.charAt(0) === beforeNext.charAt(0);
    const [closer = sharesSign ? atEnd.charAt(0) : undefined] = wordsOf(commonStart(atEnd, beforeNext));
    const closers = atEnd.split(/q[a-z]+q/).flatMap(markersIn);
    const suspects = quote
      ? [quote, '\\', '\n', '\r', '\t']
      : closer
        ? [isTag(closer) ? (closer.split(KEY)[0] as string) : closer.charAt(0), ...closers]
        : [
            ...beforeNext.replace(/\w|(?<=\S) /g, ''),
            ...atEnd.charAt(0),
            '\n',
            '\r',
            ...QUOTES,
            ...this.#markers,
          ];
    const isVerbatim = (suspect: string): boolean =>
      write(`a${suspect}b`) === alone.replace(VALUE, () => `a${suspect}b`);
    return {
      hazards: [...new Set(suspects)].filter(isVerbatim),
      isBare: !quote && !closer,
      isUntyped: write(7) === write('7'),
      afterKey: alone.split(KEY)[1] ?? '',
    };
  }
}

/** Values that a careless template would write like this one. Undefined stands for none at all. */
function nearValues(value: unknown): unknown[] {
  if (typeof value === 'number')
    return [value === 0 ? undefined : -value, Math.round(value), Number(value.toPrecision(6))];
  if (typeof value === 'boolean') return [!value, undefined];
  if (typeof value !== 'string') return placesIn(value).length === 0 ? [undefined] : [];
  return [
    value === '' ? undefined : `${value}x`,
    value.trimStart(),
    value.trimEnd(),
    value.replace(/\s/g, ' '),
    value.replace(/ +/g, ' '),
    value.replace(/[\r\n]/g, ''),
    value.replace(/[^ -~\s]/g, ''),
    value.replaceAll('"', "'"),
    value.replaceAll('"', ''),
    value.replaceAll('&lt;', '<'),
    value.replaceAll('&amp;', '&'),
    value.replaceAll('\\n', '\n'),
    value.replaceAll('\n', '\\n'),
  ];
}

/** Values of another type that could be written like this one, and count if the schema allows them. */
function otherTypes(value: unknown): unknown[] {
  const empties = ['', null, [], {}];
  if (typeof value === 'string') return [...(value === '' ? empties : []), literalIn(value) ?? null, [value]];
  const json = JSON.stringify(value);
  const spaced = json.replace(/("(?:[^"\\]|\\.)*")|[,:]/g, (sign, quoted) => quoted ?? `${sign} `);
  const python = spaced
    .replaceAll('"', "'")
    .replace(/\b(true|false|null)\b/g, (word) => ({ true: 'True', false: 'False' })[word] ?? 'None');
  const isEmpty =
    value === null || ((isObject(value) || Array.isArray(value)) && placesIn(value).length === 0);
  const lone = Array.isArray(value) && value.length === 1 ? value : [];
  return [...new Set([json, spaced, python]), ...(isEmpty ? empties : []), ...lone];
}

/** What a string would be if it were not one. */
function literalIn(text: string): unknown {
  const word = text.trim().toLowerCase();
  if (Object.hasOwn(PYTHON_WORDS, word)) return PYTHON_WORDS[word];
  if (word !== '' && Number.isFinite(Number(word.replaceAll('_', ''))))
    return Number(word.replaceAll('_', ''));
  const parsed = parseJson(text) ?? parseJson(text.replaceAll("'", '"'));
  return typeof parsed === 'string' ? undefined : parsed;
}
