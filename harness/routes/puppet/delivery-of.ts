import { CallproofError } from '../../support/callproof-error.ts';
import { excerpt } from '../../support/excerpt.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import type { Delivery } from '../route.ts';
import type { Plan } from './plan-step.ts';
import type { Proof } from './proof.ts';
import { type PuppetSettings, profileSettings } from './puppet-settings.ts';

export const DERAIL_HINT =
  'Run the model unquantised, with an unquantised KV cache, its own RoPE settings and a context that holds the prompt.';

export const CONSTRAINED = { state: 'diverted', reason: "constrained by the server's grammar" } as const;

export function mayConstrain(
  { grammar_for }: PuppetSettings,
  { tools, response_format }: ChatRequest,
): boolean {
  const used = { tools: Boolean(tools?.length), response_format: Boolean(response_format) };
  return (grammar_for ?? (['tools', 'response_format'] as const)).some((field) => used[field]);
}

/** A puppet left its script: the work of a grammar where there may be one, and otherwise of a bad set-up. */
export function offScript(
  { request, script }: Plan,
  where: string,
  settings: PuppetSettings,
): typeof CONSTRAINED {
  if (mayConstrain(settings, request)) return CONSTRAINED;
  throw new CallproofError('setup', `The puppet left its script ${script.key}: ${where}. ${DERAIL_HINT}`);
}

export function deliveryOf(proof: Proof, plan: Plan, settings: PuppetSettings): Delivery {
  const { request, persona, known } = plan;
  if (proof.state === 'off-script') {
    const constrained = offScript(plan, proof.where, settings);
    // Where the request rules the emission out, a grammar is one right way to obey it.
    const isAsked = request.parallel_tool_calls === false || (request.tool_choice ?? 'auto') !== 'auto';
    return isAsked ? { ...constrained, state: 'unproven' } : constrained;
  }
  if (proof.state !== 'on-script') {
    const why = proof.state === 'unknown' ? proof.reason : 'the server stopped answering';
    return { state: 'unproven', reason: `it could not be shown that the model wrote the emission: ${why}` };
  }
  const standIns = persona.hasRealTemplate ? [] : (profileSettings(settings, persona)?.stand_in_for ?? []);
  const marker = standIns.find((one) => one === '*' || known.text.includes(one));
  if (marker === undefined) return { state: 'delivered' };
  const what = marker === '*' ? 'the result' : `what becomes of ${excerpt(marker)}`;
  return { state: 'unproven', reason: `${what} may depend on our stand-in for the model's set-up` };
}
