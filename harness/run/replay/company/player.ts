import type { Case } from '../../../corpus/case.ts';
import type { CaseFinding, CaseResult, Variant, VariantResult } from '../../../results/format.ts';
import { CallproofError } from '../../../support/errors.ts';
import type { Health } from '../../health.ts';
import { unjudgedResult } from '../case.ts';
import type { ReplaySession } from '../step.ts';

const OVERLOADED = [408, 429, 502, 503, 504];
// Some servers say it with a 500, or inside a stream.
const OUT_OF_CAPACITY = /busy|overload|capacity|too many|rate.?limit|out of memory|context size|kv cache/i;

type Session = ReplaySession & { health: Health };
type Play = (session: ReplaySession, testCase: Case, variants: readonly Variant[]) => Promise<CaseResult>;

/** Runs one case of a batch, in all its variants unless some are named. */
export class Player {
  readonly session: Session;
  readonly variantsOf: (testCase: Case) => readonly Variant[];
  /** An answer in company called for the control case, which would prove nothing while others are under way. */
  hasDoubtedHealth = false;
  readonly #play: Play;

  constructor(session: Session, variantsOf: Player['variantsOf'], play: Play) {
    this.session = session;
    this.variantsOf = variantsOf;
    this.#play = play;
  }

  alone(testCase: Case, variants = this.variantsOf(testCase)): Promise<CaseResult> {
    return this.#play(this.session, testCase, variants).catch((error) => this.#ownFault(testCase, error));
  }

  /** Undefined if it could not be run to its end, of which company may be the cause. */
  async inCompany(
    testCase: Case,
    variants = this.variantsOf(testCase),
    target = this.session.target,
  ): Promise<CaseResult | undefined> {
    const doubt = async (): Promise<undefined> => {
      this.hasDoubtedHealth = true;
    };
    const health = { lost: undefined, check: doubt, recover: async () => false };
    return this.#play({ ...this.session, target, health, inCompany: true }, testCase, variants).catch(() => {
      this.session.signal.throwIfAborted();
      return doubt();
    });
  }

  /** A reply that trips callproof itself costs its case, and not the run. */
  #ownFault(testCase: Case, error: unknown): CaseResult {
    if (this.session.signal.aborted || error instanceof CallproofError) throw error;
    const [what, where = ''] = String(error instanceof Error ? error.stack : error).split(/\n\s+(?=at )/);
    return unjudgedResult(testCase, {
      verdict: 'error',
      reason: `internal error, please report it: ${what} ${where}`.trim(),
    });
  }
}

export function sameVariant(one: Variant, other: Variant): boolean {
  return one.mode === other.mode && one.split === other.split;
}

export function findingsIn({ findings }: CaseResult, variant: Variant): CaseFinding[] {
  return findings.filter((finding) => sameVariant(finding, variant));
}

/** It timed out, got no response, or was told to come back later. Under load, none of that is a fault. */
export function isOverloaded({ verdict, evidence, actual }: VariantResult): boolean {
  if (verdict === 'error' || actual === undefined) return true;
  return OVERLOADED.includes(evidence?.status ?? 0) || OUT_OF_CAPACITY.test(actual.error?.message ?? '');
}

/** The stream with the most deltas that an engine could write, or else the buffered request. */
export function finestOf<One extends Variant>(variants: readonly One[]): One {
  const streams = variants.filter(({ mode }) => mode === 'streamed');
  return (streams.find(({ split }) => split === 'tokens') ?? streams[0] ?? variants[0]) as One;
}
