import type { Case } from '../../corpus/case.ts';
import { CONTEXT_LENGTH } from '../../puppet/network/architecture.ts';
import { askedIn, type Prompts } from '../../puppet/phrases.ts';
import type { Asker } from './ask.ts';
import type { PuppetSettings } from './puppet-settings.ts';

// Reading a prompt of this many bytes, at a token for each, takes about as long as a second start.
const WORTH_A_START = 2000;

/** What a server that words prompts in its own way makes of the cases, if a puppet with those phrases would pay. */
export async function longPromptsOf(
  cases: readonly Case[],
  ask: Asker,
  model: string,
  { render, ignores_chat_template }: PuppetSettings,
): Promise<Prompts | undefined> {
  if (!render || !ignores_chat_template) return undefined;
  const prompts = new Map<Case, string>();
  for (const testCase of cases) {
    const { status, found } = await ask.probe(render, { ...askedIn(testCase), model, max_tokens: 1 });
    // The request may have brought the server down, which then needs the second start anyway.
    if (status === undefined) return prompts;
    if (found !== undefined) prompts.set(testCase, found);
  }
  const cost = [...prompts.values()].reduce((sum, { length }) => sum + length ** 2, 0);
  return cost > WORTH_A_START ** 2 ? prompts : undefined;
}

/** Such a server may drop messages to fit its context. That is ruled out only if there is room for a token a byte. */
export function contextFor(prompts: Prompts = new Map()): number {
  const sizes = [...prompts.keys()].map(({ request }) => Buffer.byteLength(JSON.stringify(request)));
  return CONTEXT_LENGTH * Math.ceil((2 * Math.max(1, ...sizes)) / CONTEXT_LENGTH);
}
