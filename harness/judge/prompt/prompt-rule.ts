import type { ApiName } from '../../wire/apis.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import type { Severity } from '../finding.ts';
import type { RuleDescription } from '../rule.ts';
import { type Conversation, readConversation, spellOut } from './conversation.ts';
import type { AbsentText, Prompt, PromptTemplate } from './prompt.ts';
import { PromptText } from './prompt-text.ts';

/** A request as the client sent it, in the terms of Chat Completions, and what reached the model. */
export interface WayIn {
  api: ApiName;
  sent: ChatRequest;
  prompt: Prompt;
  /** The words that were added to pick the model's script. They differ from one request to the next. */
  key?: string;
  /** The request before it in the same conversation. */
  previous?: WayIn;
}

/** A way in, read once for all the rules. */
export interface PromptFacts extends WayIn, Conversation {
  /** The prompt, or the messages of an upstream request spelt out. */
  seen: PromptText;
  /** Present if the prompt is a request, or if token counts have shown what the request lost. */
  received?: ChatRequest;
  template?: PromptTemplate;
}

/** One part of a request that did not arrive as it was sent. */
export interface Loss {
  /** Names the part and what befell it, so that the same loss is known again in another prompt. */
  what: string;
  message: string;
  sent: string;
  seen: string;
  /** The stretch of `sent` that is lost, where that is not all of it. */
  lost?: string;
  /** `sent` and `seen` are the same stretch of two prompts, so all that differs in them counts. */
  isDiff?: boolean;
  severity?: Severity;
  /** What it weighs if the chat template is, or may be, the cause. Without this, the model's makers may intend it. */
  inTemplate?: Severity;
  /** No template does this, so it is the server's even where we cannot render the prompt exactly. */
  isServers?: boolean;
}

export interface PromptRule extends RuleDescription {
  /** What it does to the model. */
  breaks: string;
  /** It speaks only where no other rule has found that the server changed the prompt. */
  isLastResort?: boolean;
  check(facts: PromptFacts): Iterable<Loss>;
}

export function readWayIn(wayIn: WayIn): PromptFacts {
  const { sent, prompt } = wayIn;
  const read = { ...wayIn, ...readConversation(sent) };
  if (prompt.form === 'text')
    return { ...read, seen: new PromptText(prompt.text), template: prompt.template };
  const received = prompt.form === 'request' ? prompt.request : lacking(sent, prompt.absent);
  return { ...read, seen: new PromptText(spellOut(received.messages ?? [])), received };
}

/** The most that can have arrived. */
function lacking(sent: ChatRequest, absent: readonly AbsentText[]): ChatRequest {
  const left = new Map(absent.map(({ text, rest }) => [text, rest]));
  return JSON.parse(JSON.stringify(sent), (key, value) =>
    /^(description|content|text|reasoning(_content)?|arguments)$/.test(key)
      ? (left.get(value) ?? value)
      : value,
  );
}

/** What the model saw where the message at `position` belongs. */
export function seenNear({ passages, seen }: PromptFacts, position: number): string {
  const nearestFirst = passages.toSorted(
    (a, b) => Math.abs(a.position - position) - Math.abs(b.position - position),
  );
  return seen.around(...nearestFirst.map(({ text }) => text));
}
