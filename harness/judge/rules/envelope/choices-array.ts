import { isObject } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { isSuccess } from '../../../wire/failure.ts';
import type { ChatFacts } from '../../evidence/chat.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

export const envelopeChoicesArray: Rule<ChatFacts> = {
  id: 'envelope/choices-array',
  level: 'MUST',
  statement:
    'Each body or chunk has a `choices` array, the usage chunk too, and the reply holds at least one choice.',
  evidence:
    'The schemas of the body and the chunk. A single chunk may have an empty array. A success that is no completion at all is reported here.',
  *check({ chunks, choices, events, exchange, failure, refused, streamed }: ChatFacts): Iterable<Offence> {
    const malformed = chunks.filter(
      ({ json }) => !Array.isArray(json.choices) || !json.choices.every(isObject),
    );
    for (const { json, event } of malformed) {
      const found = Array.isArray(json.choices) ? 'it has other entries' : `it is ${shown(json.choices)}`;
      yield { message: `choices should be an array of objects, but ${found}.`, event };
    }
    if (choices.length > 0 || malformed.length > 0) return;
    const posesAsSuccess = refused && exchange.status !== undefined && isSuccess(exchange.status);
    if (failure && !posesAsSuccess) return;
    const body = events[0]?.text.trim() ?? '';
    const found = streamed ? 'the stream has none' : `the body is ${body ? excerpt(body) : 'empty'}`;
    yield {
      message: `A success should be a completion with a choice, but ${found}.`,
      event: events[0]?.index,
    };
  },
};
