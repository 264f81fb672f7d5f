import { unknownName } from '../support/did-you-mean.ts';
import type { Case } from './case.ts';

export const HEALING = 'healing';

export function checkClaims(claims: readonly string[], dialects: readonly string[]): void {
  const unknown = claims.find((claim) => claim !== HEALING && !dialects.includes(claim));
  if (unknown !== undefined) throw unknownName('claim', unknown, [HEALING, ...dialects]);
}

/** Whether a target with these claims is held to the case's listed outcomes. */
export function binds({ level, dialect }: Case, claims: ReadonlySet<string>): boolean {
  if (level === 'contract') return true;
  if (level === 'parse') return claims.has(dialect);
  // With no dialect beside it, the claim would otherwise mean nothing and pass unexamined.
  return claims.has(HEALING) && (claims.has(dialect) || claims.size === 1);
}
