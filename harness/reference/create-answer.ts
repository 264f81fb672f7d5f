import type { JsonObject } from '../support/json.ts';
import type { ApiName } from '../wire/apis.ts';
import type { ChatRequest } from '../wire/chat-request.ts';
import type { Frame, TurnWriter } from '../wire/write-reply.ts';
import { ApiError, hidesDetails } from './api-error.ts';
import type { Context } from './context.ts';
import type { Answer } from './http/reply.ts';
import { logRecord } from './turn/log-record.ts';
import { startChoice } from './turn/start-choice.ts';
import { TurnCollector } from './turn/turn-event.ts';

/** How the reference speaks one API. */
export interface Face {
  /** Throws an `ApiError` for an invalid request. */
  readRequest(body: JsonObject): ChatRequest;
  createWriter(request: ChatRequest, context: Context, body: JsonObject): TurnWriter;
  /** Further paths under the API's own, which need no generation. */
  services?: Record<string, (body: JsonObject) => JsonObject>;
}

const DISCONNECTED = new ApiError(499, 'The client disconnected.');

/** The one pipeline behind every API and both modes. */
export function createAnswer(api: ApiName, { readRequest, createWriter }: Face): Answer {
  return async (body, context) => {
    const log = (sent: TurnCollector, error?: ApiError): void =>
      context.log?.(logRecord(api, body, sent, context.now(), context.closed.aborted ? DISCONNECTED : error));
    const report = (error: unknown): ApiError => {
      if (hidesDetails(error)) context.onError?.(error);
      return ApiError.from(error);
    };

    try {
      const request = readRequest(body);
      const first = await startChoice(request, context);
      const writer = createWriter(request, context, body);
      const sent = new TurnCollector();

      async function* frames(): AsyncGenerator<Frame> {
        yield* writer.open();
        for (let index = 0; index < (request.n ?? 1); index++) {
          for await (const event of index === 0 ? first : await startChoice(request, context)) {
            if (context.closed.aborted) throw DISCONNECTED;
            if (context.log) sent.add(event);
            for (const frame of writer.write(event)) if (request.stream) yield frame;
          }
        }
        yield* writer.close();
      }

      async function* stream(): AsyncGenerator<Frame> {
        let failure: ApiError | undefined;
        try {
          yield* frames();
        } catch (error) {
          failure = report(error);
          yield* writer.fail(failure);
        } finally {
          log(sent, failure);
        }
      }

      if (request.stream) return { frames: stream() };
      for await (const _unsent of frames());
      log(sent);
      return { status: 200, body: writer.body() };
    } catch (error) {
      const failure = report(error);
      log(new TurnCollector(), failure);
      return { status: failure.status, body: failure.bodyIn(api) };
    }
  };
}
