import { belongsTo, type CaseFinding, type CaseResult, type VariantResult } from '../../results/format.ts';
import { groupBy } from '../../support/group-by.ts';
import { kindOf } from '../causes.ts';
import { verdictRank } from '../standing.ts';

/** Variants that ended alike. `shown` stands for them all, and `findings` are its own. */
export interface Fold {
  variants: VariantResult[];
  shown: VariantResult;
  findings: CaseFinding[];
}

// The splits that show some cuts in few events come first.
const SPLITS = ['as-written', 'token-groups', 'tokens', 'random', 'whole'];

/** The worst comes first. */
export function foldVariants(result: CaseResult, step: number): Fold[] {
  const findingsOf = (variant: VariantResult): CaseFinding[] =>
    result.findings.filter((finding) => belongsTo(finding, variant));
  const variants = result.variants.filter((variant) => variant.step === step);
  return groupBy(variants, (variant) => likeness(variant, findingsOf(variant)))
    .map((group) => {
      const shown = group.reduce((best, other) => (rank(other) < rank(best) ? other : best));
      return { variants: group, shown, findings: findingsOf(shown) };
    })
    .sort((first, second) => verdictRank(first.shown.verdict) - verdictRank(second.shown.verdict));
}

function rank({ evidence, mode, split }: VariantResult): number {
  return (evidence ? 0 : 100) + (mode === 'streamed' ? 0 : 10) + SPLITS.indexOf(split);
}

// Ids, counts and event numbers differ in every exchange, also inside messages.
function likeness({ verdict, reason, matched, actual }: VariantResult, findings: CaseFinding[]): string {
  const faults = findings.map(
    (finding) => `${kindOf(finding)} ${finding.rule} ${finding.message.replace(/[\w-]+/g, withoutNumbers)}`,
  );
  const calls = actual?.calls.map(({ kind, name, text }) => [kind, name, text]);
  const turn = [
    actual?.content,
    actual?.reasoning,
    actual?.refusal,
    actual?.finishReason,
    actual?.error?.message,
  ];
  return JSON.stringify([verdict, reason, matched, [...new Set(faults)].sort(), turn, calls]);
}

function withoutNumbers(word: string): string {
  return /\d/.test(word) ? '#' : word;
}
