import { shown } from '../../evidence/wording.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const httpContentType: Rule = {
  id: 'http/content-type',
  level: 'MUST',
  statement:
    'A success has status 200 and the media type of its body: `application/json`, or `text/event-stream` for a request that streams.',
  evidence:
    'The OpenAPI description gives these two types. Parameters such as `charset` are free. No measured client checks the type of a stream, so there it is a warning.',
  needs: ['headers'],
  *check({ exchange: { status, headers }, asked, form, streamed, refused }: Facts): Iterable<Offence> {
    if (refused || form === 'other') return;
    if (status !== undefined && status !== 200)
      yield { message: `A success should have status 200, not ${status}.` };
    if (!headers) return;
    if (streamed && asked && !asked.body.stream) {
      yield { message: 'The request did not ask for a stream, but the answer is one.' };
      return;
    }
    const expected = streamed ? 'text/event-stream' : 'application/json';
    const sent = headers['content-type'];
    if (sent?.split(/[;,]/)[0]?.trim().toLowerCase() !== expected) {
      yield {
        message: `The content type should be ${expected}, but it is ${shown(sent)}.`,
        ...(streamed && { severity: 'warning', kind: 'stream' }),
      };
    }
  },
};
