import { Worker } from 'node:worker_threads';
import { messageOf } from '../support/errors.ts';
import { packagePath } from '../support/package.ts';
import type { Capture } from './proxy/capture.ts';
import type { Order } from './recorder-thread.ts';
import type { Recording, RecordSettings } from './recording.ts';

interface Recorder {
  record(capture: Capture): Promise<Recording>;
  /** Gives up on requests of its own, and goes on saving. */
  hurry(): void;
  close(): Promise<void>;
}

/** Judges and saves on another thread, so that a large exchange holds up no stream. */
export function startRecorder(settings: RecordSettings): Recorder {
  const waiting = new Map<number, (recording: Recording) => void>();
  let sent = 0;
  let thread: Worker | undefined = startThread();

  function startThread(): Worker {
    return new Worker(packagePath('dist/record/recorder-thread.js'), { workerData: settings })
      .on('message', ({ id, recording }: { id: number; recording: Recording }) => {
        waiting.get(id)?.(recording);
        waiting.delete(id);
      })
      .on('error', (error) => {
        // It ran out of memory, most likely. The next exchange gets a new one.
        thread = undefined;
        for (const resolve of waiting.values()) resolve({ masked: [], remarks: [`${messageOf(error)}.`] });
        waiting.clear();
      });
  }

  return {
    record: (capture) =>
      new Promise((resolve) => {
        waiting.set(++sent, resolve);
        thread ??= startThread();
        thread.postMessage({ id: sent, capture } satisfies Order);
      }),
    hurry: () => thread?.postMessage('hurry' satisfies Order),
    async close() {
      await thread?.terminate();
    },
  };
}
