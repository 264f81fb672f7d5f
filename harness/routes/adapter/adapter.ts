import type { Defined } from '../../support/schema-checker.ts';
import type { ChatMessage, ChatRequest, Tool, ToolChoice } from '../../wire/chat-request.ts';
import type { ADAPTER_SCHEMA } from './adapter.schema.ts';

/**
 * A parser library or a client's tool loop, as callproof sees it. The fields are those of the JSON-lines
 * protocol, but nothing here depends on a transport. A rejection with an `AdapterFailure` says that no answer
 * came; any other counts as an error that the library reported.
 */
export interface Adapter {
  describe(): AdapterDescription | Promise<AdapterDescription>;
  /** Needed if the description lists dialects. */
  parse?(job: ParseJob): Parsed | Promise<Parsed>;
  /** Needed if the description has `loop`. */
  loop?(job: LoopJob): Looped | Promise<Looped>;
  close?(): void | Promise<void>;
}

type Protocol = typeof ADAPTER_SCHEMA;
type Line<Name extends keyof Protocol['$defs']> = Omit<Defined<Protocol, Name>, 'id' | 'op'>;

export type Feature = Defined<Protocol, 'feature'>;
export type AdapterDescription = Line<'description'>;

/** Has exactly one of `text`, `deltas` and `snapshots`. */
export interface ParseJob extends Omit<Line<'parse'>, 'tools' | 'tool_choice'> {
  tools: Tool[];
  tool_choice?: ToolChoice;
}

/** `arguments` is JSON text, so that no digit of a number is lost on the way. */
export type AdapterCall = { name: string; arguments: string } | { name: string; input: string };

export interface Parsed extends Omit<Line<'parsed'>, 'tool_calls'> {
  tool_calls?: AdapterCall[] | null;
}

export interface LoopJob extends Omit<Line<'loop'>, 'messages' | 'tools'> {
  messages: ChatMessage[];
  tools: Tool[];
}

export type Looped = Pick<Parsed, keyof Line<'looped'>>;

const HARMLESS_FIELDS = ['model', 'messages', 'tools', 'tool_choice', 'parallel_tool_calls'];
// These shape what a model writes, which a case has already settled.
const SAMPLING_FIELDS = ['temperature', 'top_p', 'seed', 'stream', 'stream_options'];

/** A field of the request on which only a server can act. */
export function serverField(request: ChatRequest): string | undefined {
  return Object.keys(request).find(
    (field) => !HARMLESS_FIELDS.includes(field) && !SAMPLING_FIELDS.includes(field),
  );
}
