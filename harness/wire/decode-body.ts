import { messageOf } from '../support/errors.ts';
import { excerpt } from '../support/text.ts';
import { DECODERS } from './decoders.ts';
import { exceededLimit, TOO_LARGE } from './response-limits.ts';
import type { NoResponse, Received } from './send-request.ts';

const OTHER_COMPRESSION = ['zstd', 'compress'];
const MOST_ENCODINGS = 5;

/**
 * The response as a client reads it, if it is within the limits. We ask for no compression, but real
 * clients would cope with it, so it is no fault.
 */
export function decodeBody(received: Received): Received | NoResponse {
  const encodings =
    received.headers['content-encoding']?.toLowerCase().split(/\s*,\s*/, MOST_ENCODINGS) ?? [];
  let { body } = received;
  try {
    for (const name of encodings.toReversed()) {
      if (OTHER_COMPRESSION.includes(name)) {
        return {
          failure: 'limit',
          reason: `the response is in ${excerpt(name)}, which callproof cannot read`,
        };
      }
      body = DECODERS.get(name)?.(body) ?? body;
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE')
      return { failure: 'limit', reason: TOO_LARGE };
    return { failure: 'connection', reason: `a compressed body that cannot be read (${messageOf(error)})` };
  }
  const reason = exceededLimit(body);
  if (reason !== undefined) return { failure: 'limit', reason };
  if (body === received.body) return received;
  return { ...received, body, reads: [{ end: body.length, ms: received.reads.at(-1)?.ms ?? 0 }] };
}
