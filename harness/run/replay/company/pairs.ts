import type { Case } from '../../../corpus/case.ts';
import type { CaseResult } from '../../../results/format.ts';
import { groupBy } from '../../../support/group-by.ts';
import { finestOf, isOverloaded } from './player.ts';

const LONGEST_EMISSION = 2000;

/**
 * Chooses the cases to overlap on purpose: two with different values for each kind of answer that the target
 * gets right alone. A parser keeps other state for text, reasoning and calls, and each dialect has its own.
 */
export class Pairs {
  /** Each chosen case's own result. */
  readonly results = new Map<Case, CaseResult>();
  readonly #order: ReadonlyMap<Case, number>;
  readonly #kinds = new Map<string, Case[]>();
  readonly #done: Set<string>;

  /** `done` holds the kinds that earlier batches have overlapped. */
  constructor(cases: Iterable<Case>, done: Set<string>) {
    this.#order = new Map([...cases].map((testCase, index) => [testCase, index]));
    this.#done = done;
  }

  offer(testCase: Case, result: CaseResult): void {
    const kind = kindOf(testCase, result);
    if (kind === undefined || this.#done.has(kind)) return;
    this.results.set(testCase, result);
    // Results come in any order, and the choice must not depend on that.
    const rivals = [...(this.#kinds.get(kind) ?? []), testCase].sort(
      (one, other) => (this.#order.get(one) ?? 0) - (this.#order.get(other) ?? 0),
    );
    const kept = groupBy(rivals, valuesOf)
      .map(([first]) => first)
      .slice(0, 2);
    for (const rival of rivals) if (!kept.includes(rival)) this.results.delete(rival);
    this.#kinds.set(kind, kept);
  }

  /** A case that is the only one of its kind is paired with another such, or else with a control case. */
  *take(control: Case): Iterable<[Case, Case]> {
    const kinds = [...this.#kinds].sort(([one], [other]) => (one < other ? -1 : 1));
    let single: Case | undefined;
    for (const [kind, [first, second]] of kinds) {
      this.#done.add(kind);
      const partner = second ?? single;
      if (!second) single = single ? undefined : first;
      if (first && partner) yield [first, partner];
    }
    if (single) yield [single, control];
  }
}

function kindOf({ steps, dialect }: Case, { variants, findings }: CaseResult): string | undefined {
  const [{ emission, retry }, next] = steps;
  if (next || retry || emission.end !== 'stop' || variants.length === 0) return undefined;
  const variant = finestOf(variants);
  const { actual } = variant;
  const isSound = variant.mode === 'streamed' && variant.matched !== undefined && !isOverloaded(variant);
  if (!isSound || !actual || actual.error || findings.some(({ timing }) => timing)) return undefined;
  if (emission.text.length + JSON.stringify(emission.calls).length > LONGEST_EMISSION) return undefined;
  const isParsed = actual.content.trim() !== emission.text.trim();
  const parts = [Math.min(emission.calls.length, 2), actual.reasoning !== '', actual.calls.length > 0];
  return [isParsed ? dialect : '', ...parts].join();
}

function valuesOf({ steps: [{ expect }] }: Case): string {
  const [{ content, reasoning, calls }] = expect;
  return calls.map(({ text }) => text).join() || reasoning || content;
}
