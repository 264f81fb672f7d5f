import { setTimeout as sleep } from 'node:timers/promises';
import type { Case } from '../corpus/case.ts';
import type { Variant } from '../results/format.ts';
import type { Route } from '../routes/route.ts';
import { CallproofError } from '../support/errors.ts';
import { otherBaseHint } from '../wire/api-base.ts';
import { openingRequest } from './replay/case.ts';
import { deliver, type Line, troubleWith } from './replay/deliver.ts';

const RETRY_MS = 250;
const PATIENCE_MS = 1000;
// A gateway may rest its upstream for a few seconds after a failure, which is no fault.
const COOL_DOWN_MS = 10_000;

interface Problem {
  reason: string;
  /** Absent if no response came. */
  status?: number;
}

/** Uses the plain control case to tell a working target from one that is not set up, or is down. */
export class Health {
  readonly #line: Line;
  readonly #control: Case;
  readonly #variant: Variant;
  /** Why nothing more can be judged, once that is so. */
  lost: string | undefined;

  private constructor(line: Line, control: Case, variant: Variant) {
    this.#line = line;
    this.#control = control;
    this.#variant = variant;
  }

  /** One mode is enough: a target that gets the other wrong is for the cases to judge. */
  static async establish(line: Line, route: Route, control: Case): Promise<Health> {
    const variants = route.variantsOf(control);
    let firstProblem: Problem | undefined;
    for (const mode of control.modes) {
      const variant = variants.find((candidate) => candidate.mode === mode);
      if (!variant) continue;
      const health = new Health(line, control, variant);
      const problem = await health.#probe();
      if (!problem) return health;
      firstProblem ??= problem;
    }
    throw new CallproofError(
      'setup',
      `The plain control case did not work: ${firstProblem?.reason}. ${line.target.setupHint}${otherBaseHint(line.target.endpoint.url, firstProblem?.status, '--url')}`,
    );
  }

  /** Why the control case no longer works, or undefined if it does. */
  async check(afterScriptedFailure: boolean): Promise<string | undefined> {
    const started = performance.now();
    for (;;) {
      const problem = await this.#probe();
      const patience = afterScriptedFailure && problem?.status ? COOL_DOWN_MS : PATIENCE_MS;
      if (!problem || performance.now() - started > patience) return problem?.reason;
      await sleep(RETRY_MS, null, { signal: this.#line.signal });
    }
  }

  /** Restarts a target that is down, or records that it is lost. */
  async recover(reason: string): Promise<boolean> {
    const { target } = this.#line;
    this.lost = reason;
    if (!target.restart) return false;
    try {
      await target.restart();
      this.lost = (await this.#probe())?.reason;
    } catch (error) {
      if (!(error instanceof CallproofError)) throw error;
      this.lost = error.message;
    }
    return this.lost === undefined;
  }

  async #probe(): Promise<Problem | undefined> {
    const testCase = this.#control;
    const request = openingRequest(testCase, this.#variant, this.#line.unsupported);
    const trip = await deliver(this.#line, { ...this.#variant, testCase, step: 0, request, hangsUp: false });
    const { delivery, result } = trip;
    const unreached =
      delivery.state === 'not-reached' ? 'the target answered without asking the model' : undefined;
    const reason = delivery.state === 'diverted' ? delivery.reason : (troubleWith(trip) ?? unreached);
    return reason === undefined
      ? undefined
      : { reason, status: 'failure' in result ? undefined : result.exchange.status };
  }
}
