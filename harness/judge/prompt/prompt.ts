import type { JsonObject } from '../../support/json.ts';
import type { ApiName } from '../../wire/apis.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';

/** What reached the model. */
export type Prompt = RequestPrompt | TextPrompt;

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
}

export interface PromptTemplate {
  /** We wrote it, so it is known to have a place for all that a request holds. */
  isOurs: boolean;
  /** The prompt that a faultless server would make with it. Undefined where we cannot tell. */
  render(request: ChatRequest, options?: { generationPrompt: boolean }): string | undefined;
}
