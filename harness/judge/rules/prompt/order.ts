import { excerpt } from '../../../support/text.ts';
import { isInstruction, type Passage } from '../../prompt/conversation.ts';
import type { Loss, PromptFacts, PromptRule } from '../../prompt/prompt-rule.ts';

// A shorter text that was dropped may be found again among other words.
const SHORTEST_PLACED = 12;

export const promptOrder: PromptRule = {
  id: 'prompt/order',
  level: 'MUST',
  statement: 'Messages reach the model in the order in which they were sent.',
  evidence:
    'The results of one turn may be sorted by their calls. A system or developer message that is moved is a warning, since many templates take one only at the start. A template may put messages where its makers want them.',
  breaks: 'The model reads an answer before its question, or an instruction in the wrong place.',
  *check({ passages, messages, calls, seen }: PromptFacts): Iterable<Loss> {
    // A result that has no call has no place of its own either.
    const isOrphan = ({ role, position }: Passage): boolean =>
      role === 'tool' && !calls.some(({ result }) => result?.position === position);
    const placed = passages.flatMap((passage) => {
      if (isOrphan(passage)) return [];
      const place = passage.text.length >= SHORTEST_PLACED && seen.place(passage.text);
      const isUnique =
        place && !passages.some((other) => other !== passage && other.text.includes(passage.text));
      return isUnique ? [{ ...passage, ...place }] : [];
    });
    const areOfOneTurn = (a: Passage, b: Passage): boolean =>
      a.position !== b.position &&
      messages.slice(a.position, b.position + 1).every(({ role }) => role === 'tool');
    for (const [index, passage] of placed.entries()) {
      const overtaken = placed
        .slice(0, index)
        .filter((earlier) => earlier.start >= passage.end && !areOfOneTurn(earlier, passage));
      const earlier = overtaken.find((one) => !isInstruction(one)) ?? overtaken[0];
      if (!earlier) continue;
      yield {
        what: `${passage.position} ${passage.text}`,
        message: `Expected the ${passage.role} text ${excerpt(passage.text, 50)} to reach the model after the ${earlier.role} text ${excerpt(earlier.text, 50)}, but it came before.`,
        sent: `${earlier.role}: ${earlier.text.slice(-200)}\n${passage.role}: ${passage.text}`,
        seen: seen.around(passage.text),
        lost: passage.text,
        severity: isInstruction(passage) || isInstruction(earlier) ? 'warning' : 'error',
      };
    }
  },
};
