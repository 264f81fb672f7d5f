import { isAbsent, type JsonObject, objectsIn, sameJson } from '../support/json.ts';
import { APIS, type ApiName, type OwnForm } from './apis.ts';
import { type ChatRequest, messageText } from './chat-request.ts';
import type { Exchange } from './exchange.ts';
import { readReply } from './read-reply.ts';
import type { Turn } from './turn.ts';

/**
 * A case may give its request in one API's own form. Routes and rules work on what it means in the terms of Chat
 * Completions, and the form rides along under this key, which a spread keeps and JSON leaves out.
 */
const OWN = Symbol('own request');

interface Own {
  api: ApiName;
  body: JsonObject;
  /** The entries of the conversation that the server has stored, and that are not sent again. */
  stored: JsonObject[];
}

export function inOwnForm(request: ChatRequest, api?: ApiName, written?: JsonObject): ChatRequest {
  if (!api || !written) return request;
  const { stream: _stream, ...body } = written;
  return { ...request, [OWN]: { api, body, stored: [] } };
}

export function isInOwnForm(request: ChatRequest): boolean {
  return OWN in request;
}

/** What a body gives a model to read. A group of tools is opened, and a tool that only the server has is left out. */
export function meaningOf(api: ApiName, body: JsonObject): JsonObject {
  const request = APIS[api].inChatTerms(body);
  const opened = (tools: unknown): JsonObject[] =>
    objectsIn(tools).flatMap((tool) => (tool.function || tool.custom ? [tool] : opened(tool.tools)));
  return formOf(api) && Array.isArray(request.tools) ? { ...request, tools: opened(request.tools) } : request;
}

/** The same for a body that was sent for `request`, with the part of the conversation that the server has stored. */
export function meaningOfSent(api: ApiName, request: ChatRequest, body: JsonObject): JsonObject {
  return meaningOf(api, wholeBody({ api, body, stored: ownOf(request)?.stored ?? [] }));
}

/** The body to send. An own form gains only what a route has added: fields, and words after one message. */
export function bodyOf(api: ApiName, request: ChatRequest): JsonObject {
  const [own, form] = [ownOf(request), formOf(api)];
  if (own?.api !== api || !form) return APIS[api].requestBody(request);
  const meant: ChatRequest = meaningOf(api, wholeBody(own));
  const added = Object.entries(request).filter(
    ([name, value]) => name !== 'messages' && !sameJson(value, meant[name]),
  );
  const conversation = (request.messages ?? []).reduce((entries, message, index) => {
    const before = meant.messages?.[index];
    const text = messageText(message)
      .trimStart()
      .slice(before && messageText(before).trimStart().length)
      .trim();
    return text === '' ? entries : form.withText(entries, message.role, text);
  }, own.body[form.field]);
  return {
    ...APIS[api].requestBody(Object.fromEntries(added)),
    ...own.body,
    model: request.model,
    [form.field]: conversation,
  };
}

/** What a client sends after this turn. With `stored` it names the reply, and sends only what is new. */
export function nextRequest(
  request: ChatRequest,
  { exchange, turn }: { exchange: Exchange; turn: Turn },
  next: { results: readonly string[]; user?: string; stored?: boolean },
): ChatRequest {
  const { api } = exchange;
  const [own, form] = [ownOf(request), formOf(api)];
  const said = next.user === undefined ? [] : [{ role: 'user', content: next.user }];
  const { messages = [] } = APIS[api].followingRequest(own ? {} : request, turn, next.results);
  if (!own || !form) return { ...request, messages: [...messages, ...said] };

  const translated = (some: JsonObject[]): JsonObject[] =>
    objectsIn(APIS[api].requestBody({ messages: some } as ChatRequest)[form.field]);
  const [answer, results] = [translated(messages.slice(0, 1)), translated([...messages, ...said])];
  const { entries = answer, reference } = form.sentBack?.(readReply(exchange)) ?? {};
  const earlier = [...form.entriesOf(wholeBody(own)[form.field]), ...entries];
  const fresh = results.slice(answer.length);
  const following: Own = next.stored
    ? { api, body: { ...own.body, ...reference, [form.field]: fresh }, stored: earlier }
    : { api, body: { ...own.body, [form.field]: [...earlier, ...fresh] }, stored: [] };
  return {
    ...request,
    messages: meaningOf(api, wholeBody(following)).messages,
    [OWN]: following,
  } as ChatRequest;
}

/** What a server may refuse in a request's own form. Undefined if it has none. */
export function ownOptionalFeatures(request: ChatRequest): string[] | undefined {
  const own = ownOf(request);
  const form = own && formOf(own.api);
  if (!own || !form) return undefined;
  const isUsual = (name: string, value: unknown): boolean =>
    form.coreFields.includes(name) || isAbsent(value) || value === false || value === 'auto';
  const fields = Object.keys(own.body).filter((name) => !isUsual(name, own.body[name]));
  return [...fields, ...form.optionalTypes(own.body)];
}

function ownOf(request: ChatRequest): Own | undefined {
  return (request as { [OWN]?: Own })[OWN];
}

function formOf(api: ApiName): OwnForm | undefined {
  return APIS[api].ownForm;
}

function wholeBody({ api, body, stored }: Own): JsonObject {
  const form = stored.length > 0 && formOf(api);
  return form ? { ...body, [form.field]: [...stored, ...form.entriesOf(body[form.field])] } : body;
}
