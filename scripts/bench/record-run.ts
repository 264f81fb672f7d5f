import assert from 'node:assert/strict';
import { plainControl } from '../../dist/corpus/control-cases.js';
import type { Corpus } from '../../dist/corpus/load-corpus.js';
import { createRoute } from '../../dist/routes/create-route.js';
import type { Attempt, Target } from '../../dist/routes/route.js';
import { DEFAULT_SEED } from '../../dist/run/default-seed.js';
import { Health } from '../../dist/run/health.js';
import { runCase } from '../../dist/run/run-case.js';

export interface Recorded {
  attempt: Attempt;
  status: number;
  bytes: Buffer;
}

/** Every judged request of the default run with its response, and the reference, which is still open. */
export async function recordRun(corpus: Corpus): Promise<{ target: Target; exchanges: Recorded[] }> {
  const { cases, dialects } = corpus;
  const { signal } = new AbortController();
  const route = await createRoute(
    { target: {}, corpus, cases, dialects, seed: DEFAULT_SEED, logPath: '' },
    signal,
  );
  const [batch] = route.batches(cases);
  assert(batch);
  const target = await batch.open(signal);
  try {
    const line = { target, api: 'chat', dialects, unsupported: [], signal } as const;
    const health = await Health.establish(line, route, plainControl('hermes'));
    const session = { ...line, health, problem: assert.fail };
    const exchanges: Recorded[] = [];
    for (const testCase of cases) {
      for (const { attempt, trip } of await runCase(session, testCase, route.variantsOf(testCase), true)) {
        assert('exchange' in trip.result, `${testCase.id} got no response`);
        exchanges.push({ attempt, status: trip.result.exchange.status, bytes: trip.result.exchange.body });
      }
    }
    return { target, exchanges };
  } catch (error) {
    await target.close();
    throw error;
  }
}
