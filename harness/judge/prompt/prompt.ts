import type { JsonObject } from '../../support/json.ts';
import type { ApiName } from '../../wire/apis.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';

/** What reached the model. */
export type Prompt = RequestPrompt | TextPrompt | CountedPrompt;

interface Seen {
  /** How it was seen, to follow "seen through", such as "the scripted upstream". */
  seenBy: string;
}

/** The request that a gateway sent on, in the terms of Chat Completions. */
export interface RequestPrompt extends Seen {
  form: 'request';
  request: ChatRequest;
  /** The API in which it came, and its own body, where that is not Chat Completions. */
  api?: ApiName;
  body?: JsonObject;
}

/** The text that a server gave its model, with any special token that the tokenizer added, where that shows. */
export interface TextPrompt extends Seen {
  form: 'text';
  text: string;
  /** Absent if we do not know which template the server used. */
  template?: PromptTemplate;
  /** The template that came with the model, where that is known. The server may use another, or none. */
  modelTemplate?: PromptTemplate;
}

/** All that a server which shows no prompt gives away: which texts of the request add no token to it. */
export interface CountedPrompt extends Seen {
  form: 'counts';
  absent: AbsentText[];
  template?: PromptTemplate;
}

export interface AbsentText {
  /** A string of the request. */
  text: string;
  /** What may be left of it: of a call's arguments, only one value is looked for. */
  rest: string;
  /** Whether the server's template shows it, where we know the template. */
  hasPlace?: boolean;
}

export interface PromptTemplate {
  /** We wrote it, so it is known to have a place for all that a request holds. */
  isOurs: boolean;
  /** The prompt that a faultless server would make with it. Undefined where we cannot tell. */
  render(request: ChatRequest, options?: { generationPrompt: boolean }): string | undefined;
}
