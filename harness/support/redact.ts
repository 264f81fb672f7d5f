// Anything shorter is a placeholder such as "none", and hiding it would garble ordinary words.
const SHORTEST_SECRET = 6;
const RECOGNISABLE_START = 12;

/** Hides a secret in text, also where the text was cut off in the middle of it. */
export function redact(text: string, secret: string | undefined): string {
  if (secret === undefined || secret.length < SHORTEST_SECRET) return text;
  const remainder = secret.slice(RECOGNISABLE_START);
  const [before = '', ...afters] = text.split(secret.slice(0, RECOGNISABLE_START));
  const rests = afters.map((after) => {
    let shared = 0;
    while (shared < remainder.length && after[shared] === remainder[shared]) shared++;
    return after.slice(shared);
  });
  return [before, ...rests].join('[API key]');
}
