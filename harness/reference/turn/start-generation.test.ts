import { expect, test, vi } from 'vitest';
import { playing } from '../reference.fixture.ts';
import { startGeneration } from './start-generation.ts';

test('an abort releases a backend whose events were never read', async () => {
  const backend = playing(['At', ' noon.']);
  const stop = new AbortController();
  await startGeneration({}, { backend, signal: stop.signal }, false);
  stop.abort();
  await vi.waitFor(() => expect(backend.released).toBe(1));
});

test('events that run out with no end are a failure', async () => {
  const backend = { generate: async () => ({ reasoningOpen: false, events: (async function* () {})() }) };
  await expect(startGeneration({}, { backend, signal: new AbortController().signal }, false)).rejects.toThrow(
    'without saying why',
  );
});
