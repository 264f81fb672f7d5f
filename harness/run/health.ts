import { setTimeout as sleep } from 'node:timers/promises';
import { CallproofError } from '../support/errors.ts';
import type { Session } from './loop.ts';

const RETRY_MS = 250;
const PATIENCE_MS = 1000;
// A gateway may rest its upstream for a few seconds after a failure, which is no fault.
const COOL_DOWN_MS = 10_000;

export interface Symptom {
  reason: string;
  /** Absent if no response came. */
  status?: number;
}

/** Sends a plain request, and says what is wrong if it does not work. */
export type HealthProbe = () => Promise<Symptom | undefined>;

/** Tells a working target from one that is down, and restarts it where we started it. */
export class Health {
  readonly #session: Session;
  readonly #probe: HealthProbe;
  /** Why nothing more can be judged, once that is so. */
  lost: string | undefined;
  /** Jobs wait for it, so that none is blamed for a target that is being restarted. */
  recovery: Promise<unknown> | undefined;
  restarts = 0;

  constructor(session: Session, probe: HealthProbe) {
    this.#session = session;
    this.#probe = probe;
  }

  throwIfLost(): void {
    if (this.lost) throw new CallproofError('setup', `The target stopped working: ${this.lost}.`);
  }

  /** Why the plain request no longer works, or undefined if it does. */
  async check(afterScriptedFailure: boolean): Promise<string | undefined> {
    const started = performance.now();
    for (;;) {
      const symptom = await this.#probe();
      const patience = afterScriptedFailure && symptom?.status ? COOL_DOWN_MS : PATIENCE_MS;
      if (!symptom || performance.now() - started > patience) return symptom?.reason;
      await sleep(RETRY_MS, null, { signal: this.#session.signal });
    }
  }

  /** Restarts a target that is down, or records that it is lost. */
  async recover(reason: string): Promise<boolean> {
    const { restart } = this.#session.target;
    this.restarts++;
    try {
      await restart?.();
      this.lost = restart ? (await this.#probe())?.reason : reason;
    } catch (error) {
      if (!(error instanceof CallproofError)) throw error;
      this.lost = error.message;
    }
    return this.lost === undefined;
  }

  /** Asks once, since a real model costs, and once for all the jobs that ask at the same time. */
  async recoverIfDown(): Promise<void> {
    this.recovery ??= this.#probe()
      .then((symptom) => symptom && this.recover(symptom.reason))
      .finally(() => {
        this.recovery = undefined;
      });
    await this.recovery;
  }
}
