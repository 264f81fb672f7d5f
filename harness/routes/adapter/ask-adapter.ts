import { CallproofError, messageOf } from '../../support/callproof-error.ts';
import type { NoResponse } from '../../wire/send-request.ts';
import type { Parsed } from './adapter.ts';
import { AdapterFailure } from './adapter-failure.ts';
import { unlessAborted } from './unless-aborted.ts';

/** The adapter's reply, or why there is none, in the runner's terms: it repeats a crash, but never a hang. */
export async function askAdapter(
  ask: () => Parsed | Promise<Parsed>,
  signal: AbortSignal,
): Promise<{ reply: Parsed } | NoResponse> {
  try {
    return { reply: await unlessAborted(ask, signal) };
  } catch (error) {
    if (signal.aborted || error instanceof CallproofError) throw error;
    if (!(error instanceof AdapterFailure)) return { reply: { error: messageOf(error) || 'no message' } };
    return { failure: error.kind === 'crash' ? 'connection' : 'limit', reason: error.message };
  }
}
