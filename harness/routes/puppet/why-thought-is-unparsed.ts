import type { Persona } from '../../puppet/persona.ts';
import { puppetControls } from '../../puppet/puppet-controls.ts';
import type { Thinking } from '../../puppet/thinking.ts';
import { excerpt } from '../../support/excerpt.ts';
import { type Asker, valueAt } from './ask.ts';
import { planStep } from './plan-step.ts';
import type { PuppetSettings } from './puppet-settings.ts';
import { whyPromptMisleads } from './why-prompt-misleads.ts';

/** Sends one plain thought. A server that is not set up to take that apart is not to blame for harder ones. */
export async function whyThoughtIsUnparsed(
  ask: Asker,
  persona: Persona,
  thinking: Thinking,
  settings: PuppetSettings,
  model: string,
): Promise<{ answered: boolean; reason?: string }> {
  const { plain } = puppetControls(persona, thinking);
  const plan = planStep({ testCase: plain, step: 0, request: plain.request }, persona, settings, model);
  const prompt = settings.render && (await ask.probe(settings.render, plan.request)).found;
  const misleading = prompt === undefined ? undefined : whyPromptMisleads(prompt, plan);
  if (misleading) return { answered: true, reason: misleading };

  const reply = await ask.chat(plan.request);
  // A server that is down is for the runner to notice.
  if (reply.status === undefined) return { answered: false };
  const message = valueAt(reply.json, 'choices.0.message');
  const thought = valueAt(message, 'reasoning_content') ?? valueAt(message, 'reasoning');
  if (typeof thought === 'string' && thought.includes(plain.steps[0].expect[0].reasoning))
    return { answered: true };
  const said = valueAt(message, 'content');
  const came = excerpt(typeof said === 'string' ? said : reply.text);
  const reason = `as it is set up, the server does not separate a plain ${thinking} thought under ${persona.id}: it gave ${came}`;
  return { answered: true, reason };
}
