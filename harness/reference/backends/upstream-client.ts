import { type Dispatcher, request } from 'undici';
import { readStream } from '../../support/files.ts';
import { isObject, type JsonObject, parseJson } from '../../support/json.ts';
import { keysInUrl, redact } from '../../support/secrets.ts';
import { ApiError } from '../api-error.ts';

export const MAX_BODY_MIB = 128;
const MAX_SILENCE_MS = 600_000;

export type UpstreamResponse = Dispatcher.ResponseData;

/** GETs, or POSTs `body`. Only a 2xx is returned. No redirect is followed, so the key stays with this host. */
export async function askUpstream(
  url: URL,
  apiKey: string | undefined,
  signal: AbortSignal,
  body?: JsonObject,
): Promise<UpstreamResponse> {
  const response = await request(url, {
    method: body ? 'POST' : 'GET',
    headers: {
      'accept-encoding': 'identity',
      ...(body && { 'content-type': 'application/json' }),
      ...(apiKey && { authorization: `Bearer ${apiKey}` }),
    },
    body: body && JSON.stringify(body),
    signal,
    headersTimeout: MAX_SILENCE_MS,
    bodyTimeout: MAX_SILENCE_MS,
  }).catch((error: unknown) => {
    throw new UpstreamError('The upstream could not be reached.', error);
  });
  // An abort after the last reader has left must not become an unhandled error event.
  response.body.on('error', () => {});
  const status = response.statusCode;
  if (status >= 200 && status < 300) return response;

  const said = errorText(await readJson(response).catch(() => undefined));
  if (status < 400) throw new UpstreamError(`The upstream redirected (${status}), which is not followed.`);
  if (status >= 500) throw new UpstreamError(`The upstream failed with status ${status}.`, said);
  // A refusal of the key often quotes a part of it.
  const shown = status === 401 || status === 403 ? undefined : said;
  const message = shown ?? `The upstream refused the request with status ${status}.`;
  throw new ApiError(status, redact(message, [apiKey, ...keysInUrl(url.search)]));
}

/** The client gets the message. The cause is for the operator alone. */
export class UpstreamError extends ApiError {
  constructor(message: string, cause?: unknown) {
    super(502, message);
    this.cause = cause;
  }
}

export async function readJson({ body }: UpstreamResponse): Promise<unknown> {
  const bytes = await readStream(body, MAX_BODY_MIB * 2 ** 20);
  if (!bytes) throw new UpstreamError(`The upstream's reply is over ${MAX_BODY_MIB} MiB.`);
  return parseJson(new TextDecoder().decode(bytes));
}

export function errorText(body: unknown): string | undefined {
  if (!isObject(body)) return undefined;
  const places = [isObject(body.error) ? body.error.message : body.error, body.message, body.detail];
  return places.find((text): text is string => typeof text === 'string' && text !== '');
}
