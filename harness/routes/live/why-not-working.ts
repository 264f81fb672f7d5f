import { type LiveClient, troubleWith } from './live-client.ts';

const GREETING = { messages: [{ role: 'user', content: 'Say hello.' }] };
const TOKENS = 16;

/** Why a plain request gets no completion, or undefined if it gets one. It also finds the limit field to use. */
export async function whyNotWorking(client: LiveClient): Promise<string | undefined> {
  const usual = client.limitField;
  let firstProblem: string | undefined;
  for (const field of new Set([usual, 'max_completion_tokens'] as const)) {
    client.limitField = field;
    const reply = await client.ask({ ...GREETING, [field]: TOKENS }, 'buffered');
    if ('failure' in reply) return reply.reason;
    const { content, reasoning, finishReason } = reply.judgement.turn;
    const isEmpty = content === '' && reasoning === '' && finishReason === null;
    const problem = troubleWith(reply) ?? (isEmpty ? 'the response holds no completion' : undefined);
    if (problem === undefined) return undefined;
    firstProblem ??= problem;
    if (reply.exchange.status !== 400 && reply.exchange.status !== 422) break;
  }
  client.limitField = usual;
  return firstProblem;
}
