import type { JsonObject } from '../../../support/json.ts';
import type { Wrapper } from '../fault.ts';
import { all, inEvents, inReply } from './around.ts';

/** A call, or a fragment of one, as the correct server writes it. */
export interface CallPart extends JsonObject {
  index?: number;
  id?: string;
  function?: { name?: string; arguments: string };
  custom?: { name?: string; input: string };
}

/** A message or a delta. */
interface Said extends JsonObject {
  content?: string | null;
  reasoning_content?: string;
  tool_calls?: CallPart[];
}

interface Choice extends JsonObject {
  index: number;
  message?: Said;
  delta?: Said;
  finish_reason: string | null;
}

/** A body or a chunk. */
export interface Payload extends JsonObject {
  choices: Choice[];
  usage?: { total_tokens: number };
}

/** Returns the fields to overwrite, if any. A field set to undefined is not sent. */
type Patch<Part> = (part: Part) => JsonObject | false | undefined | null | '';

function patched<Part extends object>(part: Part, patch: Patch<Part>): Part {
  return { ...part, ...(patch(part) || {}) };
}

export function inChunks(replace: (chunk: Payload) => JsonObject[]): Wrapper {
  return inEvents((event) =>
    event.data.choices ? replace(event.data as Payload).map((data) => ({ data })) : [event],
  );
}

export function inPayloads(patch: Patch<Payload>): Wrapper {
  return all(
    inChunks((chunk) => [patched(chunk, patch)]),
    inReply((reply) =>
      'body' in reply && reply.body.choices
        ? { ...reply, body: patched(reply.body as Payload, patch) }
        : reply,
    ),
  );
}

export function inChoices(patch: Patch<Choice>): Wrapper {
  return inPayloads(({ choices }) => ({ choices: choices.map((choice) => patched(choice, patch)) }));
}

export function inMessages(patch: Patch<Said>): Wrapper {
  return inChoices(({ message }) => message && { message: patched(message, patch) });
}

export function inDeltas(patch: Patch<Said>): Wrapper {
  return inChoices(({ delta }) => delta && { delta: patched(delta, patch) });
}

export function inSaid(patch: Patch<Said>): Wrapper {
  return all(inMessages(patch), inDeltas(patch));
}

export function inCalls(patch: Patch<CallPart>): Wrapper {
  return inSaid(
    ({ tool_calls }) => tool_calls && { tool_calls: tool_calls.map((call) => patched(call, patch)) },
  );
}

/** Whole calls, and the first fragment of streamed ones. */
export function inCallHeads(patch: Patch<CallPart>): Wrapper {
  return inCalls((call) => call.id !== undefined && patch(call));
}

export function inNames(change: (name: string) => string): Wrapper {
  return inCalls(
    (call) => call.function?.name && { function: { ...call.function, name: change(call.function.name) } },
  );
}

/** Short arguments are streamed in one piece, so `change` sees them whole in both modes. */
export function inArguments(change: (text: string) => unknown): Wrapper {
  return inCalls(
    (call) =>
      call.function?.arguments && {
        function: { ...call.function, arguments: change(call.function.arguments) },
      },
  );
}

export function finishing(from: string, to: string): Wrapper {
  return inChoices(({ finish_reason }) => finish_reason === from && { finish_reason: to });
}

/** Replaces each streamed call fragment by several, each in a chunk of its own. */
export function inFragments(replace: (fragment: CallPart) => JsonObject[]): Wrapper {
  return inChunks((chunk) => {
    const fragment = fragmentOf(chunk);
    return fragment ? replace(fragment).map((part) => withDelta(chunk, { tool_calls: [part] })) : [chunk];
  });
}

export function fragmentOf(chunk: Payload): CallPart | undefined {
  return chunk.choices[0]?.delta?.tool_calls?.[0];
}

export function isFinish(chunk: Payload): boolean {
  return Boolean(chunk.choices[0]?.finish_reason);
}

export function withDelta(chunk: Payload, delta: JsonObject): JsonObject {
  return { ...chunk, choices: [{ ...chunk.choices[0], delta, finish_reason: null }] };
}
