import { SIGNATURE_KEY } from '../../../puppet/repertoire.ts';
import type { ChatRequest } from '../../../wire/chat-request.ts';
import type { HttpReply } from '../../route.ts';
import type { Plan } from '../plan.ts';
import { repeated, withKeyAs } from './repeat.ts';

/**
 * A parser's failure can look like a refusal of the request. If the same request is served once the puppet
 * starts on plain prose, it was the emission that the server failed on.
 */
export async function failsOnlyOnTheEmission(reply: HttpReply, plan: Plan): Promise<boolean> {
  return (await reply.statusFor(withProse(plan.request, plan))) === 200;
}

/** Whether the request brings on an error before the model has had a say. */
export async function failsAtOnce(reply: HttpReply, plan: Plan): Promise<boolean> {
  return ((await reply.statusFor(withProse(repeated(plan, 1), plan))) ?? 0) >= 500;
}

function withProse(request: ChatRequest, plan: Plan): ChatRequest {
  return withKeyAs(request, plan, SIGNATURE_KEY);
}

const ABOUT_CONTEXT =
  /context.{0,20}(size|length|window|limit)|n_ctx|max_model_len|(prompt|input).{0,30}too (long|large)/i;
// llama-server names the template too when it refuses a tool's schema, which it does under any template.
const ABOUT_TEMPLATE = /^(?!.*JSON schema conversion).*(template|jinja)/is;

export interface Refusal {
  message: string;
  /** Our own engine cannot render the request with the puppet's template either. */
  isUnrenderable: boolean;
}

/** Why a refusal is the doing of the puppet, so that a real model's user might never see it. */
export async function whyRefusalIsOurs(
  reply: HttpReply,
  plan: Plan,
  { message, isUnrenderable }: Refusal,
): Promise<string | undefined> {
  const { request, persona, addedFields } = plan;
  if (isUnrenderable) return 'the chat template cannot render this request';
  if (!persona.hasRealTemplate && ABOUT_TEMPLATE.test(message))
    return 'the server cannot render this request with our stand-in template';
  if (ABOUT_CONTEXT.test(message))
    return "the prompt, which may cost a puppet more tokens than a real model, does not fit the server's context";
  const parts = request.messages?.flatMap(({ content }) => (Array.isArray(content) ? content : []));
  if (parts?.some(({ type }) => type !== 'text')) return 'a puppet reads only text';

  if (addedFields.length === 0) return undefined;
  const asTheCaseHasIt = { ...request, ...Object.fromEntries(addedFields.map((name) => [name, undefined])) };
  // The signature is short, so it ends by itself without our limit.
  const status = await reply.statusFor(withProse(asTheCaseHasIt, plan));
  return status === 200
    ? `the server refuses this request only with a field that callproof adds (${addedFields.join(', ')})`
    : undefined;
}
