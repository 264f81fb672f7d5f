import type { Judgement } from '../../judge/judgement.ts';
import { renderPrompt } from '../../puppet/render-prompt.ts';
import { DERAILED } from '../../puppet/script.ts';
import type { Delivery, Staged } from '../route.ts';
import type { Asker } from './ask.ts';
import { CONSTRAINED, deliveryOf, mayConstrain, offScript } from './delivery-of.ts';
import type { Plan } from './plan-step.ts';
import type { Proof } from './proof.ts';
import { proveByCompletion } from './prove-by-completion.ts';
import { proveByLogprobs, proveStepwise } from './prove-by-logprobs.ts';
import type { PuppetSettings } from './puppet-settings.ts';
import { refusesOnlyTheEmission } from './refuses-only-the-emission.ts';
import { whyPromptMisleads } from './why-prompt-misleads.ts';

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
