import { asObject, asText } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { eventAt } from '../../../wire/turn.ts';
import { findBareCall, findMarkup } from '../../evidence/find-markup.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const contentNoMarkupLeak: Rule = {
  id: 'content/no-markup-leak',
  level: 'SHOULD',
  statement: 'The content holds no template tokens and no raw call syntax.',
  evidence:
    'It looks for the markers of every known dialect and, given the request, for a bare call to a declared tool. Fenced and inline code is left alone. The model may be the cause.',
  *check({ turns, dialects, asked }: Facts): Iterable<Offence> {
    const format = asObject(asked?.body.response_format);
    const wantsJson = asText(format.type).startsWith('json');
    for (const turn of turns) {
      const markup = findMarkup(turn.content, 'call', dialects);
      const call = !markup && asked && !wantsJson ? findBareCall(turn.content, asked) : undefined;
      const leak = markup ?? call;
      if (!leak) continue;
      const message =
        'marker' in leak
          ? `The content should be free of markup, but it has ${excerpt(leak.marker)}, which looks like ${leak.looksLike}.`
          : `A call to ${excerpt(leak.name, 40)} should arrive as a call, but it is spelled out in the content.`;
      yield { message, event: eventAt(turn, 'content', leak.offset), aboutMeaning: true };
    }
  },
};
