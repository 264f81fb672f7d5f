import type { BackendEvent } from '../../backend.ts';
import type { LlamaSequence, Sampling } from './llama-library.ts';
import { StopFilter } from './stop-filter.ts';

// A cancel is noticed between batches.
const PROMPT_BATCH = 512;

export interface Engine {
  sequence: LlamaSequence;
  spell(token: number): Buffer;
  endsTurn(token: number): boolean;
}

interface Job {
  prompt: number[];
  sampling: Sampling;
  stops: string[];
  maxTokens: number;
}

/** Runs one generation. The caller sees to it that no other is using the sequence. */
export async function* writeAnswer(
  engine: Engine,
  job: Job,
  signal: AbortSignal,
): AsyncGenerator<BackendEvent> {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const filter = new StopFilter(job.stops);
  let completionTokens = 0;
  let ended = false;

  for await (const token of sample(engine.sequence, job, signal)) {
    completionTokens++;
    ended = engine.endsTurn(token);
    // A limit or a cancel inside a character drops its first bytes. Only the model's own end shows them.
    const text = filter.feed(
      ended ? decoder.decode() : decoder.decode(engine.spell(token), { stream: true }),
    );
    if (text !== '') yield { type: 'text', text };
    if (ended || filter.stopped || completionTokens >= job.maxTokens || signal.aborted) break;
  }
  const held = filter.end();
  if (held !== '') yield { type: 'text', text: held };
  const reason = ended || filter.stopped ? 'stop' : signal.aborted ? 'cancel' : 'length';
  yield { type: 'end', reason, usage: { promptTokens: job.prompt.length, completionTokens } };
}

async function* sample(sequence: LlamaSequence, job: Job, signal: AbortSignal): AsyncGenerator<number> {
  if (job.maxTokens === 0 || signal.aborted) return;
  // What the last request left is kept as far as it matches. The final token is always read again, for its logits.
  await sequence.adaptStateToTokens(job.prompt.slice(0, -1), false);
  let at = sequence.nextTokenIndex;
  for (; job.prompt.length - at > PROMPT_BATCH; at += PROMPT_BATCH) {
    await sequence.evaluateWithoutGeneratingNewTokens(job.prompt.slice(at, at + PROMPT_BATCH));
    if (signal.aborted) return;
  }
  yield* sequence.evaluate(job.prompt.slice(at), { ...job.sampling, yieldEogToken: true });
}
