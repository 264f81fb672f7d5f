import { asText, isAbsent } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { eventAt } from '../../../wire/turn.ts';
import type { ChatFacts } from '../../evidence/chat.ts';
import { findMarkup } from '../../evidence/find-markup.ts';
import { shown } from '../../evidence/wording.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const reasoningSeparate: Rule = {
  id: 'reasoning/separate',
  level: 'SHOULD',
  statement:
    'Reasoning that is shown comes before the answer, as a string in `reasoning_content` or `reasoning`, and never in the content.',
  evidence:
    'Neither field is official, so either will do, and so will no reasoning at all. When both are sent they should be equal. The model may be the cause of tags in the content.',
  *check(facts: Facts): Iterable<Offence> {
    for (const turn of facts.turns) {
      const markup = findMarkup(turn.content, 'reasoning', facts.dialects);
      if (markup) {
        const message = `Reasoning belongs in a field of its own, but the content has ${excerpt(markup.marker)}.`;
        yield { message, event: eventAt(turn, 'content', markup.offset), aboutMeaning: true };
      }
    }
  },
};

/** The other APIs keep reasoning and text in their order, so there they may alternate. */
export const reasoningSeparateInChunks: Rule<ChatFacts> = {
  ...reasoningSeparate,
  replaces: [reasoningSeparate],
  *check(facts: ChatFacts): Iterable<Offence> {
    yield* reasoningSeparate.check(facts);
    for (const turn of facts.turns) {
      const answerStart = turn.content.search(/\S/);
      if (answerStart < 0) continue;
      const answered = eventAt(turn, 'content', answerStart) ?? 0;
      const thought = eventAt(turn, 'reasoning', turn.reasoning.trimEnd().length - 1) ?? 0;
      if (turn.reasoning.trim() && thought > answered) {
        yield {
          message: 'Reasoning should come before the answer, but it goes on after the answer began.',
          event: thought,
          aboutMeaning: true,
        };
      }
    }
    yield* fieldOffences(facts);
  },
};

function* fieldOffences({ choices }: ChatFacts): Iterable<Offence> {
  for (const { parts } of choices) {
    const joined = { reasoning_content: '', reasoning: '' };
    for (const { delta, event } of parts) {
      for (const field of ['reasoning_content', 'reasoning'] as const) {
        joined[field] += asText(delta[field]);
        if (isAbsent(delta[field]) || typeof delta[field] === 'string') continue;
        yield { message: `${field} should be a string, but it is ${shown(delta[field])}.`, event };
      }
    }
    const [one, other] = [joined.reasoning_content.trim(), joined.reasoning.trim()];
    if (one && other && one !== other) {
      const event = parts.find(({ delta }) => delta.reasoning)?.event;
      yield {
        message: `reasoning_content and reasoning should be equal, but they are ${excerpt(one)} and ${excerpt(other)}.`,
        event,
      };
    }
  }
}
