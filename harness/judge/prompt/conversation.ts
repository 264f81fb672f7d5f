import { asText, objectsIn, parseJson, stringsIn } from '../../support/json.ts';
import {
  type ChatMessage,
  type ChatRequest,
  messageText,
  toolName,
  type WireCall,
} from '../../wire/chat-request.ts';

// Claude Code puts this line first, with a value that changes. Servers remove it on purpose, to keep their cache.
const BILLING_HEADER = /^x-anthropic-billing-header:/;

/** One message's text, or one part of it. */
export interface Passage {
  text: string;
  role: string;
  /** Its message's index. */
  position: number;
}

export interface PastCall {
  id: string;
  name: string;
  kind: WireCall['type'];
  /** The arguments, or a freeform call's input. */
  text: string;
  /** The index of the message that made it. */
  position: number;
  result?: { texts: string[]; position: number };
}

/** A request's messages, taken apart into the things that must each arrive. */
export interface Conversation {
  messages: ChatMessage[];
  passages: Passage[];
  calls: PastCall[];
}

export function readConversation({ messages = [] }: ChatRequest): Conversation {
  const passages = messages.flatMap((message, position) =>
    textsOf(message).map((text) => ({ text, role: message.role, position })),
  );
  const answered = new Set<number>();
  const calls = messages.flatMap((message, position) =>
    (message.tool_calls ?? []).map((call): PastCall => {
      // Some models number their calls from 0 in every turn, so an id need not be unique.
      const at = messages.findIndex(
        (later, index) =>
          index > position && !answered.has(index) && later.role === 'tool' && later.tool_call_id === call.id,
      );
      answered.add(at);
      const answer = messages[at];
      const result = answer && { texts: textsOf(answer), position: at };
      return { id: call.id, name: toolName(call), kind: call.type, text: callText(call), position, result };
    }),
  );
  return { messages, passages, calls };
}

function textsOf({ content }: ChatMessage): string[] {
  const texts = Array.isArray(content)
    ? objectsIn(content).map(({ text }) => asText(text))
    : [asText(content)];
  return texts.filter((text) => text.trim() !== '' && !BILLING_HEADER.test(text));
}

function callText(call: WireCall): string {
  if (call.type === 'custom') return call.custom.input;
  // Some clients send the arguments back as an object.
  const written: unknown = call.function.arguments;
  return typeof written === 'string' ? written : JSON.stringify(written ?? {});
}

export function reasoningOf({ reasoning_content, reasoning }: ChatMessage): string {
  return asText(reasoning_content) || asText(reasoning);
}

export function isInstruction({ role }: { role: string }): boolean {
  return role === 'system' || role === 'developer';
}

export function imagesOf(messages: readonly ChatMessage[]): string[] {
  return messages
    .flatMap(({ content }) => (Array.isArray(content) ? content : []))
    .flatMap(({ image_url }) => (typeof image_url === 'string' ? image_url : (image_url?.url ?? [])));
}

/** The texts and calls of some messages as one text, in their order. */
export function spellOut(messages: readonly ChatMessage[]): string {
  const lines = messages.flatMap((message) => [
    `${message.role}:`,
    messageText(message),
    ...(message.tool_calls ?? []).map((call) => `${toolName(call)} ${callText(call)}`),
  ]);
  return lines.filter(Boolean).join('\n');
}

/** Every text that a request holds, with those inside the arguments of its calls. */
export function allTextsOf(request: ChatRequest, { calls }: Conversation): string[] {
  return [...stringsIn(request), ...calls.flatMap(({ text }) => stringsIn(parseJson(text)))];
}
