import { isObject, parseJson } from '../../support/json.ts';
import { type ChatRequest, callableTools, type Tool } from '../../wire/chat-request.ts';
import type { TurnEvent } from '../../wire/write-reply.ts';
import { backendRequest, nudgeRequest } from '../backend-request.ts';
import type { Context } from '../context.ts';
import { callIdIn, createTurnParser } from '../parse/create-turn-parser.ts';
import { chooseProfile } from '../profile/choose-profile.ts';
import type { ParsedCall, ParseEvent, TurnParser } from '../turn-parser.ts';
import { finishTurn, type NewCallId } from './finish-turn.ts';
import { type ParsedEvent, parseGeneration } from './parse-generation.ts';
import { startGeneration } from './start-generation.ts';

interface Attempt {
  parser: TurnParser;
  events: AsyncIterable<ParsedEvent>;
}

export async function startChoice(request: ChatRequest, context: Context): Promise<AsyncIterable<TurnEvent>> {
  const { dialect, opensReasoning } = await chooseProfile(request, context);
  const tools = callableTools(request);
  const healing = context.healing !== false && request.auto_heal_tool_calls !== false;
  const parallel = request.parallel_tool_calls !== false;
  const jsonAnswer = request.response_format?.type.startsWith('json') ?? false;

  async function attempt(asked: ChatRequest): Promise<Attempt> {
    const sent = backendRequest(asked, dialect);
    const { reasoningOpen, events } = await startGeneration(sent, context, opensReasoning(sent));
    const parser = createTurnParser({ dialect, tools, parallel, healing, reasoningOpen, jsonAnswer });
    return { parser, events: parseGeneration(events, raisingFreeformCalls(parser, tools)) };
  }

  async function retryIfCallFailed(first: Attempt): Promise<ParsedEvent[]> {
    const answer = await gather(first.events);
    if (hasCall(answer) || endOf(answer) !== 'stop' || !first.parser.sawFailedCall) return answer;
    const failedText = answer.map((event) => (event.type === 'content' ? event.text : '')).join('');
    try {
      const retry = await gather((await attempt(nudgeRequest(request, failedText))).events);
      return hasCall(retry) && endOf(retry) !== 'cancel' ? retry : answer;
    } catch (error) {
      context.onError?.(error);
      return answer;
    }
  }

  const first = await attempt(request);
  const mayRetry = request.nudge_tool_calls === true && !request.stream && healing && tools.length > 0;
  const newCallId: NewCallId = (name, number) => callIdIn(dialect, name, number, context.newId('call_'));
  return finishTurn(mayRetry ? await retryIfCallFailed(first) : first.events, request, newCallId);
}

async function gather(events: AsyncIterable<ParsedEvent>): Promise<ParsedEvent[]> {
  const gathered: ParsedEvent[] = [];
  for await (const event of events) gathered.push(event);
  return gathered;
}

function hasCall(events: ParsedEvent[]): boolean {
  return events.some(({ type }) => type === 'call');
}

function endOf(events: ParsedEvent[]): string | undefined {
  return events.find((event) => event.type === 'end')?.reason;
}

/** The backend knows a freeform tool as a function of one string. This gives its calls their own kind back. */
function raisingFreeformCalls(parser: TurnParser, tools: readonly Tool[]): TurnParser {
  const freeform = new Set(tools.flatMap((tool) => (tool.type === 'custom' ? [tool.custom.name] : [])));
  if (freeform.size === 0) return parser;
  // Further keys tell the parser not to rewrite a call, so they are dropped only once it has seen them.
  const inputsOfWrapped = new Map<string, string>();

  function raise(call: ParsedCall): ParsedCall {
    if (call.kind === 'custom' || !freeform.has(call.name)) return call;
    const wrapper = parseJson(call.text);
    if (isObject(wrapper) && typeof wrapper.input === 'string') {
      if (Object.keys(wrapper).length === 1) return { ...call, kind: 'custom', text: wrapper.input };
      inputsOfWrapped.set(call.text, wrapper.input);
    }
    return { ...call, kind: 'custom' };
  }

  function unwrap(event: ParseEvent): ParseEvent {
    if (event.type !== 'call' || event.call.kind !== 'custom') return event;
    return {
      ...event,
      call: { ...event.call, text: inputsOfWrapped.get(event.call.text) ?? event.call.text },
    };
  }

  return {
    feed: (text) => parser.feed(text).map(unwrap),
    feedCall: (call) => parser.feedCall(raise(call)).map(unwrap),
    end: (reason) => parser.end(reason).map(unwrap),
    get sawFailedCall(): boolean {
      return parser.sawFailedCall;
    },
  };
}
