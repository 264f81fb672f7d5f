import { type ChatRequest, callableTools, stopSequences, toolName } from '../../wire/chat-request.ts';
import type { TurnCall } from '../../wire/turn.ts';
import type { Answer } from './live-client.ts';
import type { Need } from './scenario.ts';
import { wasCut } from './was-cut.ts';

interface Check {
  /** `asked` is the scenario's whole request, also for the answers to its contrast. */
  isMet(answers: readonly Answer[], asked: ChatRequest): boolean;
  otherwise: string;
}

const inAny =
  (test: (answer: Answer, asked: ChatRequest) => boolean): Check['isMet'] =>
  (answers, asked) =>
    answers.some((answer) => test(answer, asked));

const CHECKS: Record<Need, Check> = {
  call: { isMet: inAny((answer) => wholeCalls(answer).length > 0), otherwise: 'made no call' },
  'several-calls': {
    isMet: inAny((answer) => wholeCalls(answer).length > 1),
    otherwise: 'did not make several calls at once',
  },
  'excluded-call': {
    isMet: inAny((answer, asked) => {
      const allowed = callableTools(asked).map(toolName);
      return wholeCalls(answer).some(({ name }) => !allowed.includes(name));
    }),
    otherwise: 'called no tool that tool_choice rules out',
  },
  reasoning: {
    isMet: inAny(({ judgement }) => judgement.turn.reasoning.trim() !== ''),
    otherwise: 'showed no reasoning',
  },
  ending: {
    isMet: (answers) =>
      answers.every((answer) => {
        const { refusal, finishReason } = answer.judgement.turn;
        return !wasCut(answer) && refusal === '' && finishReason !== 'content_filter';
      }),
    otherwise: 'refused or was filtered',
  },
  // A turn that fills the limit and finishes otherwise is a hidden cut or a coincidence, and proves neither.
  limit: {
    isMet: inAny(({ judgement }) => judgement.turn.finishReason === 'length'),
    otherwise: 'was not seen to reach the token limit',
  },
  'stop-sequence': {
    isMet: inAny(({ judgement }, asked) =>
      stopSequences(asked).some((stop) => judgement.turn.content.includes(stop)),
    ),
    otherwise: 'did not write the stop sequence',
  },
  'round-trip': { isMet: (answers) => answers.length > 1, otherwise: 'made no call that could be answered' },
};

/** What the model left undone, such as "the model made no call". */
export function unmetNeed(
  needs: readonly Need[],
  answers: readonly Answer[],
  asked: ChatRequest,
): string | undefined {
  const unmet = needs.find((need) => !CHECKS[need].isMet(answers, asked));
  if (unmet === undefined) return undefined;
  if (!answers.some(wasCut)) return `the model ${CHECKS[unmet].otherwise}`;
  return unmet === 'limit'
    ? 'the turn used exactly its token limit but was not reported as cut, and the model may have ended it there'
    : 'the token limit cut the model short';
}

function wholeCalls(answer: Answer): TurnCall[] {
  const { calls } = answer.judgement.turn;
  return wasCut(answer) ? calls.slice(0, -1) : calls;
}
