import type { Case } from '../../corpus/case.ts';
import { CONTEXT_LENGTH } from '../../puppet/network/architecture.ts';
import { askedIn, type Prompts } from '../../puppet/phrases.ts';
import type { Asker } from './ask.ts';
import type { PuppetSettings } from './puppet-settings.ts';

// Of JSON. Below this, a prompt is read quickly even at a token for each byte.
const LONG_REQUEST = 3000;

/** A server that words prompts in its own way is asked for the long ones, so that a second puppet can hold their phrases. */
export async function longPromptsOf(
  cases: readonly Case[],
  ask: Asker,
  model: string,
  { render, ignores_chat_template }: PuppetSettings,
): Promise<Prompts> {
  const prompts = new Map<Case, string>();
  if (!render || !ignores_chat_template) return prompts;
  for (const testCase of cases) {
    const asked = askedIn(testCase);
    if (JSON.stringify(asked).length < LONG_REQUEST) continue;
    const { found } = await ask.probe(render, { ...asked, model, max_tokens: 1 });
    if (found !== undefined) prompts.set(testCase, found);
  }
  return prompts;
}

/** Such a server may drop messages to fit its context. That is ruled out only if there is room for a token a byte. */
export function contextFor(prompts: Prompts = new Map()): number {
  const sizes = [...prompts.keys()].map(({ request }) => Buffer.byteLength(JSON.stringify(request)));
  return CONTEXT_LENGTH * Math.ceil((2 * Math.max(1, ...sizes)) / CONTEXT_LENGTH);
}
