import type { Facts, Offence, Rule } from '../../rule.ts';

export const httpStreamHonoured: Rule = {
  id: 'http/stream-honoured',
  level: 'MUST',
  statement: 'A request with `stream: true` is answered with events.',
  evidence: 'The `stream` field of the request. An error sent up front may be plain JSON.',
  needs: ['request'],
  *check({ asked, form, refused }: Facts): Iterable<Offence> {
    if (asked?.body.stream === true && form === 'json' && !refused) {
      yield { message: 'The request asked for a stream, but the answer is one JSON body.', event: 0 };
    }
  },
};
