import { excerpt } from '../../../support/text.ts';
import { allTextsOf, imagesOf, isInstruction, type Passage } from '../../prompt/conversation.ts';
import { type Loss, type PromptFacts, type PromptRule, seenNear } from '../../prompt/prompt-rule.ts';
import { PromptText, skeleton } from '../../prompt/prompt-text.ts';

// A shorter text may well be among the template's own words.
const SHORTEST_COUNTED = 24;

export const promptMessages: PromptRule = {
  id: 'prompt/messages',
  level: 'MUST',
  statement: 'The text of each message reaches the model once, with all its parts.',
  evidence:
    'Every role counts, and so does text beside calls. Roles may be renamed and messages joined; spacing and escapes may change. Images are counted where the prompt is a request. A template that has no place for a developer message, a later system message or text beside calls gets a warning.',
  breaks: 'The model answers without its instructions or its history, and no client can tell.',
  *check(facts: PromptFacts): Iterable<Loss> {
    for (const passage of facts.passages) if (passage.role !== 'tool') yield* miscounted(passage, facts);
    if (facts.received) yield* lostImages(imagesOf(facts.messages), imagesOf(facts.received.messages ?? []));
  },
};

/** A loss if a text is not in the prompt as often as it was sent. */
export function* miscounted({ text, role, position }: Passage, facts: PromptFacts): Iterable<Loss> {
  const { seen, passages, messages } = facts;
  const subject = `the ${role === 'tool' ? 'result' : `${role} text`} ${excerpt(text)}`;
  const loss = (fate: string, inTemplate?: Loss['inTemplate']): Loss => ({
    what: `${position} ${text} ${fate}`,
    message: `Expected ${subject} to reach the model once, but it ${fate}.`,
    sent: text,
    seen: seenNear(facts, position),
    inTemplate,
  });
  const times = seen.count(text);
  if (times === 0) {
    const isEssential = isInstruction({ role })
      ? role === 'system' && position === 0
      : !messages[position]?.tool_calls?.length;
    // Templates cut reasoning out of an earlier answer.
    const mayBeCut =
      role === 'assistant' && /<\/?\w*(think|thought|reason)|<\|?channel|\[\/?THINK/i.test(text);
    const inTemplate = mayBeCut ? undefined : isEssential ? 'error' : 'warning';
    const arrival = seen.arrivalOf(text);
    if (arrival !== 'whole')
      yield arrival === 'changed' ? loss('was changed') : loss('was dropped or cut', inTemplate);
    return;
  }
  if (times < passages.filter((other) => other.text === text && other.role === role).length)
    yield loss('was dropped as a repeat');
  const mayBeDoubled = times > 1 && skeleton(text).length >= SHORTEST_COUNTED;
  if (mayBeDoubled && times > new PromptText(allTextsOf(facts.sent, facts).join('\n')).count(text))
    yield loss(`did ${times} times`, 'warning');
}

export function* lostImages(sent: readonly string[], seen: readonly string[]): Iterable<Loss> {
  const shown = {
    what: 'images',
    sent: sent.map((url) => excerpt(url)).join('\n'),
    seen: seen.map((url) => excerpt(url)).join('\n'),
  };
  // A target may fetch or re-encode an image, so only one that is recognisably out of place counts.
  const misplaced = seen.findIndex((url, index) => url !== sent[index] && sent.includes(url));
  if (seen.length !== sent.length)
    yield { ...shown, message: `Expected ${sent.length} images to reach the model, got ${seen.length}.` };
  else if (misplaced >= 0)
    yield {
      ...shown,
      message: `Expected the images in their order, but number ${misplaced + 1} is out of place.`,
    };
}
