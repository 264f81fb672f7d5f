import type { ChatMessage, Tool, WireCall } from '../../wire/chat-request.ts';

type ModelEvent =
  { type: 'text'; text: string } | { type: 'call'; call: WireCall } | { type: 'finish'; reason: string };

/** A hold on a model, such as a generation slot and its memory. */
interface ModelLease {
  ask(request: { messages: ChatMessage[]; tools: Tool[] }): AsyncIterable<ModelEvent>;
  release(): void | Promise<void>;
}

interface RunnableTool {
  declaration: Tool;
  /** Takes the arguments as JSON text, or a freeform tool's input. */
  run(text: string): string | Promise<string>;
}

export interface ToolLoop {
  acquire(): ModelLease | Promise<ModelLease>;
  messages: readonly ChatMessage[];
  tools: readonly RunnableTool[];
  /** Asked about every call of a turn before any runs. One `stop` ends the loop. */
  review?(call: WireCall): 'run' | 'stop' | Promise<'run' | 'stop'>;
  /** How many turns may have their calls run. 8 by default. */
  maxRounds?: number;
}

/** Text as it arrives, and each message as it joins the transcript. */
export type LoopEvent = { type: 'text'; text: string } | { type: 'message'; message: ChatMessage };

export class ToolLoopError extends Error {
  readonly kind: 'too-many-rounds' | 'repeated-calls';

  constructor(kind: ToolLoopError['kind'], message: string) {
    super(message);
    this.name = 'ToolLoopError';
    this.kind = kind;
  }
}
