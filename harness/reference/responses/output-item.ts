import type { JsonObject } from '../../support/json.ts';
import type { Context } from '../context.ts';
import type { Call, TextKind } from '../turn/turn-event.ts';

export type ItemEvent = [type: string, fields: JsonObject];
export type ItemStatus = 'in_progress' | 'completed' | 'incomplete';

/** One item of a response's output: its form for a given text, and the events inside it. */
export interface OutputItem {
  id: string;
  /** Undefined text is the item as it is added. */
  form(text: string | undefined, status: ItemStatus): JsonObject;
  opening: ItemEvent[];
  delta(text: string): ItemEvent;
  closing(text: string): ItemEvent[];
}

const MESSAGE = { type: 'message', role: 'assistant' };

const TEXT_FORMS = {
  content: { prefix: 'msg_', item: MESSAGE, part: 'output_text', field: 'text' },
  refusal: { prefix: 'msg_', item: MESSAGE, part: 'refusal', field: 'refusal' },
  reasoning: {
    prefix: 'rs_',
    item: { type: 'reasoning', summary: [] },
    part: 'reasoning_text',
    field: 'text',
  },
};

const CALL_FORMS = {
  function: { prefix: 'fc_', type: 'function_call', field: 'arguments' },
  custom: { prefix: 'ctc_', type: 'custom_tool_call', field: 'input' },
};

export function textItem(kind: TextKind, newId: Context['newId']): OutputItem {
  const { prefix, item, part: type, field } = TEXT_FORMS[kind];
  const id = newId(prefix);
  const isProse = kind === 'content';
  const part = (text: string): JsonObject => ({
    type,
    [field]: text,
    ...(isProse && { annotations: [], logprobs: [] }),
  });
  const place = { content_index: 0, ...(isProse && { logprobs: [] }) };
  return {
    id,
    form: (text, status) => ({ id, ...item, status, content: text === undefined ? [] : [part(text)] }),
    opening: [['response.content_part.added', { content_index: 0, part: part('') }]],
    delta: (delta) => [`response.${type}.delta`, { ...place, delta }],
    closing: (text) => [
      [`response.${type}.done`, { ...place, [field]: text }],
      ['response.content_part.done', { content_index: 0, part: part(text) }],
    ],
  };
}

export function callItem({ kind, id: callId, name }: Call, newId: Context['newId']): OutputItem {
  const { prefix, type, field } = CALL_FORMS[kind];
  const id = newId(prefix);
  return {
    id,
    form: (text, status) => ({ id, type, status, call_id: callId, name, [field]: text ?? '' }),
    opening: [],
    delta: (delta) => [`response.${type}_${field}.delta`, { delta }],
    closing: (text) => [[`response.${type}_${field}.done`, { name, [field]: text }]],
  };
}
