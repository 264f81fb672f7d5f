import { type ChatRequest, tokenLimit } from '../../../wire/chat-request.ts';
import type { Reply } from '../ask.ts';
import type { Plan } from '../plan.ts';

/** The plan's request again, for one choice that only the model or `limit` ends. */
export function repeated({ request }: Plan, limit: number): ChatRequest {
  const { stop: _stop, n: _n, max_completion_tokens: _limit, ...rest } = request;
  return { ...rest, max_tokens: limit };
}

/** The request with other text in the place of the plan's key. */
export function withKeyAs(request: ChatRequest, { script }: Plan, text: string): ChatRequest {
  const messages = JSON.stringify(request.messages).replace(JSON.stringify(script.key).slice(1, -1), text);
  return { ...request, messages: JSON.parse(messages) };
}

// Some servers give a 400 when their parser fails.
export function isFailure({ status = 0 }: Reply): boolean {
  return status >= 500 || status === 400;
}

/** An error that quotes the output changes when more tokens are allowed only if the model did not stop. */
export async function runsOn(
  plan: Plan,
  errorAtEnd: Reply,
  withLimit: (count: number) => Promise<Reply>,
): Promise<boolean> {
  const limit = tokenLimit(plan.request) ?? 0;
  if (limit <= plan.tokenCount) return false;
  const later = await withLimit(limit);
  if (later.status === undefined || later.text === errorAtEnd.text) return false;
  // Some errors differ every time, by an id or a clock.
  return (await withLimit(plan.tokenCount)).text === errorAtEnd.text;
}
