import type { Case } from '../../../corpus/case.ts';
import type { CaseResult, Variant, VariantResult } from '../../../results/format.ts';
import { isAboutMeaning } from '../../../results/summary.ts';
import { groupBy } from '../../../support/group-by.ts';
import type { Health } from '../../health.ts';
import { unjudgedResult } from '../case.ts';
import { CrossTalk } from './cross-talk.ts';
import { Floor } from './floor.ts';
import { findingsIn, isOverloaded, type Player, sameVariant } from './player.ts';

/**
 * Runs the cases of a batch side by side, with the results that each would have alone.
 * Nothing that goes wrong in company stands until it has been seen with no other request under way.
 */
export class Company {
  readonly #player: Player;
  readonly #health: Health;
  readonly #floor: Floor<Case>;
  readonly #crossTalk: CrossTalk;
  /** The faults of form that the target has shown alone, which need not be shown again for each case. */
  readonly #habits = new Set<string>();
  /** The cases that were under way when the target went down, until one of them brings it down alone. */
  #suspects: { ids: string; restarts: number } | undefined;

  constructor(player: Player, concurrency: number) {
    this.#player = player;
    this.#health = player.session.health;
    this.#floor = new Floor(concurrency);
    this.#crossTalk = new CrossTalk(player, (cases) => this.#stayedUp(cases));
  }

  runAlone(testCase: Case): Promise<CaseResult> {
    return this.#alone(() => {
      this.#health.throwIfLost();
      return this.#player.alone(testCase);
    });
  }

  async run(testCase: Case): Promise<CaseResult> {
    const [health, floor, player] = [this.#health, this.#floor, this.#player];
    if (floor.limit === 1) return this.runAlone(testCase);

    const { value, others } = await floor.share(testCase, async () => {
      health.throwIfLost();
      return { limit: floor.limit, restarts: health.restarts, together: await player.inCompany(testCase) };
    });
    const { limit, restarts, together } = value;
    const isClear = (): boolean => together !== undefined && this.#doubtful(together).length === 0;
    if (together && isClear() && !player.hasDoubtedHealth) return together;

    return this.#alone(async () => {
      await this.#stayedUp([testCase, ...others]);
      if (together && isClear()) return together;
      if (health.lost)
        return unjudgedResult(testCase, { verdict: 'error', reason: `the target is down: ${health.lost}` });
      if (!together || health.restarts > restarts) return player.alone(testCase);
      if (together.variants.some(isOverloaded)) {
        const alone = await player.alone(testCase);
        if (!alone.variants.some(isOverloaded)) floor.limit = Math.min(floor.limit, Math.ceil(limit / 2));
        return alone;
      }
      const alone = await this.#confirm(testCase, together);
      if (alone === together || health.lost || health.restarts > restarts) return alone;
      const result = await this.#crossTalk.explain(testCase, alone, together, others.slice(0, limit - 1));
      if (this.#crossTalk.isProven) floor.limit = 1;
      return result;
    });
  }

  /** Overlaps each pair on purpose, once no case is running, and yields the results that change. */
  async *overlap(pairs: Iterable<[Case, Case]>, results: Map<Case, CaseResult>): AsyncIterable<CaseResult> {
    yield* this.#crossTalk.overlap(pairs, results);
    this.#reportOutage();
  }

  #alone(work: () => Promise<CaseResult>): Promise<CaseResult> {
    return this.#floor.alone(async () => {
      const result = await work();
      if (!this.#floor.isWantedAlone) this.#reportOutage();
      return result;
    });
  }

  /** Repeats one variant for each way in which the case went wrong, and the whole case only if one differs. */
  async #confirm(testCase: Case, together: CaseResult): Promise<CaseResult> {
    const { restarts } = this.#health;
    const samples = this.#doubtful(together);
    // The other variants are compared with the first.
    const compares = together.findings.some(({ rule }) => rule === 'stream/matches-non-stream');
    const isSampled = (variant: Variant, index: number): boolean =>
      (compares && index === 0) || samples.some((sample) => sameVariant(sample, variant));
    const again = await this.#player.alone(testCase, this.#player.variantsOf(testCase).filter(isSampled));
    if (this.#health.lost || this.#health.restarts > restarts) return again;

    const repeats = (sample: VariantResult): boolean => {
      const twin = again.variants.find((other) => sameVariant(other, sample) && other.step === sample.step);
      return twin !== undefined && this.#symptoms(again, twin) === this.#symptoms(together, sample);
    };
    if (!samples.every(repeats)) return this.#player.alone(testCase);
    for (const { rule, message } of again.findings)
      if (!isAboutMeaning(rule)) this.#habits.add(`${rule} ${message}`);
    return together;
  }

  #doubtful(result: CaseResult): VariantResult[] {
    const troubled = result.variants.filter((variant) => this.#symptoms(result, variant) !== '');
    return groupBy(troubled, (variant) => this.#symptoms(result, variant)).map(([first]) => first);
  }

  /** All that company might have caused in one variant, as a text to compare. */
  #symptoms(result: CaseResult, variant: VariantResult): string {
    if (variant.verdict === 'pass' && variant.matched !== 'clear-error') return '';
    const findings = findingsIn(result, variant)
      .filter(({ rule, message, step }) => step === variant.step && !this.#habits.has(`${rule} ${message}`))
      .map(({ rule, message }) => (rule.startsWith('expect/') ? `${rule} ${message}` : rule));
    const unjudged = variant.reason === undefined ? '' : (variant.skip_kind ?? 'error');
    return [unjudged, variant.matched === 'clear-error' ? 'clear-error' : '', ...findings].join('');
  }

  /** Makes the check that had to wait while the `cases` were under way, and restarts a target that is down. */
  async #stayedUp(cases: readonly Case[]): Promise<boolean> {
    const health = this.#health;
    if (!this.#player.hasDoubtedHealth || health.lost) return !health.lost;
    this.#player.hasDoubtedHealth = false;
    const symptom = await health.check(false);
    if (symptom === undefined) return true;
    const ids = cases.map(({ id }) => id).sort();
    if (await health.recover(symptom)) this.#suspects ??= { ids: ids.join(', '), restarts: health.restarts };
    else {
      this.#player.session.problem(
        `The target went down while ${ids.join(', ')} ran side by side. With --concurrency 1, each runs alone.`,
      );
    }
    return false;
  }

  #reportOutage(): void {
    const suspects = this.#suspects;
    this.#suspects = undefined;
    if (suspects?.restarts !== this.#health.restarts) return;
    // No case can be blamed, but a run in which the target went down is no success.
    this.#player.session.problem(
      `The target was down when ${suspects.ids} ran side by side, and was restarted. None of them brings it down alone. See its log.`,
    );
    this.#floor.limit = 1;
  }
}
