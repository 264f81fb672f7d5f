import { compareOutcome } from '../../judge/expect/compare-outcome.ts';
import type { Finding } from '../../judge/finding.ts';
import { excerpt } from '../../support/text.ts';
import { forcesCall } from '../../wire/chat-request.ts';
import type { Turn } from '../../wire/turn.ts';
import type { StepRuling } from './step.ts';

const BREAKS = 'A client gets a different answer when it turns streaming on.';

/** A finding if `ruling` has another turn than `first`, the first judged one of the same step. */
export function compareVariants(first: StepRuling, ruling: StepRuling): Finding | undefined {
  const firstTurn = turnOf(first);
  const turn = turnOf(ruling);
  const { known } = ruling.staged;
  if (!firstTurn || !turn) return undefined;
  // A stream cannot take back what it sent before a cut, so the modes may rightly differ there.
  if (known.end !== 'stop') {
    const comparesModes = known.end === 'length' && first.attempt.mode === 'buffered';
    return comparesModes ? neverReleased(firstTurn, turn) : undefined;
  }
  if (typeof first.matched === 'number' && first.matched === ruling.matched) return undefined;
  // A missing finish reason is its own fault, and says nothing about what was generated.
  const finishReason = firstTurn.finishReason ?? turn.finishReason ?? 'stop';

  const [difference] = compareOutcome(
    {
      content: firstTurn.content,
      reasoning: firstTurn.reasoning,
      calls: firstTurn.calls.map(({ kind, name, text }) => ({ kind, name, text })),
      finishReason,
      error: firstTurn.error !== undefined,
    },
    { ...turn, finishReason: turn.finishReason ?? finishReason, ...(turn.error && { content: '' }) },
    { emission: known.text, forced: forcesCall(ruling.attempt.request) },
  );
  if (!difference) return undefined;
  const { mode, split } = first.attempt;
  const other = mode === 'buffered' ? 'when buffered' : `under the split "${split}"`;
  return {
    rule: 'stream/matches-non-stream',
    // With a live model this could be chance. Here the tokens are known to be the same.
    severity: 'error',
    message: `The same tokens gave another turn ${other}. ${difference.message}`,
    event: difference.event,
    breaks: BREAKS,
  };
}

/** Text that a cut stream held back for good. Only a warning, as dropping cut markup is acceptable in itself. */
function neverReleased(buffered: Turn, streamed: Turn): Finding | undefined {
  const sent = streamed.content.trim();
  const whole = buffered.content.trim();
  const sentMore =
    streamed.calls.length > buffered.calls.length || streamed.reasoning.trim() !== buffered.reasoning.trim();
  if (streamed.error || sentMore || sent === whole || !whole.startsWith(sent)) return undefined;
  return {
    rule: 'stream/matches-non-stream',
    severity: 'warning',
    message: `At the token limit the buffered content ends in ${excerpt(whole.slice(sent.length))}, which the stream never sent.`,
    event: streamed.finishEvent,
    breaks: BREAKS,
  };
}

export function turnOf({ answer, matched, expected }: StepRuling): Turn | undefined {
  const wasWeighed = matched !== undefined || expected !== undefined;
  return wasWeighed && !('failure' in answer) ? answer.judgement.turn : undefined;
}
