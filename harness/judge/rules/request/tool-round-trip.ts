import {
  asObject,
  asText,
  isAbsent,
  isObject,
  type JsonObject,
  objectsIn,
  parseJson,
} from '../../../support/json.ts';
import { blamedFeature } from '../../evidence/request.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

const WORDS =
  /tool_call_id|tool.call.id|messages\S{0,12}tool_calls|\btool\W{1,2}(message|role|result|history)|role\W{1,4}tool\b|content\b.{0,40}\b(null|none)\b/i;

export const requestToolRoundTrip: Rule = {
  id: 'request/tool-round-trip',
  level: 'MUST',
  statement: "A history with an assistant's calls, and a `tool` message for each, is accepted.",
  evidence:
    'The schemas of both messages; ids are free-form. It takes a 400, 422 or 500 whose message points at that history. A 4xx that says the feature is unsupported is no fault.',
  needs: ['request', 'headers'],
  *check(facts: Facts): Iterable<Offence> {
    const messages = objectsIn(facts.asked?.body.messages);
    const calls = messages.flatMap((message) => objectsIn(message.tool_calls));
    const results = messages.filter(({ role }) => role === 'tool');
    const answered = new Set(results.map((result) => result.tool_call_id));
    const isValid =
      results.length === calls.length &&
      answered.size === calls.length &&
      calls.every((call) => isWellFormed(call) && answered.has(call.id));
    if (calls.length === 0 || !isValid || results.some(({ content }) => isAbsent(content))) return;
    // Custom tools and content parts are features that a server may refuse.
    const mayDecline =
      calls.some(({ type }) => type === 'custom') ||
      results.some(({ content }) => typeof content !== 'string');
    yield* blamedFeature(facts, {
      feature: 'calls and their results in the history',
      words: new RegExp([WORDS, facts.api.historyWords ?? WORDS].map(({ source }) => source).join('|'), 'i'),
      mayDecline,
    });
  },
};

function isWellFormed({ id, type, function: called, custom }: JsonObject): boolean {
  if (!asText(id)) return false;
  if (type === 'custom') return typeof asObject(custom).input === 'string';
  return type === 'function' && isObject(parseJson(asText(asObject(called).arguments)));
}
