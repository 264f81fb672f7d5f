import { opensReasoning } from '../../puppet/thinking.ts';
import { excerpt } from '../../support/excerpt.ts';
import type { Plan } from './plan-step.ts';

const LAST_ASCII_SPACE = 0x20;

/** Why the emission would not follow from this prompt, or would mean something else after it. */
export function whyPromptMisleads(prompt: string, { script, persona, thinking }: Plan): string | undefined {
  const [, tail, ...more] = prompt.split(script.key);
  if (tail === undefined) return 'the prompt lacks the last message, whose key selects the script';
  if (more.length > 0) return 'the prompt repeats the last message, which confuses a puppet';

  const isOpen = opensReasoning(tail, persona.dialect);
  if (isOpen !== (thinking === 'pre-opened')) {
    const ending = `the prompt ends ${excerpt(tail.slice(-40))}`;
    return `${ending}, but the case needs one that ${isOpen ? 'does not open' : 'opens'} the reasoning block`;
  }
  const [first] = script.pieces;
  if (!first) return undefined;
  // Only markers and single bytes occur in prompts as tokens, and a whitespace byte has a twin.
  const opening = first.toString();
  const markers = persona.traits.addedTokens.map(({ text }) => text);
  const isByte = first.length === 1 && first.readUInt8() > LAST_ASCII_SPACE;
  const collides = isByte
    ? [...markers, ...persona.traits.endTokens]
        .reduce((text, marker) => text.replaceAll(marker, ''), tail)
        .includes(opening)
    : markers.includes(opening) && tail.includes(opening);
  return collides
    ? `a puppet cannot start with ${excerpt(opening)}, since the prompt's ending has that token too`
    : undefined;
}
