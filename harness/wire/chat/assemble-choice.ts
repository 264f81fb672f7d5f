import { asList, asText, isObject, type JsonObject, objectsIn, spelledOut } from '../../support/json.ts';
import { appendText, emptyTurn } from '../build-turn.ts';
import type { Turn } from '../turn.ts';
import { type AssembledCall, assembleCalls, type Fragment, readFragment } from './assemble-calls.ts';

/** One entry of a `choices` list. */
export interface ChoicePart {
  event: number;
  entry: JsonObject;
  /** Its `delta` or `message`, or an empty object. */
  delta: JsonObject;
}

export interface Choice {
  index: number;
  parts: ChoicePart[];
  /** In the order of arrival. */
  fragments: Fragment[];
  calls: AssembledCall[];
  turn: Turn;
}

export function assembleChoice(
  index: number,
  parts: ChoicePart[],
  streamed: boolean,
  written: readonly string[],
): Choice {
  const turn = emptyTurn();
  const fragments: Fragment[] = [];
  for (const { event, entry, delta } of parts) {
    const field = asText(delta.reasoning_content) ? 'reasoning_content' : 'reasoning';
    if (asText(delta[field])) turn.reasoningField ??= field;
    appendText(turn, 'reasoning', asText(delta[field]), event);
    appendText(turn, 'content', contentText(delta.content), event);
    turn.refusal += asText(delta.refusal);
    for (const call of objectsIn(asList(delta.tool_calls))) fragments.push(readFragment(call, event));
    if (entry.finish_reason && turn.finishReason === null) {
      turn.finishReason = spelledOut(entry.finish_reason);
      turn.finishEvent = event;
    }
  }
  const calls = assembleCalls(fragments, streamed, written);
  turn.calls = calls.map(({ kind, id, name, text, event }) => ({ kind, id, name, text, event }));
  return { index, parts, fragments, calls, turn };
}

function contentText(content: unknown): string {
  if (typeof content === 'string') return content;
  return asList(content)
    .map((part) => asText(isObject(part) ? part.text : part))
    .join('');
}
