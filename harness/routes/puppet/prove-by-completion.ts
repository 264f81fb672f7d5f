import type { Asker } from './ask.ts';
import { compareWithScript } from './compare-with-script.ts';
import type { Plan } from './plan-step.ts';
import type { Proof } from './proof.ts';
import type { Probe } from './puppet-settings.ts';

/** Has the server continue the same prompt with no parser in the way. That shows nothing about a grammar. */
export async function proveByCompletion(
  ask: Asker,
  complete: Probe,
  prompt: string,
  plan: Plan,
): Promise<Proof> {
  const { script, request } = plan;
  const reply = await ask.probe(complete, {
    model: request.model,
    prompt,
    temperature: 0,
    max_tokens: script.pieces.length + 1,
  });
  if (reply.status === undefined) return { state: 'no-response' };
  if (reply.found === undefined) return { state: 'unknown', reason: `${complete.path} gave no text` };
  const comparison = compareWithScript(reply.found, { ...plan, pieces: script.pieces });
  if (comparison.state === 'different') return { state: 'off-script', where: comparison.where };
  // A puppet never ends early by itself, so a script that breaks off was broken off by the server.
  return comparison.state === 'same' || reply.found !== ''
    ? { state: 'on-script' }
    : { state: 'unknown', reason: `${complete.path} gave no text` };
}
