import type { Case, Step } from '../../corpus/case.ts';
import { asAnswer, type Dialect } from '../../corpus/dialect.ts';
import type { Unjudged } from '../../judge/finding.ts';
import type { Route } from '../../routes/route.ts';

interface Surroundings {
  route: Route;
  dialects: ReadonlyMap<string, Dialect>;
  claims: ReadonlySet<string>;
  whyNot(testCase: Case): Unjudged | undefined;
}

/** Finds a dialect that the target has for each case with none of its own. */
export class Borrowers {
  /** The dialects whose control case the target did not parse. */
  readonly lacking = new Set<string>();
  readonly #written: ReadonlyMap<string, Case>;
  readonly #around: Surroundings;
  /** Not those that are proven later, or a shard could choose otherwise than the whole run. */
  readonly #claimedAtStart: ReadonlySet<string>;
  readonly #moved: Case[] = [];

  constructor(cases: readonly Case[], around: Surroundings) {
    this.#written = new Map(cases.filter(({ borrows }) => borrows).map((one) => [one.id, one]));
    this.#around = around;
    this.#claimedAtStart = new Set(around.claims);
  }

  /** The case in the first dialect in which it can be sent, or else in its preferred one. */
  place(testCase: Case): Case {
    if (!testCase.borrows) return testCase;
    return this.#first(testCase, () => true) ?? this.#inDialect(testCase, testCase.dialect);
  }

  /** Puts the case off to a later round, if the target lacks its dialect and may have another. */
  moves(testCase: Case): boolean {
    const { claims } = this.#around;
    const isLacking = (name: string): boolean => this.lacking.has(name) && !claims.has(name);
    return isLacking(testCase.dialect) && this.#move(testCase, (name) => !isLacking(name));
  }

  /** The same for a case whose puppet did not start. Trying every other dialect could take very long. */
  movesToProven(testCase: Case): boolean {
    const { claims } = this.#around;
    return (
      !claims.has(testCase.dialect) &&
      this.#move(testCase, (name) => claims.has(name) && !this.#claimedAtStart.has(name))
    );
  }

  takeMoved(): Case[] {
    return this.#moved.splice(0);
  }

  #move({ id }: Case, isOpen: (dialect: string) => boolean): boolean {
    const written = this.#written.get(id);
    const placed = written && this.#first(written, isOpen);
    if (placed) this.#moved.push(placed);
    return placed !== undefined;
  }

  #first(written: Case, isOpen: (dialect: string) => boolean): Case | undefined {
    const isClaimed = (name: string): number => Number(this.#claimedAtStart.has(name));
    const names = (written.borrows ?? []).filter(isOpen).sort((a, b) => isClaimed(b) - isClaimed(a));
    for (const name of names) {
      const placed = this.#inDialect(written, name);
      const unjudged = this.#around.whyNot(placed);
      if (!unjudged) return placed;
      // No other reason depends on the dialect.
      if (unjudged.skip_kind !== 'undeliverable') break;
    }
    return undefined;
  }

  #inDialect(written: Case, dialect: string): Case {
    const { route, dialects } = this.#around;
    const placed = { ...written, dialect };
    if (route.spoken) return route.spoken(placed);
    // A parser may rightly drop words that stand outside the markers of an answer.
    const profile = this.#claimedAtStart.has(dialect) ? dialects.get(dialect)?.profiles?.[0] : undefined;
    const framed = ({ emission, ...step }: Step): Step => ({
      ...step,
      emission: { ...emission, text: emission.text && asAnswer(profile, emission.text) },
    });
    return { ...placed, steps: placed.steps.map(framed) as Case['steps'] };
  }
}
