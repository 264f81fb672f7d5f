import type { IncomingMessage } from 'node:http';
import { readBody } from '../../support/http-server.ts';
import { isDeeperThan, isObject, type JsonObject, parseJson } from '../../support/json.ts';
import { ApiError } from '../api-error.ts';

const MAX_MIB = 32;
const MAX_DEPTH = 200;

export async function readJsonBody(request: IncomingMessage): Promise<JsonObject> {
  const text = await readBody(request, MAX_MIB * 2 ** 20);
  if (text === undefined) {
    // A client that is still sending would otherwise never get to read the refusal.
    request.resume();
    throw new ApiError(413, `The request is larger than the limit of ${MAX_MIB} MiB.`);
  }
  const body = parseJson(text);
  if (!isObject(body)) throw new ApiError(400, 'The request body must be a JSON object.');
  if (isDeeperThan(body, MAX_DEPTH)) {
    throw new ApiError(400, `The request is nested more than ${MAX_DEPTH} levels deep.`);
  }
  return body;
}
