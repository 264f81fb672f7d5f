import { parentPort, workerData } from 'node:worker_threads';
import { loadDialects } from '../corpus/dialect.ts';
import type { Capture } from './proxy/capture.ts';
import { recordCapture } from './record-capture.ts';
import type { RecordSettings } from './recording.ts';

export type Order = { id: number; capture: Capture } | 'hurry';

const settings = workerData as RecordSettings;
const dialects = loadDialects(settings.out);
const stop = new AbortController();

parentPort?.on('message', async (order: Order) => {
  if (order === 'hurry') return stop.abort();
  const recording = await recordCapture(order.capture, dialects, settings, stop.signal);
  parentPort?.postMessage({ id: order.id, recording });
});
