import type { JsonObject } from '../../support/json.ts';
import { itemsOf } from '../../wire/responses/from-responses-request.ts';
import { refuse } from '../chat/read-chat-request.ts';

const MOST_CHARACTERS = 64 * 2 ** 20;

/** Each response's whole conversation as JSON, the oldest first. Its id cannot be guessed. */
const conversations = new Map<unknown, string>();
let characters = 0;

export function store(body: JsonObject, response: JsonObject): void {
  const items = [...earlierItems(body), ...itemsOf(body.input), ...itemsOf(response.output)];
  const json = JSON.stringify(items);
  conversations.set(response.id, json);
  characters += json.length;
  for (const [id, oldest] of conversations) {
    if (characters <= MOST_CHARACTERS) break;
    conversations.delete(id);
    characters -= oldest.length;
  }
}

/** The request with the conversation that `previous_response_id` stands for. */
export function withStoredInput(body: JsonObject): JsonObject {
  const { previous_response_id: id, ...rest } = body;
  if (!id) return body;
  if (!conversations.has(id)) {
    const message = 'previous_response_id names no response that is still stored. Ask with "store": true';
    throw refuse({ at: ['previous_response_id'], message });
  }
  return { ...rest, input: [...earlierItems(body), ...itemsOf(body.input)] };
}

function earlierItems({ previous_response_id: id }: JsonObject): JsonObject[] {
  return JSON.parse(conversations.get(id) ?? '[]');
}
