// Anything shorter is a placeholder such as "none", and hiding it would garble ordinary words.
const SHORTEST_SECRET = 6;
const RECOGNISABLE = 12;
// Any recognisable stretch holds a whole anchor.
const ANCHOR = RECOGNISABLE / 2;
const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

export const HIDDEN_SECRET = '[API key]';

export type Secrets = string | undefined | readonly (string | undefined)[];
type Span = [start: number, end: number];

/** Hides secrets in text, also where they are escaped, or where an excerpt holds only a stretch of one. */
export function redact(text: string, secrets: Secrets): string {
  return redactor(secrets)(text);
}

/** The same, for many texts. */
export function redactor(secrets: Secrets): (text: string) => string {
  const usable = [secrets]
    .flat()
    .filter((secret) => secret !== undefined && secret.length >= SHORTEST_SECRET);
  const spellings = [...new Set((usable as string[]).flatMap(spellingsOf))];
  return (text) => {
    const spans = spellings.flatMap((spelling) => spansOf(text, spelling)).sort(([a], [b]) => a - b);
    let safe = '';
    let done = 0;
    for (const [start, end] of spans) {
      if (start >= done) safe += `${text.slice(done, start)}${HIDDEN_SECRET}`;
      done = Math.max(done, end);
    }
    return safe + text.slice(done);
  };
}

function spellingsOf(secret: string): string[] {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const json = inJson(secret);
  const escaped = [
    secret,
    json,
    json.replaceAll('/', '\\/'),
    json.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`),
    secret.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character),
    secret.replaceAll("'", "'\\''"),
    new URLSearchParams({ v: secret }).toString().slice('v='.length),
  ];
  // A message quotes an event, which is JSON already.
  return [...escaped, ...escaped.map(inJson)];
}

function spansOf(text: string, secret: string): Span[] {
  const spans: Span[] = [];
  for (let offset = 0; offset + ANCHOR <= secret.length; offset += ANCHOR) {
    const anchor = secret.slice(offset, offset + ANCHOR);
    for (let at = text.indexOf(anchor); at >= 0; at = text.indexOf(anchor, at + 1)) {
      let before = 0;
      let after = ANCHOR;
      while (before < offset && text[at - before - 1] === secret[offset - before - 1]) before++;
      while (offset + after < secret.length && text[at + after] === secret[offset + after]) after++;
      if (before + after >= Math.min(RECOGNISABLE, secret.length)) spans.push([at - before, at + after]);
    }
  }
  return spans;
}

const KEY_PARAMETER = /[?&][\w-]*(?:key|token|secret|sig|signature|password|auth|code)=([^&#\s]+)/gi;

/** The values of query parameters such as `key` and `access_token`, as some gateways take their key there. */
export function keysInUrl(url: string | undefined): string[] {
  const written = [...(url ?? '').matchAll(KEY_PARAMETER)].map(([, value = '']) => value);
  return written.flatMap((value) => [value, new URLSearchParams(`v=${value}`).get('v') ?? value]);
}

const SECRET_WORD =
  '(?:keys?|token|secrets?|password|passwd|passphrase|auth|authorization|credentials?|cookie|signature)';
const SECRET_NAME = new RegExp(`${SECRET_WORD}$`, 'i');
// These are a model's markers, which results must show.
const MARKER_NAME = /(?:^|[_-])(?:bos|eos|eot|pad|unk|stop|start|end|special)[_-]?token$/i;
const SECRETS_IN_TEXT = [
  // `--api-key VALUE`, `HF_TOKEN=VALUE` or `master_key: VALUE`, unless the value is a path or is filled in later.
  new RegExp(
    String.raw`(?:--[\w-]{0,40}${SECRET_WORD} |${SECRET_WORD}["']?(?:=|: ))["']?([^\s"'{$<[/.~-][^\s"'&]*)`,
    'gi',
  ),
  /\b(?:Bearer|Basic) ([\w.~+/=-]+)/g,
  /:\/\/[^\s/:@]*:([^\s/@]+)@/g,
  // Keys are long and random, and names of models and files are made of shorter words.
  /(?<![a-z\d])(?=[a-z]*\d)(?=\d*[a-z])([a-z\d]{24,})/gi,
];

/** What is a secret by its name or by its look, at any depth of some settings. */
export function secretsIn(value: unknown, isSecret = false): string[] {
  if (typeof value === 'string') {
    const found = SECRETS_IN_TEXT.flatMap((pattern) =>
      [...value.matchAll(pattern)].flatMap(([, secret]) => secret ?? []),
    );
    return [...(isSecret ? [value] : []), ...found, ...keysInUrl(value)];
  }
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, member]) =>
    secretsIn(member, isSecret || (SECRET_NAME.test(name) && !MARKER_NAME.test(name))),
  );
}
