import { isObject, type JsonObject } from '../../../support/json.ts';
import type { FaultTable, Wrapper } from '../fault.ts';
import { all, failing, ignoring, inEvents, inReply } from '../wrappers/around.ts';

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
  'responses/sequence-number': ['Every sequence number is 0', inData(() => ({ sequence_number: 0 }))],
  'responses/created-first': ['`response.created` is never sent', without('created')],
  'responses/terminal-event': ['`response.completed` is never sent', without('completed')],
  'responses/item-added-first': ['Items are never added', without('output_item.added')],
  'responses/output-index': [
    'Items are numbered from 1',
    inData(({ output_index: index }) => typeof index === 'number' && { output_index: index + 1 }),
  ],
  'responses/item-id-stable': [
    '`item_id` matches no item',
    inData((data) => 'item_id' in data && { item_id: 'item_0' }),
  ],
  'responses/content-part-order': ['Content parts are never added', without('content_part.added')],
  'responses/item-done': ['Items are never closed', without('output_item.done')],
  'responses/final-output': [
    "A stream's last event lists no output",
    inData(({ response }) => ({ response: patched(response, () => ({ output: [] })) })),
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
    '`function_call_arguments.done` always says `{}`',
    inData(({ type }) => type === 'response.function_call_arguments.done' && { arguments: '{}' }),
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
