import type { AssembledCall } from '../../wire/chat/assemble-calls.ts';
import type { ChoicePart } from '../../wire/chat/assemble-choice.ts';
import type { FactsOf } from '../rule.ts';

export type ChatFacts = FactsOf<'chat'>;

// Many rules ask for these, there is nearly always one choice, and `flatMap` is slow.
export function allParts({ choices }: ChatFacts): readonly ChoicePart[] {
  return choices.length === 1 && choices[0] ? choices[0].parts : choices.flatMap((choice) => choice.parts);
}

export function allCalls({ choices }: ChatFacts): readonly AssembledCall[] {
  return choices.length === 1 && choices[0] ? choices[0].calls : choices.flatMap((choice) => choice.calls);
}

/** A stream in which every choice finished and nothing went wrong, so that its closing events are owed. */
export function streamFinished({ streamed, interrupted, turns }: ChatFacts): boolean {
  return streamed && !interrupted && turns.length > 0 && turns.every((turn) => turn.finishReason !== null);
}
