import type { ChatMessage, ChatRequest, Tool, ToolChoice } from '../../wire/chat-request.ts';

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

export type Feature =
  | 'text'
  | 'deltas'
  | 'snapshots'
  | 'reasoning'
  | 'reasoning_open'
  | 'freeform'
  | 'declared_tools'
  | 'tool_choice'
  | 'parallel_tool_calls'
  | 'finish_reason';

export interface AdapterDescription {
  /** The library's name and version, not the adapter's. */
  name: string;
  version?: string;
  /** Each dialect that it parses, with what it takes and does there. */
  dialects?: Record<string, Feature[]>;
  /** It mends off-grammar calls. */
  healing?: boolean;
  /** It runs a client's tool loop. */
  loop?: boolean;
}

/** Has exactly one of `text`, `deltas` and `snapshots`. */
export interface ParseJob {
  dialect: string;
  tools: Tool[];
  text?: string;
  deltas?: string[];
  snapshots?: string[];
  reasoning_open: boolean;
  end: 'stop' | 'length';
  tool_choice?: ToolChoice;
  parallel_tool_calls?: boolean;
}

/** `arguments` is JSON text, so that no digit of a number is lost on the way. */
export type AdapterCall = { name: string; arguments: string } | { name: string; input: string };

export interface Parsed {
  content?: string | null;
  reasoning?: string | null;
  tool_calls?: AdapterCall[] | null;
  finish_reason?: string | null;
  /** What the library threw or reported. */
  error?: string | null;
}

export interface LoopJob {
  /** The API base of the scripted model. */
  url: string;
  model: string;
  messages: ChatMessage[];
  tools: Tool[];
  stream: boolean;
  /** What the first run of any tool returns, what the second does, and so on. */
  results: string[];
}

export interface Looped {
  /** The final text. */
  content?: string | null;
  /** Every run of a tool, in the order in which they took their results. */
  tool_calls?: AdapterCall[] | null;
  error?: string | null;
}

const HARMLESS_FIELDS = ['model', 'messages', 'tools', 'tool_choice', 'parallel_tool_calls'];
// These shape what a model writes, which a case has already settled.
const SAMPLING_FIELDS = ['temperature', 'top_p', 'seed', 'stream', 'stream_options'];

/** A field of the request on which only a server can act. */
export function serverField(request: ChatRequest): string | undefined {
  return Object.keys(request).find(
    (field) => !HARMLESS_FIELDS.includes(field) && !SAMPLING_FIELDS.includes(field),
  );
}
