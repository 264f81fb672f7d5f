import type { Case, Emission, ExpectedCall, Outcome } from '../../../corpus/case.ts';
import { isObject, parseJson } from '../../../support/json.ts';
import { readBackendCall } from '../../../upstream/perform.ts';
import { toolName } from '../../../wire/chat-request.ts';
import { serverField } from '../adapter.ts';

const CLOSING_TURN: Emission = {
  text: 'All done.',
  calls: [],
  reasoning_open: false,
  end: 'stop',
  ignores: [],
};

/** One generation of the model inside a tool loop. */
export interface Round {
  emission: Emission;
  calls: (ExpectedCall & { id: string })[];
}

/**
 * The rounds of a case in which a sound backend returns calls, ending in one with none, which is added if the
 * case stops short of it. Undefined for any other case: a client owes nothing for a server's faults.
 */
export function loopScript({ request, steps, level, afterDisconnect }: Case): Round[] | undefined {
  const tools = request.tools ?? [];
  const isPlain =
    level === 'contract' &&
    !afterDisconnect &&
    serverField(request) === undefined &&
    (request.tool_choice ?? 'auto') === 'auto' &&
    request.parallel_tool_calls !== false &&
    tools.every(({ type }) => type === 'function') &&
    steps.every(({ emission, retry }) => emission.end === 'stop' && !emission.snapshots && !retry) &&
    steps.every(({ emission }) => emission.completion_tokens === undefined);
  if (!isPlain) return undefined;

  const declared = tools.map(toolName);
  const rounds = steps.map(({ emission }) => ({
    emission,
    calls: emission.calls.flatMap((entry) => soundCall(entry, declared) ?? []),
  }));
  const isSound = rounds.every(
    ({ emission, calls }, index) =>
      new Set(calls.map(({ id }) => id)).size === emission.calls.length &&
      (calls.length > 0 || (index > 0 && index === rounds.length - 1)),
  );
  if (!isSound) return undefined;
  return rounds.at(-1)?.calls.length === 0 ? rounds : [...rounds, { emission: CLOSING_TURN, calls: [] }];
}

function soundCall(entry: unknown, declared: readonly string[]): Round['calls'][number] | undefined {
  const call = readBackendCall(entry);
  if (!call || !isObject(entry) || entry.type !== 'function' || !isObject(entry.function)) return undefined;
  const { id } = entry;
  const hasArguments = typeof entry.function.arguments === 'string' && isObject(parseJson(call.text));
  const hasId = typeof id === 'string' && id.trim() !== '';
  return hasId && hasArguments && declared.includes(call.name) ? { ...call, id } : undefined;
}

/** The case as one step, whose outcome is that of the whole loop: every run of a tool, and the final text. */
export function asLoopCase(testCase: Case, rounds: readonly Round[]): Case {
  const texts = rounds.map(({ emission }) => emission.text).filter((text) => text !== '');
  const calls = rounds.flatMap((round) => round.calls.map(({ id: _id, ...call }) => call));
  const last: Outcome = {
    content: rounds.at(-1)?.emission.text ?? '',
    reasoning: '',
    calls,
    finishReason: 'stop',
    error: false,
  };
  // Clients differ on whether the final text is the last turn's or that of all turns.
  const joined = texts.length > 1 ? ['', ' ', '\n', '\n\n'].map((glue) => texts.join(glue)) : [];
  const others = joined.map((content) => ({ ...last, content }));
  // A client may take the same calls on two turns running for a model that is stuck.
  const gaveUp = repeatsItself(rounds) ? [{ ...last, content: '', calls: [], error: true }] : [];
  const [{ emission }] = testCase.steps;
  return { ...testCase, steps: [{ results: [], emission, expect: [last, ...others, ...gaveUp] }] };
}

function repeatsItself(rounds: readonly Round[]): boolean {
  const signatures = rounds.map(({ calls }) => JSON.stringify(calls.map(({ name, text }) => [name, text])));
  return signatures.some((signature, index) => signature === signatures[index - 1]);
}
