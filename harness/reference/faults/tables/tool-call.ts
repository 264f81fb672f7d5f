import { parseJson } from '../../../support/json.ts';
import type { FaultTable, Wrapper } from '../fault.ts';
import { perRequest, when } from '../wrappers/around.ts';
import {
  type CallPart,
  fragmentOf,
  inArguments,
  inCallHeads,
  inCalls,
  inChunks,
  inDeltas,
  inFragments,
  inMessages,
  inNames,
  isFinish,
  type Payload,
} from '../wrappers/chat.ts';

function argumentsLast(): Wrapper {
  const held: Payload[] = [];
  return inChunks((chunk) => {
    if (isFinish(chunk)) return [...held.splice(0), chunk];
    const fragment = fragmentOf(chunk);
    if (!fragment || fragment.id) return [chunk];
    held.push(chunk);
    return [];
  });
}

function repeating(fields: (head: CallPart, fragment: CallPart) => CallPart): Wrapper {
  return perRequest(() => {
    let head: CallPart = {};
    return inFragments((fragment) => {
      if (!fragment.id) return [{ ...fragment, ...fields(head, fragment) }];
      head = fragment;
      return [fragment];
    });
  });
}

export const TOOL_CALL_FAULTS: FaultTable = {
  'tool-call/index-present': ['Fragments have no `index`', inCalls(() => ({ index: undefined }))],
  'tool-call/index-contiguous': [
    'Indexes start at 1',
    inCalls(({ index }) => index !== undefined && { index: index + 1 }),
  ],
  'tool-call/index-per-call': [
    'Every call has the index 0',
    inCalls(({ index }) => index !== undefined && { index: 0 }),
  ],
  'tool-call/index-once-per-chunk': [
    "A call's first chunk has two entries for it",
    inDeltas(
      ({ tool_calls: [head] = [] }) =>
        head?.id &&
        head.function && { tool_calls: [head, { index: head.index, function: { arguments: ' ' } }] },
    ),
  ],
  'tool-call/not-interleaved': ['All calls open before any gets its arguments', perRequest(argumentsLast)],
  'tool-call/id-present': ['Ids are empty', inCallHeads(() => ({ id: '' }))],
  'tool-call/id-unique': ['Every call has the id `call_0`', inCallHeads(() => ({ id: 'call_0' }))],
  'tool-call/id-once': ['Every fragment repeats the id', repeating(({ id }) => ({ id }))],
  'tool-call/id-once:changed': [
    'Later fragments have another id',
    repeating(({ id }) => ({ id: `${id}-next` })),
  ],
  'tool-call/type': ['Calls have no `type`', inCallHeads(() => ({ type: undefined }))],
  'tool-call/name-present': ['Names are empty', inNames(() => '')],
  'tool-call/name-once-whole': [
    'Every fragment repeats the name',
    repeating((head, fragment) =>
      fragment.function ? { function: { ...head.function, ...fragment.function } } : {},
    ),
  ],
  'tool-call/name-once-whole:split': [
    'The name comes in two pieces',
    inFragments((part) => {
      const name = part.function?.name;
      if (!name) return [part];
      return [
        { ...part, function: { name: name.slice(0, 1), arguments: '' } },
        { index: part.index, function: { ...part.function, name: name.slice(1) } },
      ];
    }),
  ],
  'tool-call/first-fragment-complete': [
    'The name comes in the second fragment',
    inFragments((part) =>
      part.id && part.function
        ? [
            { ...part, function: { arguments: '' } },
            { index: part.index, function: part.function },
          ]
        : [part],
    ),
  ],
  'tool-call/first-fragment-complete:no-function': [
    'The first fragment has no `function`',
    inFragments((part) =>
      part.id && part.function
        ? [
            { ...part, function: undefined },
            { index: part.index, function: part.function },
          ]
        : [part],
    ),
  ],
  'tool-call/continuation-omits-fields': [
    'Later fragments have a null `id` and `type`',
    inCalls(({ id }) => !id && { id: null, type: null }),
  ],
  'tool-call/continuation-omits-fields:id': [
    'Later fragments have a null `id`',
    inCalls(({ id }) => !id && { id: null }),
  ],
  'tool-call/continuation-omits-fields:name': [
    'Later fragments have an empty name',
    inCalls((part) => !part.id && part.function && { function: { ...part.function, name: '' } }),
  ],
  'tool-call/continuation-omits-fields:no-function': [
    'A later fragment has only its `index`',
    inFragments((part) => (part.id ? [part, { index: part.index }] : [part])),
  ],
  'tool-call/name-declared': ['Names start with `functions.`', inNames((name) => `functions.${name}`)],
  'tool-call/arguments-string': ['Arguments are an object', inArguments((text) => parseJson(text) ?? text)],
  'tool-call/arguments-string:null': [
    'A first fragment has null for its arguments',
    inCalls((part) => part.function?.arguments === '' && { function: { ...part.function, arguments: null } }),
  ],
  'tool-call/arguments-incremental': [
    'Arguments are streamed twice',
    inFragments((part) => (part.function?.arguments ? [part, part] : [part])),
  ],
  'tool-call/arguments-json-object': [
    'Arguments are encoded twice',
    inArguments((text) => JSON.stringify(text)),
  ],
  'tool-call/arguments-empty-object': [
    '`{}` is sent as an empty string',
    inArguments((text) => (text === '{}' ? '' : text)),
  ],
  'tool-call/strict-schema': [
    'Arguments get a further key when a tool is strict',
    when(
      ({ tools }) => tools?.some((tool) => tool.type === 'function' && tool.function.strict),
      inArguments((text) => JSON.stringify({ ...(parseJson(text) ?? {}), undeclared: true })),
    ),
  ],
  'tool-call/no-empty-list': [
    'A message with no calls has `tool_calls: []`',
    inMessages(({ tool_calls = [] }) => ({ tool_calls })),
  ],
  'custom-tool/call-shape': [
    'A freeform call is sent as a function call',
    inCalls(
      ({ id, custom }) =>
        custom && {
          custom: undefined,
          type: id && 'function',
          function: { name: custom.name, arguments: custom.input && JSON.stringify({ input: custom.input }) },
        },
    ),
  ],
  'custom-tool/stream-shape': [
    'Freeform input is streamed in `function.arguments`',
    inCalls(
      ({ id, custom }) => !id && custom && { custom: undefined, function: { arguments: custom.input } },
    ),
  ],
};
