import type { Emission } from '../corpus/case.ts';
import type { Split } from '../corpus/split-emission.ts';
import type { SkipKind, Verdict } from '../judge/finding.ts';
import type { Fitting } from '../support/schema-checker.ts';
import type { RESULTS_SCHEMA } from './results.schema.ts';

export type { Verdict };

/** The content of `results.json`, from which every report is made. */
export type Results = Fitting<
  typeof RESULTS_SCHEMA,
  // The schema leaves these lists open, so that they can grow without a new version.
  [
    { pattern: { $ref: '#/$defs/split' }; output: Split },
    { pattern: { $ref: '#/$defs/skipKind' }; output: SkipKind },
    { pattern: { $ref: '#/$defs/emission' }; output: Emission },
  ]
>;

export type Summary = Results['summary'];
export type Score = Summary['meaning'];
export type Grading = NonNullable<Results['grading']>;
export type Shard = NonNullable<Results['shard']>;
export type BaselineEntry = NonNullable<Results['baseline']>['stale'][number];

export type Bug = NonNullable<Results['bugs']>[number];

export type CaseResult = Results['cases'][number];
export type CaseFinding = CaseResult['findings'][number];
export type Difference = NonNullable<CaseResult['differences']>[number];
export type VariantResult = CaseResult['variants'][number];
export type KeptTurn = NonNullable<VariantResult['actual']>;
export type Evidence = NonNullable<VariantResult['evidence']>;
/** One way of running a case. */
export type Variant = Pick<VariantResult, 'api' | 'mode' | 'split' | 'trial'>;

export type LiveRun = NonNullable<Results['live']>;
export type LiveRates = Pick<LiveRun, 'server' | 'model' | 'speed'>;
export type Hardware = NonNullable<LiveRun['hardware']>;
export type LiveCase = NonNullable<CaseResult['live']>;
export type Trial = LiveCase['trials'][number];

export const MEASURES = ['firstTokenMs', 'firstCallMs', 'tokensPerSecond'] as const;
export type Measure = (typeof MEASURES)[number];

/** The dialect of the puppet on which a case with none of its own ran. Its verdict holds for that dialect only. */
export function borrowedBy({
  dialect,
  profile,
}: Pick<CaseResult, 'dialect' | 'profile'>): string | undefined {
  return profile === undefined ? undefined : dialect;
}

export function belongsTo(finding: CaseFinding, variant: Variant & { step: number }): boolean {
  return (
    finding.api === (variant.api ?? finding.api) &&
    finding.step === variant.step &&
    finding.mode === variant.mode &&
    finding.split === variant.split &&
    finding.trial === variant.trial
  );
}
