import type { Emission, EmissionEnd } from '../corpus/case.ts';
import { type SplitOptions, splitEmission, tokenize } from '../corpus/split-emission.ts';
import { type ChatRequest, stopSequences, tokenLimit } from '../wire/chat-request.ts';
import type { TurnUsage } from '../wire/turn.ts';
import { backendCalls, readBackendCall } from './backend-calls.ts';

const CHARACTERS_PER_PROMPT_TOKEN = 4;

/** An emission as a conformant backend would give it in answer to one request. */
export interface Performance {
  reasoning: string;
  text: string;
  /** Deltas, or the whole text so far where `cumulative` is set. */
  pieces: string[];
  cumulative: boolean;
  calls: unknown[];
  end: EmissionEnd;
  errorMessage: string;
  reasoningOpen: boolean;
  usage: TurnUsage;
}

export interface PerformOptions extends SplitOptions {
  /** The names that the client declared, of which `request` may show the model fewer. */
  clientTools?: readonly string[];
}

export function perform(emission: Emission, request: ChatRequest, options: PerformOptions): Performance {
  const count = (text: string): number => tokenize(text, options.wholeTokens).length;
  const limit = emission.ignores.includes('max_tokens') ? undefined : tokenLimit(request);
  let budget = limit ?? Number.POSITIVE_INFINITY;
  let cutByLimit = false;
  const spend = (tokens: readonly string[]): string[] => {
    const kept = tokens.slice(0, budget);
    cutByLimit ||= kept.length < tokens.length;
    budget -= kept.length;
    return kept;
  };

  const reasoningTokens = spend(tokenize(emission.reasoning ?? '', options.wholeTokens));
  const textTokens = spend(emission.chunks ?? tokenize(emission.text, options.wholeTokens));
  const unstopped = textTokens.join('');
  const stopAt = emission.ignores.includes('stop') ? undefined : firstStop(unstopped, request);
  const text = unstopped.slice(0, stopAt);
  const chunks = textTokens.length > 0 && stopAt !== undefined ? cutAt(textTokens, stopAt) : textTokens;

  let callTokens = 0;
  const calls = (
    stopAt === undefined ? backendCalls(emission, request, options.clientTools ?? []) : []
  ).filter((call) => {
    const cost = 1 + count(readBackendCall(call)?.text ?? '');
    cutByLimit ||= callTokens + cost > budget;
    callTokens += cutByLimit ? 0 : cost;
    return !cutByLimit;
  });

  const snapshots = text === emission.text ? emission.snapshots : undefined;
  const prompt = JSON.stringify([request.messages, request.tools]);
  return {
    reasoning: reasoningTokens.join(''),
    text,
    pieces: snapshots ?? splitEmission({ text, chunks: emission.chunks && chunks }, options),
    cumulative: snapshots !== undefined,
    calls,
    end: stopAt !== undefined ? 'stop' : cutByLimit ? 'length' : emission.end,
    errorMessage: emission.error_message ?? 'The scripted model failed, as its case asks.',
    reasoningOpen: emission.reasoning_open,
    usage: {
      promptTokens: Math.ceil(prompt.length / CHARACTERS_PER_PROMPT_TOKEN),
      completionTokens: emission.completion_tokens ?? reasoningTokens.length + chunks.length + callTokens,
    },
  };
}

/** Of several sequences, generation halts at the one that is completed first. */
function firstStop(text: string, request: ChatRequest): number | undefined {
  const hits = stopSequences(request)
    .map((sequence) => ({ start: text.indexOf(sequence), length: sequence.length }))
    .filter(({ start }) => start >= 0);
  return hits.sort((a, b) => a.start + a.length - (b.start + b.length) || a.start - b.start)[0]?.start;
}

function cutAt(tokens: readonly string[], length: number): string[] {
  const kept: string[] = [];
  let room = length;
  for (const token of tokens) {
    if (room <= 0) break;
    kept.push(token.slice(0, room));
    room -= token.length;
  }
  return kept;
}
