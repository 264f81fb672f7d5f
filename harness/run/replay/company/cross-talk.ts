import type { Case } from '../../../corpus/case.ts';
import { verdictOf, worstOf } from '../../../judge/finding.ts';
import { streamIsolated } from '../../../judge/rules/stream/isolated.ts';
import type { CaseFinding, CaseResult, Variant, VariantResult } from '../../../results/format.ts';
import type { ReplayTarget } from '../../../routes/route.ts';
import { excerpt } from '../../../support/text.ts';
import { Meeting, Turns } from '../../../upstream/turns.ts';
import { findingsIn, finestOf, isOverloaded, type Player, sameVariant } from './player.ts';

const MEETING_MS = 1000;
// If a target errs by chance, all five errors fall on the quarter of the trials in company once in a thousand.
const TRIALS = { wrongInCompany: 5, aloneForEach: 3, aloneFirst: 8, beforeGivingUp: 8, mostInCompany: 32 };

/** Overlaps requests on purpose, and tells a fault that company causes from one that comes by chance. */
export class CrossTalk {
  isProven = false;
  /** A request that was right alone has also been wrong alone. */
  #isFlaky = false;
  /** How often the target would not serve some requests at once. A busy machine may look like that, but seldom twice. */
  #rebuffs = 0;
  #wentDown = false;
  readonly #player: Player;
  readonly #stayedUp: (cases: readonly Case[]) => Promise<boolean>;

  constructor(player: Player, stayedUp: (cases: readonly Case[]) => Promise<boolean>) {
    this.#player = player;
    this.#stayedUp = stayedUp;
  }

  /** `results` are those that the cases had before. A partner that has none is not judged. */
  async *overlap(pairs: Iterable<[Case, Case]>, results: Map<Case, CaseResult>): AsyncIterable<CaseResult> {
    for (const pair of pairs) {
      // Shared state often harms only the first request, or only the last. A control case cannot show that.
      for (const cases of results.has(pair[1]) ? [pair] : [pair, pair.toReversed()]) {
        if (this.#rebuffs > 1 || this.#wentDown || this.#isFlaky || this.#isLost) return;
        const trials = await this.#interleave(cases.map((testCase) => this.#finest(testCase)));
        for (const [index, testCase] of cases.entries()) {
          const [before, together] = [results.get(testCase), trials[index]];
          if (!before || !together) continue;
          const result = await this.explain(testCase, before, together, cases.toSpliced(index, 1));
          if (result === before) continue;
          results.delete(testCase);
          yield result;
        }
      }
    }
  }

  /** The result that a case has alone, with what only went wrong `together` with the `others`. */
  async explain(
    testCase: Case,
    alone: CaseResult,
    together: CaseResult,
    others: Case[],
  ): Promise<CaseResult> {
    const wrong = wrongIn(together, alone);
    if (!wrong) return alone;
    const { mode, split, step, event } = wrong;
    const { api } = this.#player.session.client;
    const variant = { mode, split };
    const culprits = await this.#inquire(testCase, variant, alone, others);
    // The events that these pointed at make way for those of the request in company.
    const own = findingsIn(alone, variant).map((finding) => ({ ...finding, event: undefined }));

    if (!culprits) {
      if (wrong.rule === streamIsolated.id) return alone;
      const [severity, note] = this.#isFlaky
        ? (['error', 'The target also errs now and then when a request is alone.'] as const)
        : (['warning', 'It happened beside other requests, and not again with or without them.'] as const);
      const message = `${wrong.message} ${note}`;
      return withVariant(alone, together, variant, [
        ...own,
        { ...wrong, api, severity, message, timing: true },
      ]);
    }
    const beside = culprits.map(({ id }) => id);
    const finding: CaseFinding = {
      ...{ rule: streamIsolated.id, severity: 'error', api, mode, split, step, event, beside, timing: true },
      message: `Expected the same answer as alone, but it goes wrong beside ${beside.join(' and ')}. ${wrong.message}`,
      breaks: 'Any client, as soon as the server has two requests at once.',
    };
    return withVariant(alone, together, variant, [...own, finding]);
  }

  get #isLost(): boolean {
    return this.#player.session.health.lost !== undefined;
  }

  /** The cases beside which the variant goes wrong again and again, provided that it never does alone. */
  async #inquire(
    testCase: Case,
    variant: Variant,
    alone: CaseResult,
    others: Case[],
  ): Promise<Case[] | undefined> {
    const staysRightAlone = async (times: number): Promise<boolean> => {
      for (let time = 0; time < times && !this.#isFlaky && !this.#isLost; time++)
        this.#isFlaky = wrongIn(await this.#player.alone(testCase, [variant]), alone) !== undefined;
      return !this.#isFlaky && !this.#isLost;
    };
    let goesFirst = true;
    const goesWrongBeside = async (cases: readonly Case[]): Promise<boolean> => {
      if (this.#wentDown) return false;
      const partners = cases.map((other) => this.#finest(other));
      const place = goesFirst ? 0 : partners.length;
      const trial = (await this.#interleave(partners.toSpliced(place, 0, [testCase, variant])))[place];
      const isWrong = trial !== undefined && wrongIn(trial, alone) !== undefined;
      if (!isWrong) goesFirst = !goesFirst;
      return isWrong;
    };

    if (!(await staysRightAlone(this.isProven ? 1 : TRIALS.aloneFirst)) || others.length === 0)
      return undefined;
    if (!this.isProven) {
      let [trials, wrong] = [0, 0];
      while (
        wrong < TRIALS.wrongInCompany &&
        trials < (wrong ? TRIALS.mostInCompany : TRIALS.beforeGivingUp)
      ) {
        trials++;
        if (await goesWrongBeside(others)) wrong++;
      }
      const isSoundAlone = await staysRightAlone(trials * TRIALS.aloneForEach);
      if (!isSoundAlone || wrong < TRIALS.wrongInCompany) return undefined;
      this.isProven = true;
    }
    for (const other of others.length > 1 ? others : [])
      if ((await goesWrongBeside([other])) || (await goesWrongBeside([other]))) return [other];
    return others;
  }

  /** Sends the requests at the same moment, and has the model write them by turns where the route can. */
  async #interleave(members: readonly [Case, Variant][]): Promise<(CaseResult | undefined)[]> {
    const { target } = this.#player.session;
    const cases = members.map(([testCase]) => testCase);
    const start = new Meeting(cases, target.endpoint.idleMs);
    const turns = new Turns(cases, Math.min(MEETING_MS, target.endpoint.idleMs / 2));
    const stage: ReplayTarget['stage'] = async (attempt) => {
      const staged = await target.stage(attempt);
      staged.interleave?.(turns.of(attempt.testCase));
      await start.arrive(attempt.testCase);
      return staged;
    };
    const meeting: ReplayTarget = Object.create(target, { stage: { value: stage } });
    const results = await Promise.all(
      members.map(([testCase, variant]) =>
        this.#player.inCompany(testCase, [variant], meeting).finally(() => {
          start.leave(testCase);
          turns.leave(testCase);
        }),
      ),
    );
    this.#wentDown = !(await this.#stayedUp(cases));
    if (this.#wentDown) return [];
    if (turns.wasMissed || results.some((result) => result?.variants.some(isOverloaded))) this.#rebuffs++;
    // What the requests left in a shared parser must not be held against the next one that runs alone.
    if (results.some((result) => result?.verdict === 'fail'))
      for (const [testCase, variant] of members) await this.#player.alone(testCase, [variant]);
    return results;
  }

  #finest(testCase: Case): [Case, Variant] {
    return [testCase, finestOf(this.#player.variantsOf(testCase))];
  }
}

/** What is wrong with a request of the trial that met its expectation alone, without this fault. */
function wrongIn(trial: CaseResult, alone: CaseResult): Omit<CaseFinding, 'api'> | undefined {
  for (const variant of trial.variants) {
    const { mode, split, step, actual } = variant;
    const usual = alone.variants.find((other) => sameVariant(other, variant) && other.step === step);
    if (usual?.matched === undefined || isOverloaded(variant)) continue;
    // A difference between variants may be the other's doing.
    const known = ['stream/matches-non-stream', ...findingsIn(alone, variant).map(({ rule }) => rule)];
    const novel = findingsIn(trial, variant).filter(
      (finding) => finding.step === step && finding.severity === 'error' && !known.includes(finding.rule),
    );
    if (novel.length > 0) return novel.find(({ rule }) => rule.startsWith('expect/')) ?? novel[0];

    // A target may hand one request the answer of another, and never ask the model.
    const [expected, got] = [wordsOf(usual.actual), wordsOf(actual)];
    if (variant.skip_kind !== 'unproven' || actual?.error || got === expected) continue;
    const message = `Expected ${excerpt(expected)}, got ${excerpt(got)}.`;
    return { rule: streamIsolated.id, severity: 'error', message, mode, split, step };
  }
  return undefined;
}

function wordsOf(turn: VariantResult['actual']): string {
  const calls = (turn?.calls ?? []).map(({ name, text }) => name + text);
  return [turn?.reasoning, turn?.content, ...calls].join(' ').trim();
}

/** The result `alone`, with one variant as it went `together`, and with these findings for it. */
function withVariant(
  alone: CaseResult,
  together: CaseResult,
  variant: Variant,
  findings: CaseFinding[],
): CaseResult {
  const variants = alone.variants.map((usual): VariantResult => {
    const own = sameVariant(usual, variant) ? findings.filter(({ step }) => step === usual.step) : [];
    const seen = together.variants.find((one) => sameVariant(one, usual) && one.step === usual.step);
    if (!seen || !own.some(({ timing }) => timing)) return usual;
    return { ...seen, verdict: verdictOf(own), reason: undefined, skip_kind: undefined };
  });
  const others = alone.findings.filter((finding) => !sameVariant(finding, variant));
  return { ...alone, ...worstOf(variants), variants, findings: [...others, ...findings] };
}
