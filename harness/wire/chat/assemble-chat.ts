import {
  asIndex,
  asList,
  asObject,
  asText,
  isObject,
  type JsonObject,
  objectsIn,
  spelledOut,
} from '../../support/json.ts';
import type { Assembled } from '../apis.ts';
import { failureIn } from '../failure.ts';
import { DONE, type Reply } from '../read-reply.ts';
import { appendText, emptyTurn, setUsage, type Turn, type TurnCall } from '../turn.ts';
import { type AssembledCall, assembleCalls, type Fragment, readFragment } from './assemble-calls.ts';

/** A chunk of a stream, or a buffered completion. */
interface Chunk {
  event: number;
  json: JsonObject;
}

export interface ChatReply extends Assembled {
  /** Without errors, Azure's filter reports and whatever follows `[DONE]`. */
  chunks: Chunk[];
  /** JSON objects that are no chunk, error or filter report. */
  strangers: Chunk[];
  /** In the order of their indexes. */
  choices: Choice[];
  doneEvent?: number;
}

/** `written` holds the texts that the model is known to have written. */
export function assembleChat(
  { form, events }: Reply,
  askedChoices?: number,
  written: readonly string[] = [],
): ChatReply {
  const streamed = form === 'stream';
  const wellTyped = new Map<TurnCall, number | undefined>();
  const chat: ChatReply = { chunks: [], strangers: [], choices: [], turns: [], totals: [], wellTyped };
  const filterReports: Chunk[] = [];
  for (const event of events) {
    if (streamed && event.data?.trim() === DONE) {
      chat.doneEvent = event.index;
      break;
    }
    const { json } = event;
    const failure = failureIn(event);
    if (failure) chat.failure ??= failure;
    else if (isObject(json)) {
      const list = isChunk(json) ? chat.chunks : chat.strangers;
      (streamed && isFilterReport(json) ? filterReports : list).push({ event: event.index, json });
    }
  }

  const groups = groupParts(chat.chunks, streamed, askedChoices);
  chat.choices = groups.map(([index, parts]) => assembleChoice(index, parts, streamed, written));
  for (const { event, json } of chat.chunks) {
    if (!isObject(json.usage)) continue;
    const { prompt_tokens: prompt, completion_tokens: completion, total_tokens: total } = json.usage;
    chat.totals.push({ event, prompt, completion, total });
  }
  const usage = chat.totals.at(-1);
  const blocked = filterReports.find(({ json }) =>
    objectsIn(json.choices).some((entry) => entry.finish_reason === 'content_filter'),
  );
  for (const { turn, calls } of chat.choices) {
    chat.turns.push(turn);
    for (const [position, { fragments }] of calls.entries()) {
      // A fragment may leave the arguments out, and a whole call may not.
      const isText = fragments.every(
        ({ detail }) => typeof (detail.arguments ?? (streamed && '')) === 'string',
      );
      if (isText) wellTyped.set(turn.calls[position] as TurnCall, fragments.at(-1)?.event);
    }
    setUsage(turn, usage?.prompt, usage?.completion);
    if (!blocked || turn.finishReason !== null) continue;
    turn.finishReason = 'content_filter';
    turn.finishEvent = blocked.event;
  }
  return chat;
}

function isChunk(json: JsonObject): boolean {
  return 'choices' in json || isObject(json.usage) || asText(json.object).startsWith('chat.completion');
}

function isFilterReport(json: JsonObject): boolean {
  const entries = objectsIn(json.choices);
  const hasBlankEnvelope = json.id === '' && json.object === '';
  const isOnlyReport = (entry: JsonObject): boolean =>
    !isObject(entry.delta) ||
    (hasBlankEnvelope && 'content_filter_offsets' in entry && Object.keys(entry.delta).length === 0);
  if (isObject(json.usage) || !entries.every(isOnlyReport)) return false;
  if (hasBlankEnvelope) return true;
  return 'prompt_filter_results' in json || entries.some((entry) => 'content_filter_offsets' in entry);
}

function groupParts(chunks: Chunk[], streamed: boolean, askedChoices?: number): [number, ChoicePart[]][] {
  const all: ChoicePart[] = [];
  const groups = new Map<number, ChoicePart[]>();
  for (const { event, json } of chunks) {
    for (const [position, entry] of objectsIn(asList(json.choices)).entries()) {
      const delta = asObject(streamed ? (entry.delta ?? entry.message) : (entry.message ?? entry.delta));
      const index = streamed ? (asIndex(entry.index) ?? position) : position;
      const part = { event, entry, delta };
      all.push(part);
      if (!groups.get(index)?.push(part)) groups.set(index, [part]);
    }
  }
  // Some gateways number the content blocks of one choice as if they were choices.
  const finishes = all.filter(({ entry }) => entry.finish_reason).length;
  if (streamed && askedChoices === 1 && groups.size > 1 && finishes <= 1) return [[0, all]];
  return [...groups].sort(([a], [b]) => a - b);
}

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

function assembleChoice(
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
