import type { JsonObject } from '../../support/json.ts';
import type { ApiName } from '../../wire/apis.ts';
import type { ApiError } from '../api-error.ts';
import type { TurnCollector } from './turn-event.ts';

/** One line of the request log. It holds what the client got, and nothing of the prompt. */
export interface LogRecord {
  time: string;
  api: ApiName;
  model: string | null;
  stream: boolean;
  choices: JsonObject[];
  usage: { prompt_tokens: number; completion_tokens: number };
  error: string | null;
}

export function logRecord(
  api: ApiName,
  body: JsonObject,
  sent: TurnCollector,
  seconds: number,
  error?: ApiError,
): LogRecord {
  return {
    time: new Date(seconds * 1000).toISOString(),
    api,
    model: typeof body.model === 'string' ? body.model : null,
    stream: body.stream === true,
    choices: sent.choices.map((choice) => ({
      content: choice.content || null,
      reasoning: choice.reasoning || null,
      refusal: choice.refusal || null,
      tool_calls: choice.calls.map(({ kind, id, name, text }) => ({
        id,
        name,
        [kind === 'custom' ? 'input' : 'arguments']: text,
      })),
      finish_reason: choice.finishReason,
    })),
    usage: { prompt_tokens: sent.usage.promptTokens, completion_tokens: sent.usage.completionTokens },
    error: error?.message ?? null,
  };
}
