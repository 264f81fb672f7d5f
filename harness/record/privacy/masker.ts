import { isObject } from '../../support/json.ts';
import { escapeRegExp } from '../../support/text.ts';

// Anything shorter is a placeholder such as "none", and masking it would garble ordinary words.
const SHORTEST_SECRET = 8;
const RECOGNISABLE_START = 12;

// Text is often JSON inside JSON, where the letter of an escape is no part of the word after it.
const START = String.raw`(?:(?<![\p{L}\p{N}_\\])|(?<=\\[nrt])|(?<=\\u[\da-fA-F]{4})|(?<=\\\\))`;
const SLASH = String.raw`[\\/]{1,4}`;
const NAME = String.raw`[\p{L}\p{N}_.-]{1,64}`;
const PREFIXES = String.raw`sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xai-|nvapi-|pplx-|pypi-|AIza|ya29\.`;

/** Each has one group, which is the part to hide. */
const PATTERNS = Object.entries({
  'e-mail address': [
    String.raw`(?:${START}|(?<=\\)(?![nrtbfu]))([\p{L}\p{N}_][\p{L}\p{N}_.%+-]{0,63}@(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}{2,24})`,
  ],
  'home path': [
    String.raw`[\\/](?:home|Users)${SLASH}(${NAME}(?:(?: \p{Lu}\p{L}{0,30}){1,2}(?=[\\/]))?)`,
    `[A-Za-z]:${SLASH}users${SLASH}(${NAME})`,
  ],
  token: [
    String.raw`${START}(?:${PREFIXES})([\w-]{16,})`,
    String.raw`${START}(?:hf_|gsk_|npm_|r8_)([A-Za-z\d]{24,})`,
    String.raw`${START}(?:AKIA|ASIA)([A-Z\d]{16})`,
    String.raw`${START}(?<!-)eyJ([\w-]{8,4096}\.[\w-]{8,}\.[\w-]*)`,
    String.raw`Bearer ([\w.~+/=-]{16,})`,
    String.raw`://[^\s/:@"]{1,64}:([^\s/@"\\]{1,128})@`,
    String.raw`PRIVATE KEY-----((?:\s|\\+[nr])+[A-Za-z\d+/=]{16}[A-Za-z\d+/=\s\\]*)`,
  ],
}).flatMap(([kind, sources]) => sources.map((source) => ({ kind, pattern: new RegExp(source, 'dgu') })));

/** Hides personal data. Masked text keeps its length and punctuation, so every cut and escape stays in place. */
export class Masker {
  /** The kinds of thing that it has masked. */
  readonly found = new Set<string>();
  readonly #secrets: RegExp[];

  constructor(secrets: readonly string[] = []) {
    this.#secrets = secrets.filter(({ length }) => length >= SHORTEST_SECRET).map(secretPattern);
  }

  text(text: string): string {
    const secrets = this.#secrets.map((pattern) => ({ kind: 'key', pattern }));
    return [...secrets, ...PATTERNS].reduce((masked, { kind, pattern }) => {
      const result = hide(masked, pattern);
      if (result !== masked) this.found.add(kind);
      return result;
    }, text);
  }

  /** Masks the pieces as the one text that they spell. */
  pieces(pieces: readonly string[]): string[] {
    const whole = this.text(pieces.join(''));
    let end = 0;
    return pieces.map(({ length }) => {
      end += length;
      return whole.slice(end - length, end);
    });
  }

  value<Value>(value: Value): Value {
    if (typeof value === 'string') return this.text(value) as Value;
    if (Array.isArray(value)) return value.map((item) => this.value(item)) as Value;
    if (!isObject(value)) return value;
    const members = Object.entries(value).map(([key, member]) => [this.text(key), this.value(member)]);
    return Object.fromEntries(members) as Value;
  }
}

/** Also matches a secret that was cut off, or partly starred out by the server. */
function secretPattern(secret: string): RegExp {
  const start = escapeRegExp(secret.slice(0, RECOGNISABLE_START));
  const rest =
    secret.length > RECOGNISABLE_START ? `[\\w.~+/=*-]{0,${secret.length - RECOGNISABLE_START}}` : '';
  return new RegExp(`(${escapeRegExp(secret)}|${start}${rest})`, 'dg');
}

function hide(text: string, pattern: RegExp): string {
  let masked = '';
  for (const match of text.matchAll(pattern)) {
    const [start, end] = match.indices?.[1] ?? [match.index, match.index];
    const hidden = text
      .slice(start, end)
      .replace(/\\[nr]|[\p{L}\p{N}]/gu, (found) =>
        found.startsWith('\\') ? found : 'x'.repeat(found.length),
      );
    masked += text.slice(masked.length, start) + hidden;
  }
  return masked + text.slice(masked.length);
}
