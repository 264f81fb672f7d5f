import { asObject } from '../../../support/json.ts';
import type { ResponsesFacts } from '../../evidence/responses.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

const OPENING = ['created', 'queued', 'in_progress'];

export const responsesCreatedFirst: Rule<ResponsesFacts> = {
  id: 'responses/created-first',
  level: 'MUST',
  statement: '`response.created` is the first event, and its response has an `output` list.',
  evidence:
    'The official stream helpers build the response from it, and openai-node again from `response.queued` and `.in_progress`. A stream may open with an error instead.',
  breaks: 'openai-node throws, and so does openai-python when the event is missing.',
  *check({ response: { events }, failure, events: all }: ResponsesFacts): Iterable<Offence> {
    for (const { type, json, event } of events) {
      const { output } = asObject(json.response);
      if (!OPENING.includes(type) || Array.isArray(output)) continue;
      yield {
        message: `The response in response.${type} needs an output list, but it is ${shown(output)}.`,
        event,
      };
    }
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
