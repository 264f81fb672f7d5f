import type { FaultTable } from '../fault.ts';
import { ignoring, inEvents } from '../wrappers/around.ts';
import { inChoices, inChunks, inDeltas, inPayloads, inSaid, withDelta } from '../wrappers/chat.ts';

export const ENVELOPE_FAULTS: FaultTable = {
  'envelope/required-fields': [
    '`created` is a string',
    inPayloads(({ created }) => ({ created: String(created) })),
  ],
  'envelope/object': ['`object` is `text_completion`', inPayloads(() => ({ object: 'text_completion' }))],
  'envelope/choices-array': [
    'The usage chunk has no `choices`',
    inPayloads(({ choices }) => choices.length === 0 && { choices: undefined }),
  ],
  'envelope/shape': ['`logprobs` is an empty list', inChoices(() => ({ logprobs: [] }))],
  'envelope/stable': [
    'Each chunk has a new id',
    inEvents(({ data }, position) => [{ data: data.id ? { ...data, id: `${data.id}-${position}` } : data }]),
  ],
  'choice/index': ['Choices have no `index`', inChoices(() => ({ index: undefined }))],
  'choice/delta-present': [
    'The finish chunk has no `delta`',
    inChoices(({ finish_reason }) => finish_reason && { delta: undefined }),
  ],
  'choice/n-honoured': ['`n` is ignored', ignoring('n')],
  'role/assistant': ['No role is sent', inSaid(() => ({ role: undefined }))],
  'role/assistant:empty': ['Later deltas have an empty role', inDeltas(({ role = '' }) => ({ role }))],
  'role/first-delta': [
    'An empty delta comes before the role',
    inChunks((chunk) =>
      chunk.choices[0]?.delta?.role ? [withDelta(chunk, { content: '' }), chunk] : [chunk],
    ),
  ],
  'role/once': ['Every delta repeats the role', inDeltas(() => ({ role: 'assistant' }))],
};
