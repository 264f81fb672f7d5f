import type { Dialect } from '../corpus/dialect.ts';
import { CallproofError, messageOf } from '../support/errors.ts';
import { isObject, parseJson } from '../support/json.ts';
import type { Exchange } from '../wire/exchange.ts';
import { readReply } from '../wire/read-reply.ts';
import { fromRawCompletion } from './emission/raw-emission.ts';
import { type Capture, decodeBody } from './proxy/capture.ts';
import { type Observed, recordExchange } from './record-exchange.ts';
import { chatRequestOf, type Recording, type RecordSettings } from './recording.ts';

const RAW_COMPLETION_IDLE_MS = 300_000;
const LAST_EVENT = /^data: ?\[DONE\]|"type": ?"response\.(completed|incomplete|failed)"/m;

/** Records what the proxy saw. It never rejects: what went wrong is a remark. */
export async function recordCapture(
  capture: Capture,
  dialects: ReadonlyMap<string, Dialect>,
  settings: RecordSettings,
  signal?: AbortSignal,
): Promise<Recording> {
  try {
    return await recordExchange(observe(capture, settings, signal), dialects, settings);
  } catch (error) {
    return { masked: [], remarks: [`${messageOf(error)}.`] };
  }
}

function observe(capture: Capture, { rawCompletionFrom }: RecordSettings, signal?: AbortSignal): Observed {
  const { api, status, contentType, ending, secrets } = capture;
  if (status >= 300 && status < 400) throw new CallproofError('setup', `the server redirected (${status})`);
  const sent = parseJson(decodeBody(capture.request).toString());
  const request = isObject(sent) ? sent : undefined;
  const received = decodeBody(capture.response);
  const { body, cutByClient } =
    ending === 'hung-up' ? upToHangUp(received) : { body: received, cutByClient: false };
  const exchange: Exchange = {
    api,
    request,
    status,
    headers: contentType === undefined ? {} : { 'content-type': contentType },
    body,
    ending: ending === 'reset' ? 'reset' : 'complete',
  };
  // A request that was refused generated nothing, and one that the client gave up is not worth a second try.
  if (!rawCompletionFrom || !request || cutByClient || (status >= 400 && status < 500)) {
    return { exchange, cutByClient, secrets };
  }
  const url = rawCompletionFrom + capture.basePath.replace(/\/v1$/, '');
  const root = { url, apiKey: capture.bearer, idleMs: RAW_COMPLETION_IDLE_MS };
  const completeRaw: Observed['completeRaw'] = () =>
    fromRawCompletion(root, chatRequestOf(request, capture.api), signal).catch((error: unknown) => {
      throw signal?.aborted ? new CallproofError('setup', 'interrupted') : error;
    });
  return { exchange, cutByClient, secrets, completeRaw };
}

/** A client that chokes on an event hangs up, so the whole events up to there are worth judging. */
function upToHangUp(received: Buffer): { body: Buffer; cutByClient: boolean } {
  const { form } = readReply({ body: received });
  if (form === 'json') return { body: received, cutByClient: false };
  const text = received.toString('latin1');
  const ends = ['\n\n', '\r\n\r\n', '\r\r'].map((blank) =>
    text.includes(blank) ? text.lastIndexOf(blank) + blank.length : 0,
  );
  const whole = text.slice(0, Math.max(...ends));
  if (form !== 'stream' || !/^data:/m.test(whole)) {
    throw new CallproofError('setup', 'the client hung up before anything whole had come');
  }
  return { body: received.subarray(0, whole.length), cutByClient: !LAST_EVENT.test(whole) };
}
