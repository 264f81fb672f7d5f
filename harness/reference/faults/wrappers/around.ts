import type { JsonObject } from '../../../support/json.ts';
import type { ChatRequest } from '../../../wire/chat-request.ts';
import { type Frame, isEvent, type SseEvent } from '../../../wire/write-reply.ts';
import { ApiError } from '../../api-error.ts';
import { readChatRequest } from '../../chat/read-chat-request.ts';
import type { Context } from '../../context.ts';
import type { Reply } from '../../http/reply.ts';
import type { Wrapper } from '../fault.ts';

export function all(...wrappers: Wrapper[]): Wrapper {
  return (answer) => wrappers.reduce((wrapped, wrap) => wrap(wrapped), answer);
}

/** Leaves other Chat requests, and invalid ones, to the correct server. */
export function when(applies: (request: ChatRequest) => unknown, wrap: Wrapper): Wrapper {
  const appliesTo = (body: JsonObject): unknown => {
    try {
      return applies(readChatRequest(body));
    } catch {
      return false;
    }
  };
  return (answer) => (body, context) => (appliesTo(body) ? wrap(answer) : answer)(body, context);
}

export function whenStreamed(wrap: Wrapper): Wrapper {
  return (answer) => (body, context) => (body.stream ? wrap(answer) : answer)(body, context);
}

export function inRequest(fields: JsonObject): Wrapper {
  return (answer) => (body, context) => answer({ ...body, ...fields }, context);
}

export function ignoring(...fields: string[]): Wrapper {
  return inRequest(Object.fromEntries(fields.map((field) => [field, undefined])));
}

export function inContext(patch: (context: Context) => Partial<Context>): Wrapper {
  return (answer) => (body, context) => answer(body, { ...context, ...patch(context) });
}

export function failing(status: number, message: string): Wrapper {
  return () =>
    async (_body, { api }) => ({ status, body: new ApiError(status, message).bodyIn(api) });
}

export function inReply(change: (reply: Reply) => Reply): Wrapper {
  return (answer) => async (body, context) => change(await answer(body, context));
}

/** Replaces each frame as it passes. `position` counts the stream's frames from 0. */
export function inFrames(replace: (frame: Frame, position: number) => Frame[]): Wrapper {
  async function* replaced(frames: AsyncIterable<Frame>): AsyncGenerator<Frame> {
    let position = 0;
    for await (const frame of frames) yield* replace(frame, position++);
  }
  return inReply((reply) => ('frames' in reply ? { ...reply, frames: replaced(reply.frames) } : reply));
}

export function inEvents(replace: (event: SseEvent, position: number) => Frame[]): Wrapper {
  return inFrames((frame, position) => (isEvent(frame) ? replace(frame, position) : [frame]));
}

/** For a fault that remembers something: `create` runs once for each request. */
export function perRequest(create: () => Wrapper): Wrapper {
  return (answer) => (body, context) => create()(answer)(body, context);
}
