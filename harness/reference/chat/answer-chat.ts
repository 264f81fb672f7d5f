import type { JsonObject } from '../../support/json.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import type { TurnUsage } from '../../wire/turn.ts';
import {
  type Call,
  deltasOf,
  type FinishReason,
  type Frame,
  openAiError,
  type TurnWriter,
} from '../../wire/write-reply.ts';
import type { Context } from '../context.ts';
import type { Face } from '../create-answer.ts';
import { DONE } from '../http/reply.ts';
import { type Choice, TurnCollector } from '../turn/turn-event.ts';
import { readChatRequest } from './read-chat-request.ts';

export const CHAT_FACE: Face = {
  readRequest: readChatRequest,
  createWriter: createChatWriter,
};

const TEXT_FIELDS = { content: 'content', reasoning: 'reasoning_content', refusal: 'refusal' };
const PAYLOAD_FIELDS = { function: 'arguments', custom: 'input' };

function createChatWriter(request: ChatRequest, context: Context): TurnWriter {
  const id = context.newId('chatcmpl-');
  const created = context.now();
  const model = request.model ?? 'callproof';
  const turn = new TurnCollector();
  let opened = 0;

  const chunk = (choices: JsonObject[]): JsonObject => ({
    id,
    created,
    model,
    object: 'chat.completion.chunk',
    choices,
  });
  const delta = (fields: JsonObject, reason: FinishReason | null = null): Frame => ({
    data: chunk([{ index: opened - 1, delta: fields, logprobs: null, finish_reason: reason }]),
  });

  function openChoice(): Frame {
    opened++;
    return delta({ role: 'assistant' });
  }

  return {
    open: () => [openChoice()],
    *write(event) {
      turn.add(event);
      if (turn.choices.length > opened) yield openChoice();
      if (event.type === 'finish') {
        yield delta({}, event.reason);
      } else if (event.type === 'call') {
        const { kind, text } = event.call;
        const index = (turn.choices.at(-1)?.calls.length ?? 1) - 1;
        yield delta({ tool_calls: [{ index, ...wireCall({ ...event.call, text: '' }) }] });
        for (const piece of deltasOf(text)) {
          yield delta({ tool_calls: [{ index, [kind]: { [PAYLOAD_FIELDS[kind]]: piece } }] });
        }
      } else {
        yield delta({ [TEXT_FIELDS[event.type]]: event.text });
      }
    },
    *close() {
      if (request.stream_options?.include_usage)
        yield { data: { ...chunk([]), usage: wireUsage(turn.usage) } };
      yield DONE;
    },
    fail: (error) => [{ data: openAiError(error) }],
    body: () => ({
      id,
      created,
      model,
      object: 'chat.completion',
      choices: turn.choices.map((choice, index) => ({
        index,
        message: wireMessage(choice),
        logprobs: null,
        finish_reason: choice.finishReason,
      })),
      usage: wireUsage(turn.usage),
    }),
  };
}

function wireCall({ kind, id, name, text }: Call): JsonObject {
  return { id, type: kind, [kind]: { name, [PAYLOAD_FIELDS[kind]]: text } };
}

function wireMessage({ content, reasoning, refusal, calls }: Choice): JsonObject {
  return {
    role: 'assistant',
    content: content || (calls.length > 0 || refusal ? null : ''),
    refusal: refusal || null,
    ...(reasoning && { reasoning_content: reasoning }),
    ...(calls.length > 0 && { tool_calls: calls.map(wireCall) }),
  };
}

function wireUsage({ promptTokens, completionTokens }: TurnUsage): JsonObject {
  return {
    prompt_tokens: promptTokens,
    completion_tokens: completionTokens,
    total_tokens: promptTokens + completionTokens,
  };
}
