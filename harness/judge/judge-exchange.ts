import { isObject } from '../support/json.ts';
import { emptyTurn } from '../wire/build-turn.ts';
import { assembleChat } from '../wire/chat/assemble-chat.ts';
import type { Exchange } from '../wire/exchange.ts';
import { describeFailure, type Failure, isSuccess } from '../wire/failure.ts';
import { DONE } from '../wire/read-events.ts';
import { type Reply, readReply } from '../wire/read-reply.ts';
import { readRequest } from '../wire/read-request.ts';
import { assembleResponse } from '../wire/responses/assemble-response.ts';
import type { Turn } from '../wire/turn.ts';
import { applyRule } from './apply-rule.ts';
import type { JudgeContext, Judgement, RuleFinding } from './judgement.ts';
import type { Facts, Rule } from './rule.ts';
import { CHAT_RULES } from './rules/chat-rules.ts';
import { RESPONSES_RULES } from './rules/responses-rules.ts';
import { SHARED_RULES } from './rules/shared-rules.ts';

/** Assembles the turn and applies every rule of the exchange's API. It accepts any bytes and any request. */
export function judgeExchange(exchange: Exchange, { dialects, known }: JudgeContext): Judgement {
  const received = readReply(exchange);
  const asked = isObject(exchange.request) ? readRequest(exchange.request) : undefined;
  const statusFailure = failureByStatus(exchange, received);
  // Under an error status a client reads no completion, whatever the body holds.
  const reply: Reply = statusFailure ? { form: received.form, events: [] } : received;

  function factsOf(turns: Turn[], failure: Failure | undefined, hasCompletion: boolean): Facts {
    const streamed = reply.form === 'stream';
    const refused = Boolean(statusFailure || (failure && !streamed && !hasCompletion));
    const ended = known?.end === 'error' || known?.end === 'cancel';
    const interrupted = Boolean(failure) || ended || hasUnreadableEvent(reply);
    return { ...received, exchange, dialects, known, asked, streamed, turns, failure, refused, interrupted };
  }

  if (exchange.api === 'responses') {
    const response = assembleResponse(reply);
    const facts = factsOf([response.turn], statusFailure ?? response.failure, response.final !== undefined);
    return judge({ ...facts, response }, RESPONSES_RULES);
  }
  const written = known ? [known.text, ...(known.callTexts ?? [])] : [];
  const chat = assembleChat(reply, asked?.choiceCount, written);
  const turns = chat.choices.map((choice) => choice.turn);
  return judge({ ...chat, ...factsOf(turns, statusFailure ?? chat.failure, false) }, CHAT_RULES);
}

function judge<Subject extends Facts>(facts: Subject, rules: readonly Rule<Subject>[]): Judgement {
  const findings: RuleFinding[] = [];
  for (const rule of [...SHARED_RULES, ...rules])
    for (const finding of applyRule(rule, facts)) findings.push(finding);
  const turn = facts.turns[0] ?? emptyTurn();
  if (facts.failure) turn.error = { message: facts.failure.message, event: facts.failure.event };
  const events = facts.events.map(({ text, line, ms }) =>
    ms === undefined ? { text, line } : { text, line, ms },
  );
  return { turn, otherChoices: facts.turns.slice(1), events, findings };
}

function failureByStatus({ status }: Exchange, { events }: Reply): Failure | undefined {
  if (isSuccess(status)) return undefined;
  const event = events.find(({ data }) => data !== undefined);
  const failure = event && describeFailure(event);
  return { shape: 'other', ...failure, message: failure?.message || `HTTP ${status}` };
}

function hasUnreadableEvent({ form, events }: Reply): boolean {
  const done = events.findIndex(({ data }) => data?.trim() === DONE);
  const owed = done < 0 ? events : events.slice(0, done);
  return (
    form === 'stream' &&
    owed.some(({ data, json, terminated }) => terminated && json === undefined && data?.includes('{'))
  );
}
