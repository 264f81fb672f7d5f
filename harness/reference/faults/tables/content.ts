import type { FaultTable, Wrapper } from '../fault.ts';
import { ignoring, inContext, inRequest, perRequest, when, whenStreamed } from '../wrappers/around.ts';
import {
  finishing,
  inChoices,
  inChunks,
  inMessages,
  inPayloads,
  inSaid,
  isFinish,
  type Payload,
} from '../wrappers/chat.ts';

const NO_HEALING = inContext(() => ({ healing: false }));

function lastTextAfterFinish(): Wrapper {
  const held: Payload[] = [];
  return inChunks((chunk) => {
    if (isFinish(chunk)) return [chunk, ...held.splice(0)];
    return chunk.choices[0]?.delta?.content ? held.splice(0, 1, chunk) : [chunk];
  });
}

export const CONTENT_FAULTS: FaultTable = {
  'content/string-or-null': [
    'Content is a list of parts',
    inSaid(({ content }) => content && { content: [{ type: 'text', text: content }] }),
  ],
  'content/null-with-calls': [
    'A message that holds only calls has no `content` key',
    inMessages(({ content }) => content === null && { content: undefined }),
  ],
  'content/no-markup-leak': ['Call markup is left in the content', NO_HEALING],
  'stream/matches-non-stream': ['Calls are parsed only when buffered', whenStreamed(NO_HEALING)],
  'finish/present': ['`finish_reason` is always null', inChoices(() => ({ finish_reason: null }))],
  'finish/known-value': ['`stop` is reported as `eos`', finishing('stop', 'eos')],
  'finish/known-value:empty': [
    '`finish_reason` is an empty string before the end',
    inChoices(({ finish_reason }) => ({ finish_reason: finish_reason ?? '' })),
  ],
  'finish/once-and-last': [
    'The finish chunk is sent twice',
    inChunks((chunk) => (isFinish(chunk) ? [chunk, chunk] : [chunk])),
  ],
  'finish/once-and-last:output': ['The last text comes after the finish', perRequest(lastTextAfterFinish)],
  'finish/tool-calls': ['`tool_calls` is reported as `stop`', finishing('tool_calls', 'stop')],
  'finish/tool-calls-nonempty': ['`stop` is reported as `tool_calls`', finishing('stop', 'tool_calls')],
  'finish/length': ['`length` is reported as `stop`', finishing('length', 'stop')],
  'limit/token-cap': ['Token limits are ignored', ignoring('max_tokens', 'max_completion_tokens')],
  'stop/honoured': ['`stop` is ignored', ignoring('stop')],
  'format/json': [
    'A sentence comes before the JSON that was asked for',
    when(
      ({ response_format }) => response_format?.type.startsWith('json'),
      inSaid(({ role, content }) => role !== undefined && { content: `Here it is: ${content ?? ''}` }),
    ),
  ],
  'reasoning/separate': [
    'Reasoning is sent in the content, between think tags',
    inSaid(
      ({ reasoning_content: text, content }) =>
        text && { reasoning_content: undefined, content: `<think>${text}</think>${content ?? ''}` },
    ),
  ],
  'usage/counts': [
    'The total is one too high',
    inPayloads(({ usage }) => usage && { usage: { ...usage, total_tokens: usage.total_tokens + 1 } }),
  ],
  'usage/present': [
    'A body has no usage',
    inPayloads(({ object }) => object === 'chat.completion' && { usage: undefined }),
  ],
  'usage/stream-final-chunk': ['`include_usage` is ignored', ignoring('stream_options')],
  'usage/stream-final-chunk:with-choice': [
    'The usage chunk has a choice',
    inChunks((chunk) => [
      chunk.usage ? { ...chunk, choices: [{ index: 0, delta: {}, finish_reason: null }] } : chunk,
    ]),
  ],
  'usage/stream-final-chunk:erased': [
    'A chunk with `usage: null` follows the usage',
    inChunks((chunk) => (chunk.usage ? [chunk, { ...chunk, usage: null }] : [chunk])),
  ],
  'usage/only-when-asked': [
    'Every stream has a usage chunk',
    inRequest({ stream_options: { include_usage: true } }),
  ],
};
