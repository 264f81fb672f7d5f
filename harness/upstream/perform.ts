import type { Emission, EmissionEnd, ExpectedCall } from '../corpus/case.ts';
import { type SplitOptions, splitEmission, tokenize } from '../corpus/split-emission.ts';
import { isNamed } from '../judge/prompt/find-tool.ts';
import { asObject, isObject, type JsonObject, parseJson } from '../support/json.ts';
import {
  type ChatRequest,
  callableTools,
  firstStop,
  stopSequences,
  type Tool,
  tokenLimit,
  toolName,
} from '../wire/chat-request.ts';
import type { TurnUsage } from '../wire/turn.ts';

const CHARACTERS_PER_PROMPT_TOKEN = 4;

/** An emission as a conformant backend would give it in answer to one request. */
export interface Performance {
  reasoning: string;
  reasoningField: string;
  text: string;
  /** Deltas, or the whole text so far where `cumulative` is set. */
  pieces: string[];
  cumulative: boolean;
  calls: unknown[];
  end: EmissionEnd;
  /** The one that ended it. */
  stopSequence?: string;
  errorMessage: string;
  /** The error shows only as a broken connection. */
  dropsConnection: boolean;
  streamForm: Emission['stream_form'];
  reasoningOpen: boolean;
  usage: TurnUsage;
}

export interface PerformOptions extends SplitOptions {
  /** The tools that the client declared, of which `request` may show the model fewer. */
  clientTools?: readonly Tool[];
}

export function perform(emission: Emission, request: ChatRequest, options: PerformOptions): Performance {
  const count = (text: string): number => tokenize(text, options.wholeTokens).length;
  const limit = emission.ignores.includes('max_tokens') ? undefined : tokenLimit(request);
  let budget = limit ?? Number.POSITIVE_INFINITY;
  let cutByLimit = false;
  const spend = (tokens: readonly string[]): string[] => {
    const kept = tokens.slice(0, budget);
    cutByLimit ||= kept.length < tokens.length;
    budget -= kept.length;
    return kept;
  };

  const reasoningTokens = spend(tokenize(emission.reasoning ?? '', options.wholeTokens));
  const textTokens = spend(emission.chunks ?? tokenize(emission.text, options.wholeTokens));
  const unstopped = textTokens.join('');
  const hit = emission.ignores.includes('stop') ? undefined : firstStop(unstopped, stopSequences(request));
  const stopAt = hit?.start;
  const text = unstopped.slice(0, stopAt);
  const chunks = textTokens.length > 0 && stopAt !== undefined ? cutAt(textTokens, stopAt) : textTokens;

  let callTokens = 0;
  const calls = (
    stopAt === undefined ? backendCalls(emission, request, options.clientTools ?? []) : []
  ).filter((call) => {
    const cost = 1 + count(readBackendCall(call)?.text ?? '');
    cutByLimit ||= callTokens + cost > budget;
    callTokens += cutByLimit ? 0 : cost;
    return !cutByLimit;
  });

  const snapshots = text === emission.text ? emission.snapshots : undefined;
  const prompt = JSON.stringify([request.messages, request.tools]);
  return {
    reasoning: reasoningTokens.join(''),
    reasoningField: emission.reasoning_field ?? 'reasoning_content',
    text,
    pieces: snapshots ?? splitEmission({ text, chunks: emission.chunks && chunks }, options),
    cumulative: snapshots !== undefined,
    calls,
    end: stopAt !== undefined ? 'stop' : cutByLimit ? 'length' : emission.end,
    stopSequence: hit?.sequence,
    errorMessage: emission.error_message ?? 'The scripted model failed, as its case asks.',
    dropsConnection: emission.drops_connection === true,
    streamForm: emission.stream_form,
    reasoningOpen: emission.reasoning_open,
    usage: {
      promptTokens: Math.ceil(prompt.length / CHARACTERS_PER_PROMPT_TOKEN),
      completionTokens: emission.completion_tokens ?? reasoningTokens.length + chunks.length + callTokens,
    },
  };
}

function cutAt(tokens: readonly string[], length: number): string[] {
  const kept: string[] = [];
  let room = length;
  for (const token of tokens) {
    if (room <= 0) break;
    kept.push(token.slice(0, room));
    room -= token.length;
  }
  return kept;
}

/** The emission's structured calls that `request` allows, each in the shape in which its tool was declared. */
function backendCalls(emission: Emission, request: ChatRequest, ofClient: readonly Tool[]): unknown[] {
  const declared = new Map((request.tools ?? []).map((tool) => [toolName(tool), tool]));
  const clientTools = ofClient.map(toolName);
  const freeform = ofClient.filter(({ type }) => type === 'custom').map(toolName);
  const callable = callableTools(request).map(toolName);
  // Under `auto` a model may invent a name, but it cannot call anything when it was shown no tools.
  const restricted = callable.length < declared.size || callable.length === 0;
  // Withholding a tool is one right way to enforce `tool_choice`, so the model must not call it all the same.
  const isRuledOut = (name: string): boolean =>
    !callable.includes(name) && (restricted || clientTools.includes(name));
  const calls = emission.calls.flatMap((written) => {
    const entry = asShown(written, [...declared.keys()], clientTools);
    const call = readBackendCall(entry);
    if (!call) return [entry];
    if (isRuledOut(call.name) && !emission.ignores.includes('tool_choice')) return [];
    const tool = declared.get(call.name);
    if (!tool) return [entry];
    const isFreeform = tool.type !== call.kind || freeform.includes(readBackendCall(written)?.name ?? '');
    return [isFreeform ? reshape(entry as JsonObject, call, tool) : entry];
  });
  const capped = request.parallel_tool_calls === false && !emission.ignores.includes('parallel_tool_calls');
  return capped ? calls.slice(0, 1) : calls;
}

/** A model calls a tool by the name that it was shown, and the target must turn that back into the client's. */
function asShown(entry: unknown, shown: readonly string[], clientTools: readonly string[]): unknown {
  const call = readBackendCall(entry);
  if (!call || shown.includes(call.name) || !clientTools.includes(call.name)) return entry;
  const name = shown.find((other) => !clientTools.includes(other) && isNamed(other, call.name));
  const written = asObject(entry);
  return name ? { ...written, [call.kind]: { ...asObject(written[call.kind]), name } } : entry;
}

/** What a call in wire shape means, or undefined for a junk entry. */
export function readBackendCall(entry: unknown): ExpectedCall | undefined {
  if (!isObject(entry)) return undefined;
  const kind = isObject(entry.custom) ? 'custom' : 'function';
  const body = entry[kind];
  if (!isObject(body) || typeof body.name !== 'string') return undefined;
  const value = (kind === 'custom' ? body.input : body.arguments) ?? '';
  return { kind, name: body.name, text: typeof value === 'string' ? value : JSON.stringify(value) };
}

// Some gateways lower a freeform tool to a function with one string, which they name. Others pass it on as it is.
function reshape(entry: JsonObject, { kind, name, text }: ExpectedCall, tool: Tool): JsonObject {
  const { function: _function, custom: _custom, ...rest } = entry;
  const wrapped = kind === 'function' && parseJson(text);
  const isWrapped =
    isObject(wrapped) && typeof wrapped.input === 'string' && Object.keys(wrapped).length === 1;
  const input = isWrapped ? wrapped.input : text;
  if (tool.type === 'custom')
    return kind === 'custom' ? entry : { ...rest, type: 'custom', custom: { name, input } };
  const [field = 'input'] = Object.keys(asObject(tool.function.parameters?.properties));
  if (kind === 'function' && (!isWrapped || field === 'input')) return entry;
  return { ...rest, type: 'function', function: { name, arguments: JSON.stringify({ [field]: input }) } };
}
