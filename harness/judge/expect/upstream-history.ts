import { isObject, parseJson } from '../../support/json.ts';
import { jsonDifference } from '../../support/json-difference.ts';
import { excerpt } from '../../support/text.ts';
import {
  type ChatMessage,
  type ChatRequest,
  messageText,
  toolName,
  type WireCall,
} from '../../wire/chat-request.ts';

interface PastCall {
  call: WireCall;
  /** The text of the first later message that answers its id. */
  result?: string;
}

export function historyProblem(sent: ChatRequest, received: ChatRequest): string | undefined {
  const expected = pastCalls(sent.messages ?? []);
  const actual = pastCalls(received.messages ?? []);
  if (actual.length === 0) return spelledOutProblem(expected, received.messages ?? []);
  if (actual.length !== expected.length) {
    return `Expected ${expected.length} earlier calls to reach the model, got ${actual.length}.`;
  }
  for (const [index, { call, result }] of expected.entries()) {
    const kept = actual[index] as PastCall;
    const name = toolName(call);
    if (!toolName(kept.call).endsWith(name) || jsonDifference(argumentsOf(call), argumentsOf(kept.call))) {
      const got = `${toolName(kept.call)} ${excerpt(argumentsOf(kept.call))}`;
      return `Expected the earlier call ${name} ${excerpt(argumentsOf(call))} to reach the model, got ${got}.`;
    }
    if (result !== undefined && !kept.result?.includes(result)) {
      const got = kept.result === undefined ? 'none' : excerpt(kept.result);
      return `Expected the result ${excerpt(result)} to reach the model under its call's id, got ${got}.`;
    }
  }
  return undefined;
}

function pastCalls(messages: readonly ChatMessage[]): PastCall[] {
  return messages.flatMap((message, position) =>
    (message.tool_calls ?? []).map((call) => {
      const answer = messages
        .slice(position)
        .find((later) => later.role === 'tool' && later.tool_call_id === call.id);
      return { call, result: answer && messageText(answer) };
    }),
  );
}

/** JSON text, in which a freeform call and the function call that it is lowered to read the same. */
function argumentsOf(call: WireCall): string {
  if (call.type === 'custom') return JSON.stringify({ input: call.custom.input });
  const written: unknown = call.function.arguments;
  return typeof written === 'string' ? written : JSON.stringify(written ?? {});
}

// For a model with no tool syntax, a target rewrites the history as text.
function spelledOutProblem(
  expected: readonly PastCall[],
  messages: readonly ChatMessage[],
): string | undefined {
  const prompt = messages
    .filter(({ role }) => role !== 'system' && role !== 'developer')
    .map(messageText)
    .join('\n');
  for (const { call, result = '' } of expected) {
    const name = toolName(call);
    const at = prompt.indexOf(name);
    const values = parseJson(argumentsOf(call));
    const words = Object.values(isObject(values) ? values : {}).filter((value) =>
      /^\w+$/.test(String(value)),
    );
    if (at < 0 || !words.every((word) => prompt.includes(String(word)))) {
      return `Expected the earlier call to ${name} to reach the model, but it did not.`;
    }
    if (!prompt.includes(result, at) && !prompt.includes(JSON.stringify(result).slice(1, -1), at)) {
      return `Expected the result ${excerpt(result)} to reach the model after its call, but it did not.`;
    }
  }
  return undefined;
}
