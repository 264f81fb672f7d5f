import { asObject, asText, isObject, type JsonObject } from '../../../support/json.ts';
import type { FaultTable, Wrapper } from '../fault.ts';
import { all, failing, ignoring, inEvents, inReply, perRequest } from '../wrappers/around.ts';

type Patch = (part: JsonObject) => JsonObject | false;

function patched(part: unknown, patch: Patch): unknown {
  return isObject(part) ? { ...part, ...patch(part) } : part;
}

function inData(patch: Patch): Wrapper {
  return inEvents(({ name, data }) => [{ name, data: { ...data, ...patch(data) } }]);
}

function inResponse(patch: Patch): Wrapper {
  return all(
    inData(({ response }) => ({ response: patched(response, patch) })),
    inReply((reply) =>
      'body' in reply && reply.status === 200
        ? { ...reply, body: { ...reply.body, ...patch(reply.body) } }
        : reply,
    ),
  );
}

function inItems(type: string, fields: JsonObject): Wrapper {
  const patch: Patch = (item) => item.type === type && fields;
  return all(
    inData(({ item }) => ({ item: patched(item, patch) })),
    inResponse(
      ({ output }) => Array.isArray(output) && { output: output.map((item) => patched(item, patch)) },
    ),
  );
}

function without(...types: string[]): Wrapper {
  return inEvents((event) => (types.some((type) => event.name === `response.${type}`) ? [] : [event]));
}

/** Tells raw reasoning as a summary, as OpenAI does, so that the faults of a summary can be seeded. */
export function summarised(json: JsonObject): JsonObject {
  const text = JSON.stringify(json);
  const isOfReasoning = asText(json.item_id).startsWith('rs_');
  const renamed = isOfReasoning
    ? text
        .replace('"response.content_part.', '"response.reasoning_summary_part.')
        .replace('"response.reasoning_text.', '"response.reasoning_summary_text.')
        .replace('"content_index":', '"summary_index":')
    : text;
  return JSON.parse(renamed, (key, value: unknown) => {
    if (key === 'type' && value === 'reasoning_text') return 'summary_text';
    return isObject(value) && value.type === 'reasoning'
      ? { ...value, summary: value.content, content: undefined }
      : value;
  });
}

const SUMMARISING = inEvents((event) => {
  const data = summarised(event.data);
  return [{ name: asText(data.type), data }];
});

function cumulative(type: string): Wrapper {
  return perRequest(() => {
    let text = '';
    return inData((data) => {
      if (data.type !== `response.${type}`) return false;
      text += asText(data.delta);
      return { delta: text };
    });
  });
}

function twice(type: string): Wrapper {
  return perRequest(() => {
    // Numbered anew, or this would be a second fault.
    let next = 0;
    return inEvents(({ name, data }) =>
      Array.from({ length: name === `response.${type}` ? 2 : 1 }, () => ({
        name,
        data: { ...data, sequence_number: next++ },
      })),
    );
  });
}

function inStreamedItems(step: 'added' | 'done', patch: Patch): Wrapper {
  return inData(
    ({ type, item }) => type === `response.output_item.${step}` && { item: patched(item, patch) },
  );
}

function inFinalItems(patch: Patch): Wrapper {
  const inOutput: Patch = ({ output }) =>
    Array.isArray(output) && { output: output.map((item) => patched(item, patch)) };
  return inData(({ response }) => ({ response: patched(response, inOutput) }));
}

const NEVER_INCOMPLETE = all(
  inResponse(({ status }) => status === 'incomplete' && { status: 'completed', incomplete_details: null }),
  inEvents((event) => [
    event.name === 'response.incomplete'
      ? { name: 'response.completed', data: { ...event.data, type: 'response.completed' } }
      : event,
  ]),
);

const FAILING_ON_RESULTS: Wrapper = (answer) => (body, context) => {
  const hasResult =
    Array.isArray(body.input) && body.input.some((item) => isObject(item) && 'output' in item);
  return (hasResult ? failing(500, 'Unknown item type: function_call_output.')(answer) : answer)(
    body,
    context,
  );
};

export const RESPONSES_FAULTS: FaultTable = {
  'responses/event-name': ['Events have no `event:` line', inEvents(({ data }) => [{ data }])],
  'responses/shape': ['The response has no `created_at`', inResponse(() => ({ created_at: undefined }))],
  'responses/sequence-number': ['Every sequence number is 0', inData(() => ({ sequence_number: 0 }))],
  'responses/created-first': ['`response.created` is never sent', without('created')],
  'responses/terminal-event': ['`response.completed` is never sent', without('completed')],
  'responses/item-id-stable:response': [
    'The finished response has another id',
    inData(
      ({ type, response }) =>
        type === 'response.completed' && { response: patched(response, () => ({ id: 'resp_0' })) },
    ),
  ],
  'responses/item-added-first': ['Items are never added', without('output_item.added')],
  'responses/output-index': [
    'Items are numbered from 1',
    inData(({ output_index: index }) => typeof index === 'number' && { output_index: index + 1 }),
  ],
  'responses/item-id-stable': [
    '`item_id` matches no item',
    inData((data) => 'item_id' in data && { item_id: 'item_0' }),
  ],
  'responses/item-id-stable:shared': [
    'All items have the same id',
    all(
      inData(({ item, item_id }) => ({
        item: patched(item, () => ({ id: 'item_0' })),
        item_id: item_id && 'item_0',
      })),
      inFinalItems(() => ({ id: 'item_0' })),
    ),
  ],
  'responses/item-id-stable:final': [
    'Items have new ids in the final output',
    inFinalItems(({ id }) => ({ id: `${id}-final` })),
  ],
  'responses/content-part-order': ['Content parts are never added', without('content_part.added')],
  'responses/content-part-order:summary': [
    'Summary parts are never added',
    all(SUMMARISING, without('reasoning_summary_part.added')),
  ],
  'responses/content-part-order:unclosed': [
    'Content parts are never closed',
    without('output_text.done', 'content_part.done'),
  ],
  'responses/content-part-order:prefilled': [
    'An added part already holds text',
    inData(
      ({ type, part }) =>
        type === 'response.content_part.added' && { part: patched(part, () => ({ text: '…' })) },
    ),
  ],
  'responses/content-part-order:no-deltas': [
    'Text comes in the done events only',
    without('output_text.delta'),
  ],
  'responses/content-part-order:reasoning': [
    'Parts of raw reasoning are never added',
    inEvents((event) =>
      event.name === 'response.content_part.added' && asText(event.data.item_id).startsWith('rs_')
        ? []
        : [event],
    ),
  ],
  'responses/content-part-order:twice': ['Each content part is added twice', twice('content_part.added')],
  'responses/content-part-order:no-summary-deltas': [
    'A summary comes in the done events only',
    all(SUMMARISING, without('reasoning_summary_text.delta')),
  ],
  'responses/item-done': ['Items are never closed', without('output_item.done')],
  'responses/item-done:twice': ['Each item is closed twice', twice('output_item.done')],
  'responses/item-done:text': ['Each text delta repeats the text so far', cumulative('output_text.delta')],
  'responses/item-done:summary': [
    'Each summary delta repeats the text so far',
    all(SUMMARISING, cumulative('reasoning_summary_text.delta')),
  ],
  'responses/item-done:message': [
    'Messages are never closed',
    inEvents((event) =>
      event.name === 'response.output_item.done' && asObject(event.data.item).type === 'message'
        ? []
        : [event],
    ),
  ],
  'responses/item-done:name': [
    'A call is added under another name',
    inStreamedItems('added', ({ name }) => name !== undefined && { name: 'other' }),
  ],
  'responses/item-done:call-id': [
    'A call is added under another `call_id`',
    inStreamedItems('added', ({ call_id }) => call_id !== undefined && { call_id: `${call_id}-first` }),
  ],
  'responses/final-output': [
    "A stream's last event lists no output",
    inData(({ response }) => ({ response: patched(response, () => ({ output: [] })) })),
  ],
  'responses/final-output:text': [
    'Messages are empty in the final output',
    inFinalItems(({ type }) => type === 'message' && { content: [] }),
  ],
  'responses/final-output:reasoning': [
    'Reasoning is empty in the final output',
    inFinalItems(({ type }) => type === 'reasoning' && { content: [] }),
  ],
  'responses/final-output:name': [
    'A call has another name in the final output',
    inFinalItems(({ name }) => name !== undefined && { name: 'other' }),
  ],
  'responses/final-output:call-id': [
    'A call has another `call_id` in the final output',
    inFinalItems(({ call_id }) => call_id !== undefined && { call_id: `${call_id}-final` }),
  ],
  'responses/function-call-fields': [
    'Function calls have no `call_id`',
    inItems('function_call', { call_id: undefined }),
  ],
  'responses/call-id-unique': [
    'Every function call has the id `call_0`',
    inItems('function_call', { call_id: 'call_0' }),
  ],
  'responses/arguments-consistent': [
    'Every done function call has the arguments `{}`',
    inStreamedItems('done', ({ type }) => type === 'function_call' && { arguments: '{}' }),
  ],
  'responses/arguments-consistent:deltas': [
    'Each delta of arguments is sent twice',
    twice('function_call_arguments.delta'),
  ],
  'responses/arguments-consistent:prefilled': [
    'An added function call already holds the first character of its arguments',
    inStreamedItems('added', ({ type }) => type === 'function_call' && { arguments: '{' }),
  ],
  'responses/arguments-consistent:done-event': [
    '`function_call_arguments.done` always says `{}`',
    inData(({ type }) => type === 'response.function_call_arguments.done' && { arguments: '{}' }),
  ],
  'responses/arguments-consistent:no-deltas': [
    'Arguments come in the done events only',
    without('function_call_arguments.delta'),
  ],
  'responses/custom-call': [
    'Freeform calls have no `input`',
    inItems('custom_tool_call', { input: undefined }),
  ],
  'responses/incomplete': ['A response that was cut off is `completed`', NEVER_INCOMPLETE],
  'responses/error-then-failed': ['`response.failed` is never sent', without('failed')],
  'responses/usage': ['There is no usage', inResponse(() => ({ usage: null }))],
  'responses/tool-choice': ['`tool_choice` is ignored', ignoring('tool_choice')],
  'responses/round-trip': ['A tool result fails the request', FAILING_ON_RESULTS],
};
