import { isResumed, type ResponsesFacts } from '../../evidence/responses.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesCreatedFirst: Rule<ResponsesFacts> = {
  id: 'responses/created-first',
  level: 'MUST',
  statement: '`response.created` is the first event, and its response has an `output` list.',
  evidence:
    'The official stream helpers build the response from it, and openai-node again from `response.queued` and `.in_progress`. A stream may open with an error instead, and a saved one may be [resumed](check.md#resumed-streams).',
  caveat(facts: ResponsesFacts): string | undefined {
    if (!isResumed(facts)) return undefined;
    return `The start of the stream is missing, and it looks resumed at sequence_number ${facts.response.events[0]?.json.sequence_number}. Items that began earlier were not judged whole.`;
  },
  *check(facts: ResponsesFacts): Iterable<Offence> {
    const {
      response: { events },
      failure,
      events: all,
    } = facts;
    if (isResumed(facts)) return;
    const [first] = events;
    if (!first || first.type === 'created' || (failure && first.type === 'failed')) return;
    // An earlier event that cannot be read may have been the one.
    const earlier = all.slice(0, first.event);
    if (earlier.some(({ data, json }) => json === undefined && data?.includes('response.created'))) return;
    yield {
      message: `The stream should open with response.created, but it opens with response.${first.type}.`,
      event: first.event,
    };
  },
};
