import { stringsIn } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { DEFAULT_API } from '../../../wire/apis.ts';
import { reasoningOf } from '../../prompt/conversation.ts';
import { type Loss, type PromptFacts, type PromptRule, seenNear } from '../../prompt/prompt-rule.ts';
import { PromptText } from '../../prompt/prompt-text.ts';

export const promptReasoning: PromptRule = {
  id: 'prompt/reasoning',
  level: 'MUST',
  statement: 'Reasoning that is sent back within the current tool loop reaches the model.',
  evidence:
    'Models that think between calls are trained to see those thoughts, and some providers refuse a history without them. It may be sent as `reasoning_content` or `reasoning`, and arrive in any field. Reasoning from before the last user message may be dropped, and so may any that the template has no place for. On Responses and Messages, where reasoning may be signed, the loss of any that the target did not write itself is a warning.',
  breaks: 'The model loses its plan after every call, and starts over or repeats itself.',
  *check(facts: PromptFacts): Iterable<Loss> {
    const { api, prompt } = facts;
    // Anthropic and OpenAI take back only reasoning that they have signed, and a translation has no signature.
    if (prompt.form === 'request' && (prompt.api ?? api) !== api) return;
    const loopStart = facts.messages.findLastIndex(({ role }) => role === 'user');
    for (const [position, message] of facts.messages.entries()) {
      const thought = position > loopStart && message.role === 'assistant' ? reasoningOf(message) : '';
      if (thought.trim() === '' || arrivesAnywhere(thought, facts)) continue;
      yield {
        what: `${position}`,
        message: `Expected the earlier reasoning ${excerpt(thought)} to reach the model, but it was dropped or cut.`,
        sent: thought,
        seen: seenNear(facts, position),
        severity: facts.api === DEFAULT_API || facts.previous ? 'error' : 'warning',
      };
    }
  },
};

/** No field for earlier reasoning is official, so it may arrive in any part of a message. */
export function arrivesAnywhere(thought: string, { received, seen }: PromptFacts): boolean {
  const everywhere = received ? new PromptText(stringsIn(received.messages).join('\n')) : seen;
  // Each block of a turn's reasoning is a paragraph here, and a server may keep them apart.
  return thought.split(/\n\s*\n/).every((paragraph) => everywhere.arrivalOf(paragraph) !== 'absent');
}
