import { isObject, type JsonObject } from '../support/json.ts';
import { APIS, type ApiName } from '../wire/apis.ts';
import { type ChatRequest, tokenLimit } from '../wire/chat-request.ts';
import {
  encodeBody,
  encodeEvent,
  type FinishReason,
  type Frame,
  isEvent,
  REAL_IDS_AND_TIME,
  type Refusal,
  type TurnEvent,
} from '../wire/write-reply.ts';
import { closingEvents, completionBody, event, finishReason, outputEvents } from './completion.ts';
import { type Performance, readBackendCall } from './perform.ts';
import { type Arrival, SCRIPTED_MODEL_ID } from './scripted-model.ts';

/** A performance as one API puts it. Call `body` alone, or `output` and then `ending`. */
interface WrittenReply {
  body(): string;
  /** The events up to the finish. */
  output(): string;
  ending(failure?: Refusal): string;
}

/** `split` cuts reasoning and arguments into deltas. */
export function writtenReply(
  { api, body, request }: Arrival,
  performance: Performance,
  split: (text: string) => string[],
): WrittenReply {
  const { newId, now } = REAL_IDS_AND_TIME;
  const writer = APIS[api].createWriter?.(request, { newId, now, cut: split }, body);
  if (!writer) {
    const envelope = { id: newId('chatcmpl-'), created: now(), model: request.model ?? SCRIPTED_MODEL_ID };
    const reply = { envelope, request, performance };
    return {
      body: () => JSON.stringify(completionBody(reply)),
      output: () => outputEvents(reply, split),
      ending: (failure) => (failure ? event(APIS[api].errorBody(failure)) : closingEvents(reply)),
    };
  }

  const { usage, stopSequence } = performance;
  const reason = finishReason(performance) as FinishReason;
  const encoded = (frames: Frame[]): string =>
    frames.map((frame) => (isEvent(frame) ? encodeEvent(frame) : frame)).join('');
  const output = (): Frame[] => [
    ...writer.open(),
    ...eventsOf(performance, split).flatMap((one) => [...writer.write(one)]),
  ];
  const finish = (): Frame[] => [
    ...writer.write({ type: 'finish', reason, usage, stopSequence }),
    ...writer.close(),
  ];
  return {
    body() {
      output();
      finish();
      return encodeBody(writer.body());
    },
    output: () => encoded(output()),
    ending: (failure) => encoded(failure ? [...writer.fail(failure)] : finish()),
  };
}

function eventsOf({ reasoning, pieces, calls }: Performance, split: (text: string) => string[]): TurnEvent[] {
  const texts = (type: 'content' | 'reasoning', parts: string[]): TurnEvent[] =>
    parts.filter(Boolean).map((text) => ({ type, text }));
  return [
    ...texts('reasoning', split(reasoning)),
    ...texts('content', pieces),
    ...calls.flatMap((entry): TurnEvent[] => {
      const call = readBackendCall(entry);
      return call ? [{ type: 'call', call: { ...call, id: String((entry as JsonObject).id) } }] : [];
    }),
  ];
}

/** Why no gateway could put this request to an upstream in this API. */
export function whyUnaskable(api: ApiName, request: ChatRequest): string | undefined {
  const { title, fewestTokens, whyInexpressible } = APIS[api];
  const limit = tokenLimit(request) || fewestTokens;
  return limit < fewestTokens
    ? `${title} takes no token limit under ${fewestTokens}`
    : whyInexpressible(request);
}

/** Why no correct reply in this API holds these calls, or has this form. */
export function whyUnwritable(api: ApiName, { calls, streamForm }: Performance): string | undefined {
  const { title, createWriter, whyUncarried } = APIS[api];
  if (!createWriter) return undefined;
  if (streamForm) return `a stream in ${title} does not have the form ${streamForm}`;
  const ids = calls.map((entry) => (isObject(entry) ? entry.id : undefined));
  for (const [index, entry] of calls.entries()) {
    const [call, id] = [readBackendCall(entry), ids[index]];
    if (!call?.name || typeof id !== 'string' || id.trim() === '' || ids.indexOf(id) !== index)
      return `a correct reply in ${title} has no call without a name and an id of its own`;
    const reason = call.kind === 'function' ? whyUncarried?.({ ...call, id }) : undefined;
    if (reason) return reason;
  }
  return undefined;
}
