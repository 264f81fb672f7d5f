import type { Judgement } from '../../../judge/judgement.ts';
import { SIGNATURE_KEY } from '../../../puppet/repertoire.ts';
import { DERAILED } from '../../../puppet/script.ts';
import { renderPrompt } from '../../../puppet/thinking.ts';
import { CallproofError } from '../../../support/errors.ts';
import { excerpt } from '../../../support/text.ts';
import type { ChatRequest } from '../../../wire/chat-request.ts';
import type { Delivery, Staged } from '../../route.ts';
import type { Asker } from '../ask.ts';
import { type Plan, whyPromptMisleads } from '../plan.ts';
import { type PuppetSettings, profileSettings } from '../puppet-settings.ts';
import { proveByLogprobs, proveStepwise } from './logprobs.ts';
import { type Proof, proveByCompletion } from './proof.ts';

const NOT_REACHED = { state: 'not-reached' } as const;

export type Prepared = Pick<Staged, 'request' | 'proveDelivery'>;

/** For a request whose answer will not be judged. One token costs least, and cannot harm the server. */
export function forfeited({ request }: Plan, delivery: Delivery): Prepared {
  return { request: { ...request, max_tokens: 1 }, proveDelivery: async () => delivery };
}

/** Decides whether an emission really went in: by how the prompt ends, and then by the bytes produced. */
export class DeliveryProver {
  readonly #ask: Asker;
  readonly #settings: PuppetSettings;
  /** By script. A server shows logprobs only when buffered, so one proof vouches for both modes. */
  readonly #proofs = new Map<string, Proof>();
  /** The scripts whose request got no response before they were proven. */
  readonly #suspects = new Set<string>();

  constructor(ask: Asker, settings: PuppetSettings) {
    this.#ask = ask;
    this.#settings = settings;
  }

  /** Does what can be done before the request, which may leave the server in no state to be asked. */
  async prepare(plan: Plan): Promise<Prepared> {
    const { request, script } = plan;
    const { render, ignores_chat_template } = this.#settings;
    const rendered = render && (await this.#ask.probe(render, request));
    if (rendered && rendered.status === undefined) return forfeited(plan, NOT_REACHED);
    const prompt = rendered?.found ?? (ignores_chat_template ? undefined : ownPrompt(plan));
    const reason = prompt === undefined ? undefined : whyPromptMisleads(prompt, plan);
    if (reason) return forfeited(plan, { state: 'diverted', reason });

    const isSuspect = this.#suspects.has(script.key);
    const early = await this.#proveEarly(plan, prompt);
    if (isSuspect && early?.state === 'off-script') return forfeited(plan, CONSTRAINED);
    if (!isSuspect && early?.state === 'no-response') return forfeited(plan, NOT_REACHED);

    const proveDelivery = async (judgement: Judgement | undefined, status = 0): Promise<Delivery> => {
      const isRefusal = (status >= 400 && status < 500) || status === 501;
      if (isRefusal && !(await refusesOnlyTheEmission(this.#ask, plan))) return NOT_REACHED;
      if (status >= 500 && prompt === undefined && !ignores_chat_template) {
        return { state: 'diverted', reason: 'the chat template cannot render this request' };
      }
      if (status >= 500 && rendered && rendered.found === undefined) return NOT_REACHED;
      if (!judgement) return this.#afterSilence(plan, early);
      if (showsDerailing(judgement)) return offScript(plan, `it wrote ${DERAILED}`, this.#settings);
      const proof = early ?? (await this.#once(plan, () => proveByLogprobs(this.#ask, plan)));
      return deliveryOf(proof, plan, this.#settings);
    };
    return { request, proveDelivery };
  }

  async #proveEarly(plan: Plan, prompt: string | undefined): Promise<Proof | undefined> {
    const { complete } = this.#settings;
    if (this.#suspects.has(plan.script.key)) return this.#once(plan, () => proveStepwise(this.#ask, plan));
    if (!complete || prompt === undefined || mayConstrain(this.#settings, plan.request)) return undefined;
    return this.#once(plan, () => proveByCompletion(this.#ask, complete, prompt, plan));
  }

  // A server may die of what its grammar drove the puppet to write, which is not what the case is about. The
  // runner tries an undelivered request once more, and by then the script has been walked through in steps.
  #afterSilence({ script }: Plan, early: Proof | undefined): Delivery {
    if (early?.state === 'on-script' || early?.state === 'no-response') return { state: 'delivered' };
    this.#suspects.add(script.key);
    return NOT_REACHED;
  }

  async #once({ script }: Plan, prove: () => Promise<Proof>): Promise<Proof> {
    const proof = this.#proofs.get(script.key) ?? (await prove());
    if (proof.state !== 'no-response') this.#proofs.set(script.key, proof);
    return proof;
  }
}

function ownPrompt({ persona, request, thinking }: Plan): string | undefined {
  return renderPrompt(persona.traits, request, thinking !== 'off');
}

function showsDerailing({ turn }: Judgement): boolean {
  const { content, reasoning, error, calls } = turn;
  return JSON.stringify([content, reasoning, error, calls]).includes(DERAILED);
}

export const DERAIL_HINT =
  'Run the model unquantised, with an unquantised KV cache, its own RoPE settings and a context that holds the prompt.';

export const CONSTRAINED = {
  state: 'diverted',
  kind: 'constrained',
  reason: "constrained by the server's grammar",
} as const;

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

/**
 * Some servers answer a 4xx when their parser fails, which looks like a request that they do not support.
 * If the same request is served once the puppet writes plain prose, it was the emission that they refused.
 */
export async function refusesOnlyTheEmission(ask: Asker, { request, script }: Plan): Promise<boolean> {
  const twin = JSON.parse(
    JSON.stringify(request).replace(JSON.stringify(script.key).slice(1, -1), SIGNATURE_KEY),
  );
  return (await ask.chat(twin)).status === 200;
}
