import type { Judgement } from '../../judge/judgement.ts';
import { renderPrompt } from '../../puppet/render-prompt.ts';
import { DERAILED } from '../../puppet/script.ts';
import { CallproofError } from '../../support/callproof-error.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import type { Delivery } from '../route.ts';
import type { Asker } from './ask.ts';
import type { Plan } from './plan-step.ts';
import { proveByCompletion } from './prove-by-completion.ts';
import { type Proof, proveByLogprobs } from './prove-by-logprobs.ts';
import { type PuppetSettings, profileSettings } from './puppet-settings.ts';
import { whyPromptMisleads } from './why-prompt-misleads.ts';

export const DERAIL_HINT =
  'Run the model unquantised, with an unquantised KV cache, its own RoPE settings and a context that holds the prompt.';

type Conclusion = (judgement: Judgement | undefined, status: number | undefined) => Promise<Delivery>;

/** Decides whether an emission really went in: by how the prompt ends, and then by the bytes produced. */
export class DeliveryProver {
  readonly #ask: Asker;
  readonly #settings: PuppetSettings;
  /** By script. A server shows logprobs only when buffered, so one proof vouches for both modes. */
  readonly #proofs = new Map<string, Proof>();

  constructor(ask: Asker, settings: PuppetSettings) {
    this.#ask = ask;
    this.#settings = settings;
  }

  /** Does what can be done before the request, which may leave the server in no state to be asked. */
  async prepare(plan: Plan): Promise<Conclusion> {
    const { render, complete, ignores_chat_template } = this.#settings;
    const ownPrompt = (): string | undefined =>
      ignores_chat_template
        ? undefined
        : renderPrompt(plan.persona.traits, plan.request, plan.thinking !== 'off');
    const rendered = render && (await this.#ask.probe(render, plan.request));
    if (rendered && rendered.status === undefined) return async () => ({ state: 'not-reached' });

    const prompt = rendered?.found ?? ownPrompt();
    const reason = prompt === undefined ? undefined : whyPromptMisleads(prompt, plan);
    if (reason) return async () => ({ state: 'diverted', reason });
    const isCompletable = complete && prompt !== undefined && !this.#mayConstrain(plan.request);
    const early = isCompletable
      ? await this.#once(plan, () => proveByCompletion(this.#ask, complete, prompt, plan))
      : undefined;
    if (early?.state === 'no-response') return async () => ({ state: 'not-reached' });

    return async (judgement, status = 0) => {
      const isRefused = (status >= 400 && status < 500) || status === 501;
      const wasNotRendered = rendered?.found === undefined && status >= 500;
      if (wasNotRendered && prompt === undefined && !ignores_chat_template) {
        return { state: 'diverted', reason: 'the chat template cannot render this request' };
      }
      if (isRefused || (wasNotRendered && rendered)) return { state: 'not-reached' };
      // It has just rendered this request, so it was the generation that it did not survive.
      if (!judgement) return { state: rendered || early ? 'delivered' : 'not-reached' };
      const proof =
        showsDerailing(judgement) && !this.#mayConstrain(plan.request)
          ? ({ state: 'off-script', where: `it wrote ${DERAILED}` } as const)
          : (early ?? (await this.#once(plan, () => proveByLogprobs(this.#ask, plan))));
      return this.#conclude(plan, proof, showsDerailing(judgement));
    };
  }

  #conclude({ request, persona, script, known }: Plan, proof: Proof, hasDerailed: boolean): Delivery {
    if (proof.state === 'off-script' || hasDerailed) {
      const where = proof.state === 'off-script' ? proof.where : `it wrote ${DERAILED}`;
      if (!this.#mayConstrain(request)) {
        throw new CallproofError(
          'setup',
          `The puppet left its script ${script.key}: ${where}. ${DERAIL_HINT}`,
        );
      }
      const reason = `constrained by the server's grammar: ${where}`;
      // Where the request rules the emission out, a grammar is one right way to obey it.
      const isAsked = request.parallel_tool_calls === false || (request.tool_choice ?? 'auto') !== 'auto';
      return { state: isAsked && !hasDerailed ? 'unproven' : 'diverted', reason };
    }
    if (proof.state !== 'on-script') {
      const why = proof.state === 'unknown' ? proof.reason : 'the server stopped answering';
      return { state: 'unproven', reason: `it could not be shown that the model wrote the emission: ${why}` };
    }
    const marker = profileSettings(this.#settings, persona)?.stand_in_for?.find((one) =>
      known.text.includes(one),
    );
    return marker
      ? {
          state: 'unproven',
          reason: `what becomes of ${marker} may depend on our stand-in for the model's set-up`,
        }
      : { state: 'delivered' };
  }

  async #once({ script }: Plan, prove: () => Promise<Proof>): Promise<Proof> {
    const proof = this.#proofs.get(script.key) ?? (await prove());
    if (proof.state !== 'no-response') this.#proofs.set(script.key, proof);
    return proof;
  }

  #mayConstrain({ tools, response_format }: ChatRequest): boolean {
    const used = { tools: Boolean(tools?.length), response_format: Boolean(response_format) };
    return (this.#settings.grammar_for ?? (['tools', 'response_format'] as const)).some(
      (field) => used[field],
    );
  }
}

function showsDerailing({ turn }: Judgement): boolean {
  const texts = [
    turn.content,
    turn.reasoning,
    turn.error?.message,
    ...turn.calls.flatMap(({ name, text }) => [name, text]),
  ];
  return texts.some((text) => text?.includes(DERAILED));
}
