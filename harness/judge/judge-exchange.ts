import { isObject } from '../support/json.ts';
import { APIS, type Api } from '../wire/apis.ts';
import type { Exchange } from '../wire/exchange.ts';
import { describeFailure, type Failure, isSuccess } from '../wire/failure.ts';
import { DONE, type Reply, readReply } from '../wire/read-reply.ts';
import { readRequest } from '../wire/read-request.ts';
import { emptyTurn } from '../wire/turn.ts';
import type { JudgeContext, Judgement } from './judgement.ts';
import { applyRule, type Facts } from './rule.ts';
import { misfitsOf, rulesFor } from './rule-catalogue.ts';

/** Assembles the turn and applies every rule of the exchange's API. It accepts any bytes and any request. */
export function judgeExchange(exchange: Exchange, context: JudgeContext): Judgement {
  const { known } = context;
  const api: Api = APIS[exchange.api];
  const received = readReply(exchange);
  const asked = isObject(exchange.request) ? readRequest(api.inChatTerms(exchange.request)) : undefined;
  const statusFailure = failureByStatus(exchange, received);
  // Under an error status a client reads no completion, whatever the body holds.
  const reply: Reply = statusFailure ? { form: received.form, events: [] } : received;
  const assembled = api.assemble(
    reply,
    asked?.choiceCount,
    known ? [known.text, ...(known.callTexts ?? [])] : [],
  );
  const failure = statusFailure ?? assembled.failure;
  const streamed = reply.form === 'stream';
  const refused = Boolean(statusFailure || (failure && !streamed && !assembled.isAnswer));
  const ended = known?.end === 'error' || known?.end === 'cancel';
  const interrupted = Boolean(failure) || ended || hasUnreadableEvent(reply);
  const state = { ...context, api, exchange, asked, streamed, failure, refused, interrupted };
  const facts: Facts = { ...assembled, ...received, ...state, misfits: new Map() };
  facts.misfits = misfitsOf(facts);

  const rules = rulesFor(exchange.api);
  const findings = rules.flatMap((rule) => applyRule(rule, facts));
  const caveats = rules.flatMap((rule) => rule.caveat?.(facts) ?? []);
  const [turn = emptyTurn(), ...otherChoices] = facts.turns;
  if (failure) turn.error = { message: failure.message, event: failure.event };
  const events = facts.events.map(({ text, line, ms }) =>
    ms === undefined ? { text, line } : { text, line, ms },
  );
  return { turn, otherChoices, events, findings, caveats };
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
