import { type ChatFacts, isSpoken } from '../../evidence/chat.ts';
import { shown } from '../../evidence/wording.ts';
import type { Offence, Rule } from '../../rule.ts';

const MAX_SECONDS = 1e11;

export const envelopeStable: Rule<ChatFacts> = {
  id: 'envelope/stable',
  level: 'MUST',
  severity: 'warning',
  statement: 'The chunks of a stream share one `id` and one `created`, which counts seconds.',
  evidence:
    'The chunk schema says so, and OpenAI does it. None of the four measured clients minds a changing id, so it is a warning. A reply with audio is exempt.',
  *check({ chunks, choices }: ChatFacts): Iterable<Offence> {
    if (choices.some(isSpoken)) return;
    const id = chunks.find(({ json }) => typeof json.id === 'string')?.json.id;
    const stamped = chunks.filter(({ json }) => Number.isInteger(json.created));
    const created = Number(stamped[0]?.json.created);
    if (created > MAX_SECONDS) {
      yield { message: `created should count seconds, but it is ${created}.`, event: stamped[0]?.event };
    }
    for (const { json, event } of chunks) {
      if (typeof json.id === 'string' && json.id !== id) {
        yield { message: `The id should stay ${shown(id)}, but it becomes ${shown(json.id)}.`, event };
      }
    }
    for (const { json, event } of stamped) {
      if (json.created === created) continue;
      yield {
        message: `created should stay ${created}, but it becomes ${json.created}.`,
        event,
        timing: true,
      };
    }
  },
};
