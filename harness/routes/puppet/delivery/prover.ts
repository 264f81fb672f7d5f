import type { Judgement } from '../../../judge/judgement.ts';
import { DERAILED } from '../../../puppet/script.ts';
import { renderPrompt } from '../../../puppet/thinking.ts';
import { CallproofError } from '../../../support/errors.ts';
import { excerpt } from '../../../support/text.ts';
import type { Delivery, HttpReply, Staged } from '../../route.ts';
import type { Asker, Reply } from '../ask.ts';
import { type Plan, whyPromptMisleads } from '../plan.ts';
import { type PuppetSettings, profileSettings } from '../puppet-settings.ts';
import { constrained, mayConstrain, mayObeyByGrammar } from './grammar.ts';
import type { Generation, Journal } from './journal.ts';
import { proveStepwise } from './logprobs.ts';
import { type OffScript, ON_SCRIPT, type Proof, proveByCompletion, type Witness } from './proof.ts';
import { failsAtOnce, failsOnlyOnTheEmission, whyRefusalIsOurs } from './refusal.ts';

const NOT_REACHED = { state: 'not-reached' } as const;

export const DERAIL_HINT =
  'Run the model unquantised, with an unquantised KV cache, its own RoPE settings and a context that holds the prompt.';

export interface Prepared extends Pick<Staged, 'request' | 'proveDelivery' | 'isGenerating'> {
  /** The request's own prompt, where a plug-in has reported it. */
  journalled?(): string | undefined;
}

/** What the server has shown of a request's prompt. */
export interface Shown {
  /** Its answer to the render probe, which speaks for Chat Completions. */
  rendered?: Reply & { found?: string };
  /** The prompt on the API in use. */
  own?: string;
}

/** For a request whose answer will not be judged. One token costs least, and cannot harm the server. */
export function forfeited({ request }: Plan, delivery: Delivery): Prepared {
  return { request: { ...request, max_tokens: 1 }, proveDelivery: async () => delivery };
}

/** Decides whether an emission really went in: by how the prompt ends, and then by the bytes produced. */
export class DeliveryProver {
  readonly #ask: Asker;
  readonly #settings: PuppetSettings;
  readonly #witnesses: readonly Witness[];
  /** By script. The witnesses ask only buffered, so one proof vouches for both modes. */
  readonly #proofs = new Map<string, Proof>();
  /** The scripts whose request got no response before they were proven. */
  readonly #suspects = new Set<string>();

  /** The witnesses are asked in turn after each request, until one knows what the model wrote. */
  constructor(ask: Asker, settings: PuppetSettings, witnesses: readonly Witness[]) {
    this.#ask = ask;
    this.#settings = settings;
    this.#witnesses = witnesses;
  }

  /** Does what can be done before the request, which may leave the server in no state to be asked. */
  async prepare(plan: Plan, { rendered, own }: Shown): Promise<Prepared> {
    const { request, script } = plan;
    const { ignores_chat_template } = this.#settings;
    if (rendered && rendered.status === undefined) return forfeited(plan, NOT_REACHED);
    const prompt = own ?? rendered?.found ?? (ignores_chat_template ? undefined : ownPrompt(plan));
    const reason = prompt === undefined ? undefined : whyPromptMisleads(prompt, plan);
    if (reason) return forfeited(plan, { state: 'diverted', reason });

    const isSuspect = this.#suspects.has(script.key);
    const early = await this.#proveEarly(plan, prompt);
    if (isSuspect && early?.state === 'off-script') return forfeited(plan, constrained(plan, early));
    if (!isSuspect && early?.state === 'no-response') return forfeited(plan, NOT_REACHED);

    const proveDelivery = async (judgement: Judgement | undefined, reply?: HttpReply): Promise<Delivery> => {
      if (!judgement || !reply) return this.#afterSilence(plan, early);
      const { status } = reply;
      const isUnrenderable = prompt === undefined && !ignores_chat_template;
      const refused = (): Promise<Delivery> => afterRefusal(plan, judgement, reply, isUnrenderable);
      const isRefusal = (status >= 400 && status < 500) || status === 501;
      if (isRefusal && !(await failsOnlyOnTheEmission(reply, plan))) return refused();
      if (status >= 500 && (isUnrenderable || (rendered && rendered.found === undefined))) return refused();

      const proof = await this.#proveLate(plan, judgement, early);
      if (status >= 500 && proof.state === 'unknown' && (await failsAtOnce(reply, plan))) return refused();
      if (!showsDerailing(judgement)) return this.#deliveryOf(proof, plan);
      const seen: OffScript = { state: 'off-script', where: `the model wrote ${DERAILED}` };
      return this.#offScript(plan, proof.state === 'off-script' ? proof : seen);
    };
    return { request, proveDelivery };
  }

  /** A plug-in's journal shows the very prompt and tokens of each request, so nothing need be asked twice. */
  prepareWith(journal: Journal, plan: Plan): Prepared {
    const generations = journal.watch(plan);
    const proveDelivery = async (judgement: Judgement | undefined, reply?: HttpReply): Promise<Delivery> => {
      const [generation] = generations();
      if (!generation) {
        if (!judgement || !reply || reply.status < 400) return NOT_REACHED;
        return afterRefusal(plan, judgement, reply, ownPrompt(plan) === undefined);
      }
      const reason = whyPromptMisleads(generation.prompt, plan);
      if (reason) return { state: 'diverted', reason };
      return this.#deliveryOf(await journal.prove(generation, plan), plan);
    };
    const isHalfway = ({ tokens, isOver }: Generation): boolean =>
      !isOver && tokens.length >= (plan.cues.slow ?? 0);
    return {
      request: plan.request,
      proveDelivery,
      isGenerating: () => generations().some(isHalfway),
      journalled: () => generations()[0]?.prompt,
    };
  }

  async #proveEarly(plan: Plan, prompt: string | undefined): Promise<Proof | undefined> {
    const { complete } = this.#settings;
    if (this.#suspects.has(plan.script.key)) return this.#once(plan, () => proveStepwise(this.#ask, plan));
    if (!complete || prompt === undefined || mayConstrain(this.#settings, plan.request)) return undefined;
    return this.#once(plan, () => proveByCompletion(this.#ask, complete, prompt, plan));
  }

  async #proveLate(plan: Plan, judgement: Judgement, early: Proof | undefined): Promise<Proof> {
    if (early && early.state !== 'unknown') return early;
    if (early) this.#proofs.delete(plan.script.key);
    return this.#once(plan, async () => {
      if (showsScript(judgement, plan)) return ON_SCRIPT;
      const reasons: string[] = [];
      for (const witness of this.#witnesses) {
        const proof = await witness(plan);
        if (proof.state !== 'unknown') return proof;
        reasons.push(proof.reason);
      }
      return { state: 'unknown', reason: reasons.join(', and ') };
    });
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

  /** A puppet left its script: the work of a grammar where there may be one, and otherwise of a bad set-up. */
  #offScript(plan: Plan, proof: OffScript): Delivery {
    if (mayConstrain(this.#settings, plan.request)) return constrained(plan, proof);
    const message = `The puppet left its script ${plan.script.key}: ${proof.where}. ${DERAIL_HINT}`;
    throw new CallproofError('setup', message);
  }

  #deliveryOf(proof: Proof, plan: Plan): Delivery {
    const { persona, known } = plan;
    if (proof.state === 'off-script') {
      const delivery = this.#offScript(plan, proof);
      return delivery.state === 'diverted' && mayObeyByGrammar(plan)
        ? { ...delivery, state: 'unproven' }
        : delivery;
    }
    if (proof.state !== 'on-script') {
      const why = proof.state === 'unknown' ? proof.reason : 'the server stopped answering';
      return { state: 'unproven', reason: `it could not be shown that the model wrote the emission: ${why}` };
    }
    const standIns = persona.hasRealTemplate ? [] : profileSettings(this.#settings, persona)?.stand_in_for;
    const marker = standIns?.find((one) => one === '*' || known.text.includes(one));
    if (marker === undefined) return { state: 'delivered' };
    const what = marker === '*' ? 'the result' : `what becomes of ${excerpt(marker)}`;
    return { state: 'unproven', reason: `${what} may depend on our stand-in for the model's set-up` };
  }
}

async function afterRefusal(
  plan: Plan,
  { turn }: Judgement,
  reply: HttpReply,
  isUnrenderable: boolean,
): Promise<Delivery> {
  const ours = await whyRefusalIsOurs(reply, plan, { message: turn.error?.message ?? '', isUnrenderable });
  return ours === undefined ? NOT_REACHED : { state: 'diverted', reason: ours };
}

function ownPrompt({ persona, request, thinking }: Plan): string | undefined {
  return renderPrompt(persona.traits, request, thinking !== 'off');
}

function showsDerailing({ turn }: Judgement): boolean {
  const { content, reasoning, error, calls } = turn;
  return JSON.stringify([content, reasoning, error, calls]).includes(DERAILED);
}

/** An answer that is the emission and nothing else is its own proof. */
function showsScript({ turn }: Judgement, { known }: Plan): boolean {
  const { content, reasoning, calls, finishReason } = turn;
  const hasMore = reasoning !== '' || calls.length > 0;
  return content !== '' && content === known.text && finishReason === known.end && !hasMore;
}
