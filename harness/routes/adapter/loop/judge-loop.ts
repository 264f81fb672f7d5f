import type { ExpectedCall } from '../../../corpus/case.ts';
import { toolsProblem } from '../../../judge/expect/compare-upstream.ts';
import { missed } from '../../../judge/expect/expectations.ts';
import type { Finding } from '../../../judge/finding.ts';
import { jsonDifference } from '../../../support/json-difference.ts';
import { excerpt } from '../../../support/text.ts';
import { readBackendCall } from '../../../upstream/perform.ts';
import { DEFAULT_API } from '../../../wire/apis.ts';
import { type ChatMessage, type ChatRequest, messageText } from '../../../wire/chat-request.ts';
import type { TurnCall } from '../../../wire/turn.ts';
import type { LoopJob } from '../adapter.ts';
import type { Round } from './loop-script.ts';

/** The runs in the order of the model's calls, since a client may start those of one turn in any order. */
export function inCallOrder(runs: readonly TurnCall[], rounds: readonly Round[]): TurnCall[] {
  const left = [...runs];
  const ordered = rounds.flatMap(({ calls }) => {
    const ofRound = left.splice(0, calls.length);
    const paired = calls.flatMap((call) => {
      const index = ofRound.findIndex((run) => isSameCall(call, run));
      return index < 0 ? [] : ofRound.splice(index, 1);
    });
    return [...paired, ...ofRound];
  });
  return [...ordered, ...left];
}

/** The first fault in the requests that the model `received`, which the later ones would only repeat. */
export function judgeLoop(
  job: LoopJob,
  rounds: readonly Round[],
  runs: readonly TurnCall[],
  received: readonly ChatRequest[],
): Finding[] {
  for (const [index, request] of received.entries()) {
    const history = (request.messages ?? []).slice(lastUserMessage(request) + 1);
    const problem =
      toolsProblem({
        api: DEFAULT_API,
        sent: { tools: job.tools },
        prompt: { form: 'request', seenBy: 'the scripted upstream', request },
      }) ?? historyProblem(history, rounds.slice(0, index), job, runs);
    if (problem) return [missed('expect/upstream', `In request ${index + 1} of the loop: ${problem}`)];
  }
  return [];
}

// A client may add messages of its own, so the loop's history is what follows the case's last.
function lastUserMessage({ messages = [] }: ChatRequest): number {
  return messages.findLastIndex(
    (message) => message.role === 'user' && /callproof\w+x/.test(messageText(message)),
  );
}

function historyProblem(
  history: readonly ChatMessage[],
  rounds: readonly Round[],
  { results }: LoopJob,
  runs: readonly TurnCall[],
): string | undefined {
  const calls = rounds.flatMap((round) => round.calls);
  const echoed = history.flatMap((message, position) =>
    (message.tool_calls ?? []).map((call) => ({ call, position })),
  );
  const answers = history.flatMap((message, position) =>
    message.role === 'tool' ? [{ message, position }] : [],
  );
  const ids = (list: readonly unknown[]): string => (list.length > 0 ? list.join(', ') : 'none');
  const expectedIds = ids(calls.map(({ id }) => id));
  const echoedIds = ids(echoed.map(({ call }) => call.id));
  const answeredIds = ids(answers.map(({ message }) => message.tool_call_id));
  if (echoedIds !== expectedIds)
    return `Expected the model's calls ${expectedIds} in the history, got ${echoedIds}.`;
  if (answeredIds !== expectedIds)
    return `Expected results under the ids ${expectedIds}, got ${answeredIds}.`;

  const used = new Set<number>();
  for (const [index, call] of calls.entries()) {
    const echo = echoed[index] as (typeof echoed)[number];
    const answer = answers[index] as (typeof answers)[number];
    const kept = readBackendCall(echo.call);
    if (!kept || !isSameCall(call, kept)) {
      return `Expected ${call.id} in the history as ${call.name} ${excerpt(call.text)}, got ${kept?.name} ${excerpt(kept?.text ?? '')}.`;
    }
    if (answer.position < echo.position)
      return `Expected the result of ${call.id} after its call, but it came before.`;
    const text = messageText(answer.message);
    const number = results.findIndex((result) => text.includes(result));
    const run = runs[number];
    // A run with the wrong arguments is a fault of its own, and says nothing about the pairing.
    const isAnothers = run && !isSameCall(call, run) && calls.some((other) => isSameCall(other, run));
    if (!run || isAnothers || used.has(number)) {
      return `Expected under ${call.id} what its own run returned, got ${excerpt(text)}.`;
    }
    used.add(number);
  }

  const said = history
    .filter(({ role }) => role === 'assistant')
    .map(messageText)
    .join('\n');
  const lost = rounds.find(({ emission }) => !said.includes(emission.text.trim()));
  return (
    lost && `Expected the model's text ${excerpt(lost.emission.text)} in the history, but it is not there.`
  );
}

function isSameCall(call: ExpectedCall, other: Pick<ExpectedCall, 'name' | 'text'>): boolean {
  return call.name === other.name && jsonDifference(call.text, other.text) === undefined;
}
