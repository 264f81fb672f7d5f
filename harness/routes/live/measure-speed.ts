import type { Measure } from '../../run/live-results.ts';
import type { Answer } from './live-client.ts';

const FEWEST_TOKENS = 8;

/** Only a stream shows when things happened. */
export function measureSpeed({ request, judgement, exchange }: Answer): Partial<Record<Measure, number>> {
  const { turn, events } = judgement;
  if (!request.stream || events.length < 2 || (request.n ?? 1) > 1) return {};
  const timesOf = (places: readonly { event?: number }[]): number[] =>
    places.flatMap(({ event = -1 }) => events[event]?.ms ?? []).sort((a, b) => a - b);
  const text = timesOf([...turn.growth.reasoning, ...turn.growth.content]);
  const [firstCallMs] = timesOf(turn.calls);
  const firstTokenMs = Math.min(text[0] ?? Infinity, firstCallMs ?? Infinity);
  if (firstTokenMs === Infinity) return {};

  // Calls are often held back and reasoning may be hidden, and then tokens were made that we did not see arrive.
  const hidesReasoning =
    turn.reasoning === '' && /"reasoning_tokens":\s*[1-9]/.test(exchange.body.toString());
  const tokens = turn.usage?.completionTokens ?? 0;
  const ms = (text.at(-1) ?? 0) - firstTokenMs;
  const isTimed = turn.calls.length === 0 && !hidesReasoning && tokens >= FEWEST_TOKENS && ms > 0;
  const tokensPerSecond = isTimed ? Number((((tokens - 1) * 1000) / ms).toFixed(1)) : undefined;
  return { firstTokenMs, firstCallMs, tokensPerSecond };
}
