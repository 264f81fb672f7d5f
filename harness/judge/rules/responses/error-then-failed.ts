import { excerpt } from '../../../support/text.ts';
import type { ResponsesFacts } from '../../evidence/responses.ts';
import type { Offence, Rule } from '../../rule.ts';

export const responsesErrorThenFailed: Rule<ResponsesFacts> = {
  id: 'responses/error-then-failed',
  level: 'SHOULD',
  statement: 'An error event in a stream is followed by `response.failed`.',
  evidence:
    'Open Responses asks for it, and OpenAI does it. The details of the error may be flat or nested, with any code.',
  *check({ streamed, response: { errorEvent, final } }: ResponsesFacts): Iterable<Offence> {
    if (!streamed || errorEvent === undefined || final?.status === 'failed') return;
    const found = final ? `the response ends as ${excerpt(final.status)}` : 'none comes';
    yield { message: `response.failed should follow this error, but ${found}.`, event: errorEvent };
  },
};
