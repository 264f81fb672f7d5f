import type { Emission, Outcome } from '../../corpus/case.ts';
import { createTurnParser } from '../../reference/parse/create-turn-parser.ts';
import { type ChatRequest, callableTools } from '../../wire/chat-request.ts';

/** How our own parser reads an emission. That is a guess, which only a person can make an expectation. */
export function readWithReference(emission: Emission, dialect: string, request: ChatRequest): Outcome {
  const parser = createTurnParser({
    dialect,
    tools: callableTools(request),
    parallel: request.parallel_tool_calls !== false,
    healing: true,
    reasoningOpen: emission.reasoning_open,
  });
  const events = [...parser.feed(emission.text), ...parser.end(emission.end)];
  const textOf = (type: 'content' | 'reasoning'): string =>
    events
      .flatMap((event) => (event.type === type ? event.text : []))
      .join('')
      .trim();
  const calls = events.flatMap((event) =>
    event.type === 'call' ? { kind: event.call.kind, name: event.call.name, text: event.call.text } : [],
  );
  const usualFinish = calls.length > 0 ? 'tool_calls' : 'stop';
  return {
    content: textOf('content'),
    reasoning: textOf('reasoning'),
    calls,
    finishReason: emission.end === 'length' ? 'length' : usualFinish,
    error: false,
  };
}
