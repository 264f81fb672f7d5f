import type { AssembledCall } from '../../wire/chat/assemble-calls.ts';
import type { ChoicePart } from '../../wire/chat/assemble-choice.ts';
import type { ChatFacts } from '../rule.ts';

export function allParts({ choices }: ChatFacts): ChoicePart[] {
  return choices.flatMap((choice) => choice.parts);
}

export function allCalls({ choices }: ChatFacts): AssembledCall[] {
  return choices.flatMap((choice) => choice.calls);
}

/** A stream in which every choice finished and nothing went wrong, so that its closing events are owed. */
export function streamFinished({ streamed, interrupted, turns }: ChatFacts): boolean {
  return streamed && !interrupted && turns.length > 0 && turns.every((turn) => turn.finishReason !== null);
}
