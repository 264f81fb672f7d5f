const MAX_LENGTH = 256;
const MAX_PATHS = 1e6;
const ESCAPE_OR_CLASS = /\\[pPu]\{[\w=]+\}|\\.|\[(?:\\.|[^\]\\])*\]/gs;

/** Tests a key against a client's regular expression. One that is invalid or may be slow matches nothing. */
export function matchesPattern(key: string, pattern: string): boolean {
  if (Math.max(key.length, pattern.length) > MAX_LENGTH || mostPaths(pattern, key.length) > MAX_PATHS)
    return false;
  // JSON Schema asks for Unicode mode, which refuses common escapes such as `\_`.
  return (compile(pattern, 'u') ?? compile(pattern, ''))?.test(key) ?? false;
}

/** An upper bound on the ways that backtracking can try. */
function mostPaths(pattern: string, length: number): number {
  const operators = pattern.replace(ESCAPE_OR_CLASS, 'x').replaceAll('(?', '(');
  if (/\)[*+{]/.test(operators)) return Number.POSITIVE_INFINITY;
  const count = (operator: RegExp): number => operators.match(operator)?.length ?? 0;
  // Each place at which a match may start is one more choice.
  return (length + 1) ** (count(/[*+{]/g) + 1) * 2 ** count(/[?|]/g);
}

function compile(pattern: string, flags: string): RegExp | undefined {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return undefined;
  }
}
