import type { ApiName } from '../wire/apis.ts';
import type { WriterContext } from '../wire/write-reply.ts';
import type { Backend } from './backend.ts';
import type { LogRecord } from './turn/log-record.ts';

export interface ReferenceSettings {
  backend: Backend;
  /** Absent or `auto`: chosen for each request. */
  dialect?: string;
  /** The template with which the backend renders prompts, when that is not the model's own. */
  chatTemplate?: string;
  /** False leaves call markup as text, whatever a request asks for. */
  healing?: boolean;
  log?: (record: LogRecord) => void;
  /** Gets the failures whose details are kept from the client. */
  onError?: (error: unknown) => void;
}

/** What answering one request needs. */
export interface Context extends ReferenceSettings, WriterContext {
  api: ApiName;
  /** Aborts on a stop request, on a disconnect, and once the reply has been sent. */
  signal: AbortSignal;
  /** Aborts when the connection is gone. */
  closed: AbortSignal;
}
