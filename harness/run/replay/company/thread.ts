// The program of one of the `Threads`.
import { setMaxListeners } from 'node:events';
import { parentPort, workerData } from 'node:worker_threads';
import { binds } from '../../../corpus/case.ts';
import type { Batch } from '../../../routes/route.ts';
import { createRoute } from '../../../routes/routes.ts';
import { Client } from '../../../wire/client.ts';
import { runCase } from '../case.ts';
import type { ReplaySession } from '../step.ts';
import type { Order, Report, ThreadSettings } from './threads.ts';

const { api, claims, ...settings } = workerData as ThreadSettings;
const { dialects } = settings;
const { signal } = new AbortController();
setMaxListeners(0, signal);
const corpus = { entries: [], cases: [], dialects, hash: '' };
const route = await createRoute({ ...settings, api, corpus, cases: [], logPath: '' }, signal);
const target = await (route.batches([])[0] as Batch).open(signal);
const session: ReplaySession = {
  ...{ target, dialects, signal, unsupported: settings.target.unsupported ?? [], inCompany: true },
  client: new Client(target.endpoint, api, signal),
  // Only a pass is kept, so there is no failure to tell from an outage.
  health: { lost: undefined, check: async () => undefined, recover: async () => false },
  problem() {},
};
const report = (message: Report): void => parentPort?.postMessage(message);

parentPort?.on('message', async ({ id, testCase }: Order) => {
  const result = await runCase(session, testCase, route.variantsOf(testCase), binds(testCase, claims));
  report({ id, passed: result.verdict === 'pass' ? result : undefined });
});
report('ready');
