import { createParser } from 'eventsource-parser';
import { isObject, type JsonObject, parseJson } from '../../support/json.ts';
import type { TurnUsage } from '../../wire/turn.ts';
import type { BackendEvent } from '../backend.ts';
import {
  errorText,
  MAX_BODY_MIB,
  readJson,
  UpstreamError,
  type UpstreamResponse,
} from './upstream-client.ts';

const MAX_EVENT_MIB = 64;
const DONE = Symbol('done');

/** Text is passed on as it arrives. Calls come last, since their fragments may interleave. */
export async function* readUpstreamReply(
  response: UpstreamResponse,
  askedToStream: boolean,
): AsyncGenerator<BackendEvent> {
  const type = String(response.headers['content-type']);
  const isStream = type.includes('event-stream') || (askedToStream && !type.includes('json'));
  const joiner = new CallJoiner();
  let finish: unknown;
  let usage: TurnUsage | undefined;
  try {
    for await (const payload of isStream ? payloadsOf(response) : [await readJson(response)]) {
      if (payload === DONE) {
        finish ||= 'stop';
        break;
      }
      if (!isObject(payload))
        throw new UpstreamError('The upstream sent something other than a JSON object.');
      usage = readUsage(payload.usage) ?? usage;
      const choice: unknown = Array.isArray(payload.choices) ? payload.choices[0] : undefined;
      if (
        payload.error ||
        payload.object === 'error' ||
        (isObject(choice) && choice.finish_reason === 'error')
      ) {
        throw new UpstreamError('The upstream reported an error.', errorText(payload));
      }
      if (!isObject(choice)) continue;
      const message = choice.delta ?? choice.message;
      if (isObject(message)) {
        yield* textsOf(message);
        for (const call of Array.isArray(message.tool_calls) ? message.tool_calls : []) {
          if (isStream) joiner.add(call);
          else yield { type: 'call', call };
        }
      }
      finish = choice.finish_reason || finish || (isStream ? undefined : 'stop');
    }
    if (!finish) throw new UpstreamError('The upstream stopped before its answer was finished.');
  } catch (error) {
    // A connection that breaks after the finish has cost only the usage.
    if (!finish || error instanceof UpstreamError) {
      for (const call of joiner.calls.filter(isWhole)) yield { type: 'call', call };
      throw error instanceof UpstreamError
        ? error
        : new UpstreamError('The upstream connection broke.', error);
    }
  }
  for (const call of joiner.calls) yield { type: 'call', call };
  yield { type: 'end', reason: finish === 'length' || finish === 'content_filter' ? finish : 'stop', usage };
}

async function* payloadsOf({ body }: UpstreamResponse): AsyncGenerator<unknown> {
  const payloads: unknown[] = [];
  let pending = 0;
  let size = 0;
  const parser = createParser({
    onEvent({ event, data }) {
      pending = 0;
      if (data.trim() === '[DONE]') payloads.push(DONE);
      else if (event === 'error') payloads.push({ error: errorText(parseJson(data)) ?? (data || true) });
      else if (event !== 'ping' && data.trim() !== '') payloads.push(parseJson(data));
    },
    onError({ field, value }) {
      if (field === 'error') payloads.push({ error: errorText(parseJson(value ?? '')) ?? true });
    },
  });
  const decoder = new TextDecoder();
  for await (const block of body as AsyncIterable<Buffer>) {
    pending += block.length;
    size += block.length;
    if (size > MAX_BODY_MIB * 2 ** 20)
      throw new UpstreamError(`The upstream's reply is over ${MAX_BODY_MIB} MiB.`);
    if (pending > MAX_EVENT_MIB * 2 ** 20)
      throw new UpstreamError(`An upstream event is over ${MAX_EVENT_MIB} MiB.`);
    parser.feed(decoder.decode(block, { stream: true }));
    yield* payloads.splice(0);
  }
  // The last event may lack its blank line.
  parser.feed('\n\n');
  yield* payloads;
}

function* textsOf(message: JsonObject): Generator<BackendEvent> {
  const { content } = message;
  const texts = {
    reasoning: message.reasoning_content || message.reasoning,
    text: Array.isArray(content)
      ? content.map((part) => (isObject(part) ? part.text : '')).join('')
      : content,
    refusal: message.refusal,
  };
  for (const type of ['reasoning', 'text', 'refusal'] as const) {
    const text = texts[type];
    if (typeof text === 'string' && text !== '') yield { type, text };
  }
}

function readUsage(usage: unknown): TurnUsage | undefined {
  if (!isObject(usage)) return undefined;
  const count = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(Number(value), 0) : 0);
  return { promptTokens: count(usage.prompt_tokens), completionTokens: count(usage.completion_tokens) };
}

interface JoinedCall {
  id: unknown;
  function: { name: string; arguments: string };
}

/** Joins an upstream's call fragments, also when they lack an index or an id, or share one. */
class CallJoiner {
  readonly calls: JoinedCall[] = [];
  readonly #byIndex = new Map<number, JoinedCall>();

  add(fragment: unknown): void {
    if (!isObject(fragment)) return;
    const body = fragment.function ?? fragment.custom;
    const fields: JsonObject = isObject(body) ? body : {};
    const name = typeof fields.name === 'string' ? fields.name : '';
    const given = fields.arguments ?? fields.input ?? '';
    const text = typeof given === 'string' ? given : JSON.stringify(given);
    const index = typeof fragment.index === 'number' ? fragment.index : undefined;
    const id = fragment.id || undefined;

    let call = index === undefined ? this.calls.at(-1) : this.#byIndex.get(index);
    if (!call || opensAnother(call, id, name, text)) {
      call = { id, function: { name: '', arguments: '' } };
      this.calls.push(call);
      if (index !== undefined) this.#byIndex.set(index, call);
    }
    call.id ??= id;
    if (name !== call.function.name) call.function.name += name;
    const isResent = text === call.function.arguments && isWhole(call);
    if (!isResent) call.function.arguments += text;
  }
}

function isWhole({ function: { arguments: text } }: JoinedCall): boolean {
  return text.trimEnd().endsWith('}') && isObject(parseJson(text));
}

function opensAnother(call: JoinedCall, id: unknown, name: string, text: string): boolean {
  if (name === '' || call.function.name === '') return false;
  const hasNewId = id !== undefined && call.id !== undefined && id !== call.id;
  if (
    hasNewId &&
    (name !== call.function.name || (text === '' && call.function.arguments === '') || isWhole(call))
  )
    return true;
  if (name !== call.function.name) return call.function.arguments !== '';
  // The same name again is a repeated header, unless new arguments follow finished ones.
  const isResent = id !== undefined && text === call.function.arguments;
  return !isResent && text.startsWith('{') && isWhole(call);
}
