import { allTextsOf } from '../../prompt/conversation.ts';
import type { Loss, PromptFacts, PromptRule } from '../../prompt/prompt-rule.ts';
import { cutOut } from '../../prompt/prompt-text.ts';

const OPENS_A_PROMPT =
  /<s>|<bos>|\[gMASK\]|<\|(?:begin_of_text|startoftext|im_start)\|>|<｜begin▁of▁sentence｜>/g;
const DOUBLED =
  /(<\|\w{2,40}\|>|<｜[^｜]{2,40}｜>|<\/?s>|<[be]os>|\[gMASK\]|<\w{1,20}:bos>|<BOS_TOKEN>)\s*\1/g;

export const promptSpecialTokens: PromptRule = {
  id: 'prompt/special-tokens',
  level: 'MUST',
  statement: 'No special token is doubled.',
  evidence:
    'The usual cause is a template that writes the first token and a tokenizer that adds it again, which shows only where the server lets its tokens be seen. A gateway that puts such a token into a message has applied a template that the server will apply again.',
  breaks: 'The model gets a prompt unlike any that it was trained on, and answers worse.',
  *check(facts: PromptFacts): Iterable<Loss> {
    const { sent, seen, received } = facts;
    for (const { 0: found, 1: token = found, index } of seen.raw.matchAll(
      received ? OPENS_A_PROMPT : DOUBLED,
    )) {
      if (allTextsOf(sent, facts).some((text) => text.includes(token))) continue;
      yield {
        what: token,
        message: received
          ? `Expected messages without a template's tokens, but ${token} was added, and the server will add it again.`
          : `Expected ${token} once, but the prompt has it twice in a row.`,
        sent: token,
        seen: cutOut(seen.raw, index),
        inTemplate: index === 0 ? 'error' : undefined,
      };
    }
  },
};
