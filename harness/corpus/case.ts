import type { ChatRequest } from '../wire/chat-request.ts';

export type Level = 'contract' | 'parse' | 'recovery';
export type Origin = 'captured' | 'reconstructed' | 'constructed';
/** Who wrote an expectation that no person has confirmed: our own parser, or the server that was recorded. */
export type DraftSource = 'reference' | 'server';
export type Mode = 'buffered' | 'streamed';
export type EmissionEnd = 'stop' | 'length' | 'error' | 'cancel';

/** What the model wrote, before any parsing. */
export interface Emission {
  /** The whole text, also when it was given as chunks or snapshots. */
  text: string;
  chunks?: string[];
  snapshots?: string[];
  /** Reasoning that the backend returns in a field of its own, before the text. */
  reasoning?: string;
  /** Calls that the backend returns after the text, in wire shape. They may be malformed on purpose. */
  calls: unknown[];
  reasoning_open: boolean;
  end: EmissionEnd;
  /** The backend's own words for `end: error`. */
  error_message?: string;
  /** The count that the backend reports instead of the true one. */
  completion_tokens?: number;
  /** Request fields that the backend disobeys. */
  ignores: ('tool_choice' | 'parallel_tool_calls' | 'stop' | 'max_tokens')[];
}

export interface ExpectedCall {
  kind: 'function' | 'custom';
  name: string;
  /** The arguments as JSON text, which keeps every digit of a number, or a custom call's input. */
  text: string;
  /** The arguments may be unfinished. */
  partial?: boolean;
  /** The call must have exactly this id. */
  id?: string;
}

/** One acceptable result. */
export interface Outcome {
  content: string;
  reasoning: string;
  calls: ExpectedCall[];
  finishReason: string;
  error: boolean;
  /** Text that the error's message must not show. */
  conceals?: string;
  /** The content and the reasoning are not compared. */
  anyText?: boolean;
  completionTokens?: number;
}

/** What must reach the model. */
export interface UpstreamExpectation {
  /** The name and parameters of every tool that may be called. */
  tools?: boolean;
  /** `tool_choice` is passed on, or the tools that it rules out are withheld. */
  tool_choice?: boolean;
  /** `response_format`, and `strict` on a tool. A loss is a warning, since the target may enforce them itself. */
  constraints?: boolean;
  /** Every earlier call, then its result, paired by id. */
  tool_history?: boolean;
  /** Each of these once, in this order. */
  texts?: string[];
  /** These image URLs, in this order. */
  images?: string[];
  /** The most generations that one request may cost. */
  max_generations?: number;
}

/** One request of a case, and the model's answer to it. */
export interface Step {
  /** What the client returns for each call of the step before. */
  results: string[];
  emission: Emission;
  /** What the model writes if it is asked again. */
  retry?: Emission;
  /** The preferred outcome comes first. */
  expect: [Outcome, ...Outcome[]];
  upstream?: UpstreamExpectation;
}

export interface Case {
  id: string;
  aliases: string[];
  title: string;
  note?: string;
  dialect: string;
  level: Level;
  origin: Origin;
  source?: string;
  draft?: DraftSource;
  request: ChatRequest;
  modes: Mode[];
  /** The request is first sent by a client that hangs up in the middle of the answer. */
  afterDisconnect: boolean;
  steps: [Step, ...Step[]];
}
