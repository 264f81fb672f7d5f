import { isObject, type JsonObject } from '../../support/json.ts';
import type { CaseResult } from '../format.ts';

/** What is known of a request that went wrong. `request` is in the terms of its own API. */
type Situation = CaseResult['steps'][number] & {
  request?: JsonObject;
  markers: readonly string[];
};

/** Something unusual about a case, which servers tend to get wrong in many ways at once. */
export interface Trigger {
  id: string;
  /** Ends a title. */
  when: string;
  holds(situation: Situation): unknown;
  /** A server that is wrong in this way everywhere gets the case wrong too, though in another field. */
  tests?: string;
}

const REASONING_MARKER = /think|thought|channel/i;

const inValue = ({ expect, markers }: Situation): string[] =>
  markers.filter((marker) => expect[0]?.calls.some(({ text }) => text.includes(marker)));

const TRIGGERS: readonly Trigger[] = [
  { id: 'backend-error', when: 'when the backend fails', holds: ({ emission }) => emission.end === 'error' },
  {
    id: 'cancel',
    when: 'when a generation is cancelled',
    holds: ({ emission, retry }) => (retry ?? emission).end === 'cancel',
  },
  { id: 'snapshots', when: 'when the backend revises its text', holds: ({ emission }) => emission.snapshots },
  {
    id: 'stop-sequence',
    when: 'when the request has a stop sequence',
    holds: ({ request }) => request?.stop ?? request?.stop_sequences,
  },
  { id: 'cut', when: 'when the token limit cuts a turn', holds: ({ emission }) => emission.end === 'length' },
  {
    id: 'token-limit',
    when: 'when the request sets a token limit',
    holds: ({ expect }) => expect[0]?.finishReason === 'length',
  },
  {
    id: 'one-call-only',
    when: 'when parallel calls are switched off',
    holds: ({ request: { parallel_tool_calls, tool_choice } = {} }) =>
      parallel_tool_calls === false || (isObject(tool_choice) && tool_choice.disable_parallel_tool_use),
  },
  {
    id: 'tool-choice',
    when: 'when the request sets tool_choice',
    holds: ({ request }) => request?.tool_choice && request.tool_choice !== 'auto',
  },
  {
    id: 'markup-and-call',
    when: 'when the backend returns a call as well as markup',
    holds: ({ emission: { calls, text }, markers }) =>
      calls.length > 0 && markers.some((marker) => text.includes(marker)),
  },
  {
    id: 'marker-in-value',
    when: "when a value holds one of the dialect's tags",
    holds: (situation) => inValue(situation).some((marker) => !REASONING_MARKER.test(marker)),
  },
  {
    id: 'reasoning-marker-in-value',
    when: 'when a value holds reasoning tags',
    tests: 'expect/reasoning',
    holds: (situation) => inValue(situation).length > 0,
  },
  {
    id: 'marker-in-reasoning',
    when: 'when the reasoning holds call markup',
    holds: ({ expect, markers }) => markers.some((marker) => expect[0]?.reasoning.includes(marker)),
  },
  {
    id: 'no-tools',
    when: 'when the request has no tools',
    holds: ({ request, expect, markers }) =>
      request && !request.tools && markers.some((marker) => expect[0]?.content.includes(marker)),
  },
];

export function triggerOf(situation: Situation): Trigger | undefined {
  return TRIGGERS.find(({ holds }) => holds(situation));
}
