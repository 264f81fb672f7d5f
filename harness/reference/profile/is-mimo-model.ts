/** `mimo-v2-flash` and its like are left out: only the dotted versions are known to write bare blocks. */
export function isMimoModel(id: string | undefined): boolean {
  return /(?:^|[/-])mimo-v2(?:\.|$)/i.test(id ?? '');
}
