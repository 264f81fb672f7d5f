import { commonStart, excerpt } from '../../../support/text.ts';
import { type ChatRequest, messageText } from '../../../wire/chat-request.ts';
import type { PromptTemplate } from '../../prompt/prompt.ts';
import type { Loss, PromptFacts, PromptRule } from '../../prompt/prompt-rule.ts';
import { countOf } from '../../prompt/prompt-text.ts';

// A marker and the role after it. What follows, such as an opened reasoning block, depends on switches.
const HEADER = /^\s*((?:<[^<>\s]+>|\[[^[\]\s]+\])\w*)/;
const ANSWER = 'An answer that no request holds.';

export const promptGenerationPrompt: PromptRule = {
  id: 'prompt/generation-prompt',
  level: 'MUST',
  statement: "The prompt ends by opening the model's turn, once.",
  evidence:
    'It is judged where the template is known, and the history does not end in an answer to go on with. In a request, an empty assistant message that was added at the end opens the turn a second time.',
  breaks: "The model goes on with the user's message, or takes its turn to be over.",
  *check({ sent, seen, received, template, messages, passages }: PromptFacts): Iterable<Loss> {
    if (messages.at(-1)?.role === 'assistant') return;
    const last = passages.at(-1)?.text.trim().slice(-24) ?? '';
    const shown = { sent: last, seen: seen.raw.slice(-300) };
    const added = received?.messages?.at(-1);
    if (added?.role === 'assistant' && !added.tool_calls?.length && messageText(added).trim() === '') {
      const message =
        "Expected the model's turn to be opened once, but an empty assistant message was added at the end.";
      yield { what: 'added', message, ...shown };
    }

    const rendering = template?.render(sent);
    const header = template && rendering !== undefined && headerOf(template, sent, rendering);
    if (!header || last === '' || !seen.raw.includes(last) || !rendering.includes(last)) return;
    const [times = 0, wanted = 0] = [seen.raw, rendering].map((text) =>
      countOf(header, text.slice(text.lastIndexOf(last))),
    );
    if (times > 0 && times <= Math.max(wanted, 1)) return;
    const fate = times === 0 ? 'is missing' : `is there ${times} times`;
    const message = `Expected the prompt to end by opening the model's turn once, but ${excerpt(header)} ${fate}.`;
    yield { what: fate, message, ...shown, sent: header, inTemplate: 'error' };
  },
};

function headerOf(template: PromptTemplate, sent: ChatRequest, rendering: string): string | undefined {
  const closed = template.render(sent, { generationPrompt: false }) ?? rendering;
  if (closed !== rendering) return HEADER.exec(rendering.slice(commonStart(closed, rendering)))?.[1];
  // The template adds nothing. That is right only if it also puts no header before an earlier answer.
  const messages = [...(sent.messages ?? []), { role: 'assistant', content: ANSWER }];
  const answered = template.render({ ...sent, messages }, { generationPrompt: false }) ?? '';
  const header = answered.startsWith(closed) ? HEADER.exec(answered.slice(closed.length))?.[1] : undefined;
  return header && /assistant|model/i.test(header) ? header : undefined;
}
