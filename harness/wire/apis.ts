import type { JsonObject } from '../support/json.ts';
import { CHAT } from './chat/api.ts';
import type { ChatRequest } from './chat-request.ts';
import type { Failure } from './failure.ts';
import { MESSAGES } from './messages/api.ts';
import type { Reply } from './read-reply.ts';
import { RESPONSES } from './responses/api.ts';
import type { Turn, TurnCall } from './turn.ts';
import type { Refusal, TurnWriter, WriterContext } from './write-reply.ts';

/** What every API makes of a reply. Each adds what its own rules need. */
export interface Assembled {
  /** One for each choice. */
  turns: Turn[];
  failure?: Failure;
  /** A buffered body that reports a failure is still the API's own kind of answer, and no bare error. */
  isAnswer?: boolean;
  /** The server ran a tool by itself, which spends tokens and meets a forced choice without any call. */
  ranOwnTool?: boolean;
  /** The calls whose text came as the API's type for it, each with the last event that carried some. */
  wellTyped: ReadonlyMap<TurnCall, number | undefined>;
  /** Each usage report that has a total, as it was sent. */
  totals: { event: number; prompt: unknown; completion: unknown; total: unknown }[];
}

/** `maybe`: it is this API's, but could be another's too. */
type Likeness = boolean | 'maybe';

/** How an API holds a conversation, where that is not as Chat Completions does. */
export interface OwnForm {
  /** The field that holds it. */
  field: string;
  entriesOf(conversation: unknown): JsonObject[];
  /** Adds words to the last entry that is of this role in the terms of Chat Completions, or else to the last one. */
  withText(conversation: unknown, role: string, text: string): unknown;
  /** Where a client sends a reply's own entries back: those, and the fields that name the reply in their place. */
  sentBack?(reply: Reply): { entries: JsonObject[]; reference: JsonObject };
  /** The fields that every server owes. */
  coreFields: readonly string[];
  /** The types of entries and tools in a request that a server may refuse. */
  optionalTypes(body: JsonObject): string[];
}

/** Cases and turns are written in the terms of Chat Completions. An API says how it puts them on the wire. */
export interface Api<Own extends Assembled = Assembled> {
  title: string;
  /** Under the API base. */
  path: string;
  /** What its clients send with each request, besides the key as a bearer token. */
  headers?(apiKey: string | undefined): Record<string, string>;
  /** The lowest token limit that it takes. */
  fewestTokens: number;
  /** Whether the server says why a turn ended. If not, that is inferred, and so cannot be held against it. */
  statesFinishReason: boolean;
  /** A turn's finish reason in this API's words, to follow "finishes with". */
  finishInWords(reason: string): string;
  /** Why this API cannot say what the request does. */
  whyInexpressible(request: ChatRequest): string | undefined;
  /** Why no reply in this API can hold such a call. */
  whyUncarried?(call: { text: string; id?: string; partial?: boolean }): string | undefined;
  /** Features that a server may refuse on Chat Completions, and owes in this API. */
  coreFeatures?: readonly string[];
  /** The fields without which a server may keep the model's reasoning to itself. */
  showReasoning?: JsonObject;
  requestBody(request: ChatRequest): JsonObject;
  /** What a client sends next: the turn as it came, and a result under each id that it was given. */
  followingRequest(request: ChatRequest, turn: Turn, results: readonly string[]): ChatRequest;
  /** The reverse of `requestBody`. It takes any JSON, and what it gives need not be valid. */
  inChatTerms(body: JsonObject): JsonObject;
  ownForm?: OwnForm;
  /** Writes a correct reply. Chat Completions has none here, since a script may break its form on purpose. */
  createWriter?(request: ChatRequest, context: WriterContext, body: JsonObject): TurnWriter;
  errorBody(refusal: Refusal): JsonObject;
  /** Its own words for the calls and results of a history, as an error message would use them. */
  historyWords?: RegExp;
  recognisesRequest(body: JsonObject): Likeness;
  recognisesReply(reply: Reply): Likeness;
  /** Matches the `data:` line that ends a stream. */
  lastEvent: RegExp;
  /** Takes any reply. `written` holds the texts that the model is known to have written. */
  assemble(reply: Reply, askedChoices: number | undefined, written: readonly string[]): Own;
}

export const APIS = { chat: CHAT, responses: RESPONSES, messages: MESSAGES } satisfies Record<string, Api>;

export type ApiName = keyof typeof APIS;
export const API_NAMES = Object.keys(APIS) as ApiName[];
export const DEFAULT_API: ApiName = 'chat';

/** The API that a request, and the reply if there is one, look most like. */
export function apiOfRequest(body: JsonObject | undefined, reply?: Reply): ApiName | undefined {
  const weight = (likeness: Likeness | undefined): number => (likeness === true ? 3 : likeness ? 1 : 0);
  const weights = API_NAMES.map(
    (name) =>
      weight(body && APIS[name].recognisesRequest(body)) +
      weight(reply && APIS[name].recognisesReply(reply)) / 2,
  );
  return weights.some(Boolean) ? API_NAMES[weights.indexOf(Math.max(...weights))] : undefined;
}

/** The API that a URL's path ends in, and the path before it. */
export function apiOfPath(path: string): { api: ApiName; base: string } | undefined {
  const trimmed = path.replace(/(?<!\/)\/+$/, '');
  const api = API_NAMES.find((name) => trimmed.endsWith(APIS[name].path));
  return api && { api, base: trimmed.slice(0, -APIS[api].path.length) };
}

/** Whether a stream, as far as it has come, holds the whole of the event that ends it in any API. */
export function hasLastEvent(body: Buffer): boolean {
  const start = body.lastIndexOf('\ndata:') + 1;
  if (start === 0) return false;
  const event = body.toString('latin1', start);
  return /\n\r?\n/.test(event) && API_NAMES.some((name) => APIS[name].lastEvent.test(event));
}
