import type { JsonObject } from '../support/json.ts';
import type { ApiName } from './apis.ts';

/** One request and the raw response. A saved transcript lacks the parts that are optional here. */
export interface Exchange {
  api: ApiName;
  /** The body that was sent. It need not be a valid request. */
  request?: JsonObject;
  status?: number;
  /** Names are in lower case. */
  headers?: Record<string, string>;
  body: Buffer;
  /** Where each network read ended in `body`, and when, counted from sending the request. */
  reads?: { end: number; ms: number }[];
  /**
   * `reset`: the connection broke inside the body. `held`: it stayed open after a stream's last event.
   * `saved`: read from a file, whose end an editor may have trimmed.
   */
  ending: 'complete' | 'reset' | 'held' | 'saved';
}
