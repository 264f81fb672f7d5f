import assert from 'node:assert/strict';
import type { Corpus } from '../../dist/corpus/load-corpus.js';
import type { Attempt, ReplayTarget } from '../../dist/routes/route.js';
import { createRoute } from '../../dist/routes/routes.js';
import { DEFAULT_SEED } from '../../dist/run/plan.js';
import { deliver, openingRequest } from '../../dist/run/replay/deliver.js';
import { APIS, DEFAULT_API } from '../../dist/wire/apis.js';
import { Client } from '../../dist/wire/client.js';

export interface Recorded {
  attempt: Attempt;
  status: number;
  /** Of the body, in bytes. */
  length: number;
}

/** Every judged request of these cases with its response, and the reference, which is still open. */
export async function recordRun(
  corpus: Corpus,
  ids: ReadonlySet<string>,
): Promise<{ target: ReplayTarget; exchanges: Recorded[] }> {
  const { dialects } = corpus;
  const cases = corpus.cases.filter(({ id }) => ids.has(id));
  const { signal } = new AbortController();
  const route = await createRoute(
    { target: {}, api: DEFAULT_API, corpus, cases, dialects, seed: DEFAULT_SEED, logPath: '' },
    signal,
  );
  const [batch] = route.batches(cases);
  assert(batch);
  const target = await batch.open(signal);
  try {
    const client = new Client(target.endpoint, DEFAULT_API, signal);
    const session = { target, client, dialects, unsupported: [], signal, problem: assert.fail };
    const exchanges: Recorded[] = [];
    for (const testCase of cases) {
      for (const variant of route.variantsOf(testCase)) {
        let request = openingRequest(testCase, variant, []);
        for (const step of testCase.steps.keys()) {
          const attempt = { ...variant, testCase, step, request, hangsUp: false };
          const { answer } = await deliver(session, attempt);
          assert('exchange' in answer, `${testCase.id} got no response`);
          exchanges.push({ attempt, status: answer.exchange.status, length: answer.exchange.body.length });
          const results = testCase.steps[step + 1]?.results ?? [];
          request = APIS[DEFAULT_API].followingRequest(request, answer.judgement.turn, results);
        }
      }
    }
    return { target, exchanges };
  } catch (error) {
    await target.close();
    throw error;
  }
}
