import { isObject } from '../../support/json.ts';
import type { AssembledCall, Fragment } from '../../wire/chat/assemble-calls.ts';
import type { Choice, ChoicePart } from '../../wire/chat/assemble-chat.ts';
import type { TurnCall } from '../../wire/turn.ts';
import type { FactsOf, Offence } from '../rule.ts';
import { shown, theCall } from './wording.ts';

export type ChatFacts = FactsOf<'chat'>;

// Many rules ask for these, there is nearly always one choice, and `flatMap` is slow.
export function allParts({ choices }: ChatFacts): readonly ChoicePart[] {
  return choices.length === 1 && choices[0] ? choices[0].parts : choices.flatMap((choice) => choice.parts);
}

export function allCalls({ choices }: ChatFacts): readonly AssembledCall[] {
  return choices.length === 1 && choices[0] ? choices[0].calls : choices.flatMap((choice) => choice.calls);
}

/** OpenAI streams audio from a second source, which states the role again, has its own `created` and never finishes. */
export function isSpoken({ parts }: Choice): boolean {
  return parts.some(({ delta }) => isObject(delta.audio));
}

/** A stream in which every choice finished and nothing went wrong, so that its closing events are owed. */
export function streamFinished({ streamed, interrupted, turns }: ChatFacts): boolean {
  return streamed && !interrupted && turns.length > 0 && turns.every((turn) => turn.finishReason !== null);
}

/** A fault of numbering. Function calls and custom calls answer for it under different rules. */
type IndexCheck = (choice: Choice) => Iterable<{ call: AssembledCall; offence: Offence }>;
type Faults = ReturnType<IndexCheck>;

export function* indexOffences(
  facts: ChatFacts,
  kind: TurnCall['kind'],
  check: IndexCheck,
): Iterable<Offence> {
  if (!facts.streamed) return;
  for (const choice of facts.choices) {
    for (const { call, offence } of check(choice)) if (call.kind === kind) yield offence;
  }
}

export function* missingIndexes({ calls }: Choice): Faults {
  for (const call of calls) {
    for (const { index, entry, event } of call.fragments) {
      if (index !== undefined) continue;
      const message = `Each fragment of ${theCall(call)} needs an integer index, but it is ${shown(entry.index)}.`;
      yield { call, offence: { message, event } };
    }
  }
}

export function* skippedIndexes(choice: Choice): Faults {
  if (choice.fragments.some(({ index }) => index === undefined) || [...sharedIndexes(choice)].length > 0)
    return;
  for (const [position, call] of choice.calls.entries()) {
    const { index, event } = call.fragments[0];
    if (index === position) continue;
    yield {
      call,
      offence: { message: `Expected index ${position} for ${theCall(call)}, got ${index}.`, event },
    };
  }
}

export function* sharedIndexes({ calls }: Choice): Faults {
  const taken = new Set<number | undefined>();
  for (const call of calls) {
    const numbered = call.fragments.filter(({ index }) => index !== undefined);
    const [first] = numbered;
    if (!first) continue;
    if (taken.has(first.index)) {
      const message = `Index ${first.index} belongs to an earlier call, but ${theCall(call)} uses it too.`;
      yield { call, offence: { message, event: first.event } };
    }
    taken.add(first.index);
    const moved = numbered.find(({ index }) => index !== first.index);
    if (!moved) continue;
    const message = `A call keeps its index, but ${theCall(call)} moves from ${first.index} to ${moved.index}.`;
    yield { call, offence: { message, event: moved.event } };
  }
}

export function* repeatsInChunk({ calls, fragments }: Choice): Faults {
  for (const call of calls) {
    let previous: Fragment | undefined;
    for (const fragment of call.fragments) {
      const { event, index } = fragment;
      if (index !== undefined && previous?.event === event && previous.index === index) {
        const message = `A chunk may have one entry for index ${index}, but this one has more.`;
        // The helpers keep a choice's first list as it is, and go wrong when they add to it.
        const isAddedTo = event === fragments[0]?.event && event !== fragments.at(-1)?.event;
        const grade = isAddedTo ? {} : ({ kind: 'joined', severity: 'warning' } as const);
        yield { call, offence: { message, event, ...grade } };
      }
      previous = fragment;
    }
  }
}

export function* lateFragments({ calls, fragments }: Choice): Faults {
  const arrival = new Map(fragments.map((fragment, order) => [fragment, order]));
  for (const [position, call] of calls.entries()) {
    const next = calls[position + 1];
    if (!next) return;
    const opened = arrival.get(next.fragments[0]) ?? 0;
    const late = call.fragments.find(
      (fragment) => fragment.text !== '' && (arrival.get(fragment) ?? 0) > opened,
    );
    if (!late) continue;
    const message = `The text of ${theCall(call)} should be complete before the next call opens, but it goes on.`;
    yield { call, offence: { message, event: late.event } };
  }
}
