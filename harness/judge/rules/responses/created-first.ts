import type { Offence, ResponsesFacts, Rule } from '../../rule.ts';

export const responsesCreatedFirst: Rule<ResponsesFacts> = {
  id: 'responses/created-first',
  level: 'MUST',
  statement: '`response.created` is the first event.',
  evidence:
    'The official stream helpers build the response from it. A stream may open with an error instead.',
  breaks: 'openai-node and openai-python throw.',
  *check({ response: { events, failure }, events: all }: ResponsesFacts): Iterable<Offence> {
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
