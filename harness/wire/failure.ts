import { asObject, asText, isObject, spelledOut } from '../support/json.ts';
import type { WireEvent } from './read-reply.ts';

const MAX_MESSAGE = 2000;

/** An error that the server reported. */
export interface Failure {
  message: string;
  event?: number;
  /** `nested` is `{"error": {"message": …}}`; `own` is another that the API documents; `line` is outside any data event. */
  shape: 'nested' | 'own' | 'line' | 'other';
}

export function isSuccess(status: number | undefined): boolean {
  return status === undefined || (status >= 200 && status < 300);
}

/** The error that an event or body reports, in any of the shapes that servers use. */
export function failureIn(event: WireEvent): Failure | undefined {
  const json = asObject(event.json);
  const isReply = 'choices' in json || 'output' in json || 'response' in json;
  const isFlat =
    json.object === 'error' ||
    json.type === 'error' ||
    'detail' in json ||
    (typeof json.message === 'string' && ('code' in json || /error/i.test(asText(json.type))));
  const isError = Boolean(json.error) || (isFlat && !isReply) || event.name === 'error';
  return isError || event.carrier === 'error' ? describeFailure(event) : undefined;
}

/** Describes an event or body that is known to report an error. */
export function describeFailure(event: WireEvent): Failure {
  const { error, message, detail } = asObject(event.json);
  const nested = isObject(error) && typeof error.message === 'string';
  const text = spelledOut(nested ? error.message : error || message || detail || event.data || event.text);
  return {
    message: text.trim().slice(0, MAX_MESSAGE),
    event: event.index,
    shape: event.carrier ? 'line' : nested ? 'nested' : 'other',
  };
}
