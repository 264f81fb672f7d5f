import { isObject, parseJson } from '../support/json.ts';
import { type Endpoint, fetchRaw } from '../wire/send-request.ts';

export async function firstListedModel(endpoint: Endpoint): Promise<string | undefined> {
  const received = await fetchRaw({ ...endpoint, idleMs: Math.min(endpoint.idleMs, 3000) }, '/models');
  const list = 'body' in received ? parseJson(received.body.toString()) : undefined;
  const first: unknown = isObject(list) && Array.isArray(list.data) ? list.data[0] : undefined;
  return isObject(first) && typeof first.id === 'string' ? first.id : undefined;
}
