import { asText, type JsonObject, objectsIn } from '../../support/json.ts';
import type { OwnForm } from '../apis.ts';
import { contentWith } from '../chat-request.ts';
import { assembleResponse } from './assemble-response.ts';
import { itemsOf } from './from-responses-request.ts';
import { wholeCopies } from './items.ts';

const CORE_ITEMS = ['', 'message', 'function_call', 'function_call_output'];

export const RESPONSES_FORM: OwnForm = {
  field: 'input',
  entriesOf: itemsOf,
  withText(input, role, text) {
    if (typeof input === 'string') return contentWith(input, text);
    const items = objectsIn(input);
    const at = items.findLastIndex((item) => ('output' in item ? 'tool' : item.role) === role);
    const item = items.at(at) as JsonObject;
    const field = 'output' in item ? 'output' : 'content';
    const type = item.role === 'assistant' ? 'output_text' : 'input_text';
    return items.with(at, { ...item, [field]: contentWith(item[field], text, type) });
  },
  sentBack(reply) {
    const { items, final } = assembleResponse(reply).response;
    return {
      entries: items.flatMap((item) => (item.final ? [item.final] : wholeCopies(item).slice(0, 1))),
      reference: { previous_response_id: final?.response.id },
    };
  },
  coreFields: ['input', 'instructions', 'tools'],
  optionalTypes({ input, tools }) {
    const typesIn = (list: unknown): string[] => objectsIn(list).map(({ type }) => asText(type));
    const parts = objectsIn(input).flatMap(({ content }) => typesIn(content));
    return [
      ...(parts.includes('refusal') ? ['refusal_parts'] : []),
      ...typesIn(input).flatMap((type) => (CORE_ITEMS.includes(type) ? [] : `${type}_items`)),
      ...typesIn(tools).flatMap((type) => (type === 'function' ? [] : `${type}_tools`)),
    ];
  },
};
