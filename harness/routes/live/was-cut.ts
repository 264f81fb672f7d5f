import { tokenLimit } from '../../wire/chat-request.ts';
import type { Answer } from './live-client.ts';

/** The token limit may have ended the turn, whether or not the server says so. */
export function wasCut({ request, judgement: { turn } }: Answer): boolean {
  if (turn.finishReason === 'length') return true;
  return (
    (request.n ?? 1) === 1 && turn.usage !== undefined && turn.usage.completionTokens === tokenLimit(request)
  );
}
