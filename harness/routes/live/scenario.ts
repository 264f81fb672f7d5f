import type { Mode } from '../../corpus/case.ts';
import type { JsonObject } from '../../support/json.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';

/** Something that the model must do before the server can be judged. */
export type Need =
  | 'call'
  | 'several-calls'
  | 'excluded-call'
  | 'reasoning'
  | 'ending'
  | 'limit'
  | 'stop-sequence'
  | 'round-trip';

/** A call's arguments match when they hold at least these. */
export interface CallPattern {
  name: string;
  arguments?: JsonObject;
}

/** What the prompt asks of the model. It scores the model, and never the server. */
export interface Hope {
  /** An empty list hopes for no call. */
  calls?: CallPattern[];
  /** Words of the last answer. */
  says?: string[];
}

export interface Scenario {
  id: string;
  title: string;
  note?: string;
  request: ChatRequest;
  modes: Mode[];
  needs: Need[];
  /** The request without some fields, which shows whether they had anything to prevent. */
  contrast?: { without: string[]; needs: Need[] };
  hope?: Hope;
  /** What the tools return. With these, the conversation goes on until the model stops calling. */
  results?: (CallPattern & { content: string })[];
  /** No server could honour the request. */
  invalid?: boolean;
  after_disconnect?: boolean;
}
