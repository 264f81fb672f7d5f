import { commonStart, escapeRegExp, excerpt } from '../../../support/text.ts';
import { type Loss, type PromptFacts, type PromptRule, readWayIn } from '../../prompt/prompt-rule.ts';
import { cutOut, skeleton } from '../../prompt/prompt-text.ts';

export const promptPrefix: PromptRule = {
  id: 'prompt/prefix',
  level: 'SHOULD',
  statement: "The next turn's prompt extends this one's.",
  evidence:
    'A server can reuse its work on a prompt only up to the first difference. It is judged up to the end of the last message, and only where the template itself keeps the earlier text.',
  breaks: 'The prefix cache is lost, so every turn of an agent pays for the whole prompt again.',
  *check(facts: PromptFacts): Iterable<Loss> {
    if (!facts.previous) return;
    const previous = readWayIn(facts.previous);
    const [before = '', after = ''] = [previous, facts].map(cachedText);
    const at = commonStart(before, after);
    const last = withoutKey(previous.passages.at(-1)?.text ?? '', previous);
    if (last.trim() === '' || !skeleton(before.slice(at)).includes(skeleton(last).slice(-12))) return;
    const lost = before.slice(at, at + 40);
    yield {
      what: 'prefix',
      message: `Expected this turn's prompt to extend the last one, but after ${at} characters ${excerpt(lost)} became ${excerpt(after.slice(at, at + 40))}.`,
      sent: cutOut(before, at),
      seen: cutOut(after, at),
      lost,
    };
  },
};

function cachedText(facts: PromptFacts): string {
  const { received, seen } = facts;
  return withoutKey(received ? `${JSON.stringify(received.tools ?? [])}\n${seen.raw}` : seen.raw, facts);
}

function withoutKey(text: string, { key }: PromptFacts): string {
  return key ? text.replace(new RegExp(`\\s?${escapeRegExp(key)}`, 'g'), '') : text;
}
