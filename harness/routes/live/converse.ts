import type { Mode } from '../../corpus/case.ts';
import { followingRequest } from '../../run/conversation.ts';
import { isObject, parseJson } from '../../support/json.ts';
import { callableTools, toolName } from '../../wire/chat-request.ts';
import { judgeReply, type Ruling } from './judge-reply.ts';
import type { Answer, LiveClient } from './live-client.ts';
import { matchesCall } from './matches-call.ts';
import type { Scenario } from './scenario.ts';
import { wasCut } from './was-cut.ts';

const MOST_TURNS = 4;
const NO_RESULT = '{"error": "Nothing is known for these arguments."}';

/** Asks, and answers the model's calls for as long as it makes them. */
export async function converse(client: LiveClient, scenario: Scenario, mode: Mode): Promise<Ruling[]> {
  const { results, invalid } = scenario;
  const rulings: Ruling[] = [];
  let { request } = scenario;
  while (rulings.length < MOST_TURNS) {
    let reply = await client.ask(request, mode);
    // A pooled connection may have closed just as it was used.
    if ('failure' in reply && reply.failure === 'connection') reply = await client.ask(request, mode);
    const ruling = await judgeReply(client, reply, mode, invalid);
    rulings.push(ruling);
    const answer = ruling.completion?.answer;
    if (!results || !answer || !canBeAnswered(answer)) break;

    const { turn } = answer.judgement;
    const contents = turn.calls.map(
      (call) => results.find((result) => matchesCall(result, call))?.content ?? NO_RESULT,
    );
    // A forced call would be forced for ever.
    const { tool_choice: _forced, ...free } = request;
    request = followingRequest(free, turn, contents);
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
