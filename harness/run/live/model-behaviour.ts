import type { CallPattern, Hope, Need } from '../../corpus/scenario.ts';
import { isObject, parseJson } from '../../support/json.ts';
import { excerpt } from '../../support/text.ts';
import {
  type ChatRequest,
  callableTools,
  stopSequences,
  tokenLimit,
  toolName,
} from '../../wire/chat-request.ts';
import type { TurnCall } from '../../wire/turn.ts';
import type { Answer } from '../answer.ts';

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

/** How the model fell short of what the prompt asked, if it did. */
export function missedHope({ calls, says = [] }: Hope, answers: readonly Answer[]): string | undefined {
  const made = answers.flatMap(({ judgement }) => judgement.turn.calls);
  if (calls?.length === 0 && made[0])
    return `It called ${excerpt(made[0].name, 40)} where no call was needed.`;
  const missing = calls?.find((pattern) => !made.some((call) => matchesCall(pattern, call)));
  if (missing) {
    const wasCalled = made.some(({ name }) => name === missing.name);
    return `It did not call ${missing.name}${wasCalled ? ' with the arguments that were asked for' : ''}.`;
  }
  const content = answers.at(-1)?.judgement.turn.content.toLowerCase() ?? '';
  const unsaid = says.find((words) => !content.includes(words.toLowerCase()));
  return unsaid === undefined ? undefined : `Its answer does not say ${excerpt(unsaid)}.`;
}

export function matchesCall(pattern: CallPattern, { name, text }: TurnCall): boolean {
  return name === pattern.name && (!pattern.arguments || holds(parseJson(text), pattern.arguments));
}

// A model may word a value in its own way, such as "Oslo, Norway" for "Oslo".
function holds(actual: unknown, wanted: unknown): boolean {
  if (typeof wanted === 'string')
    return typeof actual === 'string' && actual.toLowerCase().includes(wanted.toLowerCase());
  if (Array.isArray(wanted)) {
    return Array.isArray(actual) && wanted.every((item) => actual.some((other) => holds(other, item)));
  }
  if (!isObject(wanted)) return actual === wanted;
  return isObject(actual) && Object.entries(wanted).every(([key, value]) => holds(actual[key], value));
}

/** The token limit may have ended the turn, whether or not the server says so. */
export function wasCut({ request, judgement: { turn } }: Answer): boolean {
  if (turn.finishReason === 'length') return true;
  return (
    (request.n ?? 1) === 1 && turn.usage !== undefined && turn.usage.completionTokens === tokenLimit(request)
  );
}
