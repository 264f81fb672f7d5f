import { isDeepStrictEqual } from 'node:util';
import { parseJson } from '../support/json.ts';
import { type ChatMessage, messageText, type Tool, toolName, type WireCall } from '../wire/chat-request.ts';

type ModelEvent =
  { type: 'text'; text: string } | { type: 'call'; call: WireCall } | { type: 'finish'; reason: string };

/** A hold on a model, such as a generation slot and its memory. */
interface ModelLease {
  ask(request: { messages: ChatMessage[]; tools: Tool[] }): AsyncIterable<ModelEvent>;
  release(): void | Promise<void>;
}

interface RunnableTool {
  declaration: Tool;
  /** Takes the arguments as JSON text, or a freeform tool's input. */
  run(text: string): string | Promise<string>;
}

interface ToolLoop {
  acquire(): ModelLease | Promise<ModelLease>;
  messages: readonly ChatMessage[];
  tools: readonly RunnableTool[];
  /** Asked about every call of a turn before any runs. One `stop` ends the loop. */
  review?(call: WireCall): 'run' | 'stop' | Promise<'run' | 'stop'>;
  /** How many turns may have their calls run. 8 by default. */
  maxRounds?: number;
}

/** Text as it arrives, and each message as it joins the transcript. */
type LoopEvent = { type: 'text'; text: string } | { type: 'message'; message: ChatMessage };

class ToolLoopError extends Error {
  readonly kind: 'too-many-rounds' | 'repeated-calls';

  constructor(kind: ToolLoopError['kind'], message: string) {
    super(message);
    this.name = 'ToolLoopError';
    this.kind = kind;
  }
}

/** Asks the model and runs its calls, until a turn has none. */
export async function* streamToolLoop(loop: ToolLoop): AsyncGenerator<LoopEvent> {
  const { maxRounds = 8, review } = loop;
  const tools = loop.tools.map(({ declaration }) => declaration);
  const messages = [...loop.messages];
  const record = (message: ChatMessage): LoopEvent => {
    messages.push(message);
    return { type: 'message', message };
  };

  const model = await loop.acquire();
  try {
    let previous: WireCall[] = [];
    for (let round = 1; ; round++) {
      const calls: WireCall[] = [];
      let text = '';
      let isCutOff = false;
      for await (const event of model.ask({ messages: [...messages], tools })) {
        if (event.type === 'call') calls.push(event.call);
        if (event.type === 'finish') isCutOff = !['stop', 'tool_calls'].includes(event.reason);
        if (event.type !== 'text') continue;
        text += event.text;
        yield event;
      }
      const hasCalls = calls.length > 0;
      yield record({
        role: 'assistant',
        content: hasCalls ? text || null : text,
        ...(hasCalls && { tool_calls: calls }),
      });
      // A turn that was cut off may have lost the end of a call's arguments.
      if (!hasCalls || isCutOff) return;

      if (round > maxRounds) {
        throw new ToolLoopError('too-many-rounds', `The model still calls tools after ${maxRounds} rounds.`);
      }
      if (isDeepStrictEqual(calls.map(signature), previous.map(signature))) {
        throw new ToolLoopError('repeated-calls', 'The model made the same calls twice in a row.');
      }
      previous = calls;
      for (const call of calls) if ((await review?.(call)) === 'stop') return;
      for (const call of calls)
        yield record({ role: 'tool', tool_call_id: call.id, content: await run(call, loop) });
    }
  } finally {
    await model.release();
  }
}

// Ids differ on every turn, and key order means nothing.
function signature(call: WireCall): unknown[] {
  if (call.type === 'custom') return [call.custom.name, call.custom.input];
  const { name, arguments: text } = call.function;
  // Long numbers would be rounded, and two different ones could then look alike.
  return [name, /\d{16}/.test(text) ? text : (parseJson(text) ?? text)];
}

async function run(call: WireCall, { tools }: ToolLoop): Promise<string> {
  const name = toolName(call);
  const tool = tools.find(({ declaration }) => toolName(declaration) === name);
  if (!tool) return `There is no tool named ${JSON.stringify(name)}.`;
  return tool.run(call.type === 'custom' ? call.custom.input : call.function.arguments);
}

/** The streamed loop, read to its end. `text` is the last turn's, and `transcript` holds the new messages. */
export async function completeToolLoop(loop: ToolLoop): Promise<{ text: string; transcript: ChatMessage[] }> {
  const transcript: ChatMessage[] = [];
  for await (const event of streamToolLoop(loop))
    if (event.type === 'message') transcript.push(event.message);
  const last = transcript.findLast(({ role }) => role === 'assistant');
  return { text: last ? messageText(last) : '', transcript };
}
