import { randomInt } from 'node:crypto';
import { byteLevelBytes } from '../../../puppet/network/vocabulary.ts';
import { CallproofError } from '../../../support/errors.ts';
import { schemaChecker } from '../../../support/schema-checker.ts';
import { excerpt } from '../../../support/text.ts';
import { type ChatRequest, firstStop } from '../../../wire/chat-request.ts';
import { ApiError } from '../../api-error.ts';
import type { BackendEvent } from '../../backend.ts';
import { refuse } from '../../chat/read-chat-request.ts';
import type { LlamaSequence, Sampling } from './load-model.ts';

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
  yield {
    type: 'end',
    reason,
    usage: { promptTokens: job.prompt.length, completionTokens },
    stopSequence: filter.matched,
  };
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

/** Passes text on up to the first stop sequence, and holds back what may be the start of one. */
export class StopFilter {
  stopped = false;
  matched?: string;
  readonly #sequences: readonly string[];
  #held = '';

  constructor(sequences: readonly string[]) {
    this.#sequences = sequences;
  }

  feed(piece: string): string {
    const text = this.#held + piece;
    const hit = firstStop(text, this.#sequences);
    this.stopped = hit !== undefined;
    this.matched = hit?.sequence;
    const cut = hit?.start ?? this.#startOfSuspect(text);
    this.#held = hit ? '' : text.slice(cut);
    return text.slice(0, cut);
  }

  end(): string {
    return this.#held;
  }

  #startOfSuspect(text: string): number {
    let at = 0;
    while (at < text.length && !this.#sequences.some((sequence) => sequence.startsWith(text.slice(at)))) at++;
    return at;
  }
}

const TOKEN_TYPE = { normal: 1, unused: 5, byte: 6 };

function fromSentencePiece(text: string): Buffer {
  return Buffer.from(text.replaceAll('▁', ' '));
}

const SPELLINGS = new Map<unknown, (text: string) => Buffer>([
  ['gpt2', byteLevelBytes],
  ['llama', fromSentencePiece],
  ['gemma4', fromSentencePiece],
  ['t5', fromSentencePiece],
]);

/**
 * The exact bytes of each token, markers included. The library's detokenizer gives only whole strings,
 * and for some vocabularies takes out the space before punctuation, which would damage arguments.
 */
export function tokenSpeller(metadata: ReadonlyMap<string, unknown>): (token: number) => Buffer {
  const [kind, texts, types] = ['model', 'tokens', 'token_type'].map((name) =>
    metadata.get(`tokenizer.ggml.${name}`),
  );
  const spell = SPELLINGS.get(kind);
  if (!spell || !Array.isArray(texts)) {
    throw new CallproofError(
      'file',
      `The model's tokenizer, ${excerpt(String(kind))}, is not supported. Serve the model yourself and use its URL.`,
    );
  }
  return (token) => {
    const text = String(texts[token]);
    const type: unknown = Array.isArray(types) ? types[token] : TOKEN_TYPE.normal;
    if (type === TOKEN_TYPE.normal) return spell(text);
    if (type === TOKEN_TYPE.byte) return Buffer.from(text.slice('<0x'.length, -1), 'hex');
    return Buffer.from(type === TOKEN_TYPE.unused ? '' : text);
  };
}

// llama.cpp reads this value itself as "pick a seed".
const SEEDS = 0xffff_ffff;
const SHARE = { type: ['number', 'null'], minimum: 0, maximum: 1 };

const checkSampling = schemaChecker({
  properties: {
    temperature: { type: ['number', 'null'], minimum: 0, maximum: 2 },
    top_p: SHARE,
    min_p: SHARE,
    top_k: { type: ['integer', 'null'] },
    seed: { type: ['integer', 'null'] },
  },
});

/** Throws an `ApiError` for what the sampler cannot do. */
export function readSampling(request: ChatRequest): Sampling {
  const problem = checkSampling(request);
  if (problem) throw refuse(problem);
  if ((request.response_format?.type ?? 'text') !== 'text') {
    throw new ApiError(
      400,
      'response_format is not supported: output is not constrained.',
      'response_format',
    );
  }
  const given = request as Record<string, number | null | undefined>;
  return {
    temperature: given.temperature ?? 1,
    topP: given.top_p ?? 1,
    topK: given.top_k ?? 0,
    minP: given.min_p ?? 0,
    // The library's own default is the clock's second, so quick requests would get the same answer.
    seed: Math.abs(given.seed ?? randomInt(SEEDS)) % SEEDS,
  };
}
