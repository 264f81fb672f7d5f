import { randomInt } from 'node:crypto';
import { schemaChecker } from '../../../support/schema-checker.ts';
import type { ChatRequest } from '../../../wire/chat-request.ts';
import { ApiError } from '../../api-error.ts';
import { refuse } from '../../chat/read-chat-request.ts';
import type { Sampling } from './llama-library.ts';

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
