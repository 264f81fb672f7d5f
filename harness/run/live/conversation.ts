import type { Mode } from '../../corpus/case.ts';
import type { Scenario } from '../../corpus/scenario.ts';
import { missed } from '../../judge/expect/expectations.ts';
import { skipped } from '../../judge/finding.ts';
import { isObject, parseJson } from '../../support/json.ts';
import { APIS } from '../../wire/apis.ts';
import { callableTools, toolName } from '../../wire/chat-request.ts';
import { type Answer, whyNoCompletion } from '../answer.ts';
import type { ModelAsker } from './asker.ts';
import { matchesCall, wasCut } from './model-behaviour.ts';
import { type LiveRuling, ruleOn } from './ruling.ts';

const MOST_TURNS = 4;
const NO_RESULT = '{"error": "Nothing is known for these arguments."}';

/** Asks, and answers the model's calls for as long as it makes them. */
export async function converse(asker: ModelAsker, scenario: Scenario, mode: Mode): Promise<LiveRuling[]> {
  const { results, invalid } = scenario;
  const rulings: LiveRuling[] = [];
  let { request } = scenario;
  while (rulings.length < MOST_TURNS) {
    let answer = await asker.ask(request, mode);
    // A pooled connection may have closed just as it was used.
    if ('failure' in answer && answer.failure === 'connection') answer = await asker.ask(request, mode);
    const ruling = await ruleOn(asker, answer, request, mode, invalid);
    rulings.push(ruling);
    const completed = ruling.completion?.answer;
    if (!results || !completed || !canBeAnswered(completed)) break;

    const { turn } = completed.judgement;
    const contents = turn.calls.map(
      (call) => results.find((result) => matchesCall(result, call))?.content ?? NO_RESULT,
    );
    // A forced call would be forced for ever.
    const { tool_choice: _forced, ...free } = request;
    request = APIS[asker.api].followingRequest(free, turn, contents);
  }
  return rulings;
}

// A server may refuse a history that holds a broken call, so none is sent back.
function canBeAnswered(answer: Answer): boolean {
  const { calls } = answer.judgement.turn;
  const names = callableTools(answer.request).map(toolName);
  const hasOwnIds = new Set(calls.flatMap(({ id }) => id || [])).size === calls.length;
  const areSound = calls.every(
    ({ kind, name, text }) => names.includes(name) && (kind === 'custom' || isObject(parseJson(text))),
  );
  return calls.length > 0 && hasOwnIds && areSound && !wasCut(answer);
}

const LONG_TASK = { messages: [{ role: 'user', content: 'Write a long story about a lighthouse.' }] };

/** Hangs up on one answer as it begins, and then holds the scenario's conversation. */
export async function converseAfterDisconnect(
  asker: ModelAsker,
  scenario: Scenario,
  mode: Mode,
): Promise<LiveRuling[]> {
  const left = await asker.ask(LONG_TASK, 'streamed', true);
  if ('failure' in left || whyNoCompletion(left) !== undefined) {
    const reason = `the request to hang up on got ${whyNoCompletion(left)}`;
    return [{ answer: left, findings: [], unjudged: { verdict: 'error', reason } }];
  }
  if (left.judgement.turn.finishReason !== null) {
    const reason = 'the answer was over before the client could hang up';
    return [{ answer: left, findings: [], unjudged: skipped('model', reason) }];
  }

  return (await converse(asker, scenario, mode)).map((ruling) => {
    const { answer } = ruling;
    // It was answering a moment ago. A timeout is no proof, since it may still be busy with that answer.
    if (!('failure' in answer) || answer.failure !== 'connection') return ruling;
    const message = `Expected the target to go on working after a client hung up, but twice there was ${answer.reason}.`;
    return { answer, findings: [missed('expect/error', message)] };
  });
}
