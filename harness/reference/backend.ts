import type { ChatRequest } from '../wire/chat-request.ts';
import type { TurnUsage } from '../wire/turn.ts';

export type BackendEvent =
  | { type: 'text'; text: string }
  /** The whole text so far. It may repeat, shrink, or revise its last characters. */
  | { type: 'snapshot'; text: string }
  | { type: 'reasoning'; text: string }
  | { type: 'refusal'; text: string }
  /** A whole call in wire shape that the backend parsed itself. Nothing about it can be trusted. */
  | { type: 'call'; call: unknown }
  | {
      type: 'end';
      reason: 'stop' | 'length' | 'content_filter' | 'cancel';
      usage?: TurnUsage;
      stopSequence?: string;
    };

export interface Generation {
  /** The prompt ended inside a reasoning block. */
  reasoningOpen: boolean;
  /** Closes with one `end` event, or throws. */
  events: AsyncIterable<BackendEvent>;
}

/** Where the reference gets its emissions. A backend obeys stop sequences and token limits itself. */
export interface Backend {
  listModels(): Promise<string[]>;
  /** The dialect in which the model will answer this request, if the backend can tell. */
  dialectFor?(request: ChatRequest): string | undefined | Promise<string | undefined>;
  /** The model's own chat template for this request, if the backend can tell. Its markers name the dialect. */
  chatTemplateFor?(request: ChatRequest): Promise<string | undefined>;
  generate(request: ChatRequest, signal: AbortSignal): Promise<Generation>;
}
