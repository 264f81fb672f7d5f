import { API_NAMES, APIS } from '../../../wire/apis.ts';
import type { ChatRequest } from '../../../wire/chat-request.ts';
import { ApiError } from '../../api-error.ts';
import type { BackendEvent } from '../../backend.ts';
import { chooseProfile } from '../../profile/choose-profile.ts';
import { startGeneration } from '../../turn/start-generation.ts';
import type { Fault, Wrapper } from '../fault.ts';
import { failing, inContext, whenStreamed } from '../wrappers/around.ts';
import { inBackendEvents, inBackendRequest, withGenerate } from '../wrappers/backend.ts';
import { inCallHeads } from '../wrappers/chat.ts';

type Events = AsyncIterable<BackendEvent>;

const WITH_FREEFORM_TOOLS = API_NAMES.filter(
  (api) => !APIS[api].whyInexpressible({ tools: [{ type: 'custom', custom: { name: 'run' } }] }),
);

const DROPPING_TOOLS = inBackendRequest(() => ({ tools: undefined, tool_choice: undefined }));

/** Holds each delta until the next event comes, in one buffer for all requests. */
function sharedBuffer(): Wrapper {
  let held = '';
  function* release(): Generator<BackendEvent> {
    const text = held;
    held = '';
    if (text !== '') yield { type: 'text', text };
  }
  return inBackendEvents(async function* (events): Events {
    try {
      for await (const event of events) {
        const released = [...release()];
        if (event.type === 'text') held = event.text;
        yield* released;
        if (event.type !== 'text') yield event;
      }
    } catch (error) {
      yield* release();
      throw error;
    }
  });
}

async function* withoutChannelTokens(events: Events): Events {
  let held = '';
  for await (const event of events) {
    if (event.type === 'text') {
      const text = (held + event.text).replace(/<\|channel>|<channel\|>/g, '');
      held = /<[|a-z]{0,8}\|?$/.exec(text)?.[0] ?? '';
      yield { type: 'text', text: text.slice(0, text.length - held.length) };
    } else {
      if (held !== '') yield { type: 'text', text: held };
      held = '';
      yield event;
    }
  }
}

async function* cutAtPreviousLength(events: Events): Events {
  let length = 0;
  for await (const event of events) {
    yield event.type === 'snapshot' ? { type: 'text', text: event.text.slice(length) } : event;
    if (event.type === 'snapshot') length = event.text.length;
  }
}

// Hiding an echo before the calls are weighed against it leaves nothing to explain their doubled input.
async function* withoutEchoes(events: Events): Events {
  let held = '';
  for await (const event of events) {
    if (event.type === 'text' && (held !== '' || event.text.includes('<'))) {
      held += event.text;
      continue;
    }
    const text = event.type === 'call' ? held.replace(/<tool_call><function=.*<\/tool_call>/s, '') : held;
    if (text !== '') yield { type: 'text', text };
    held = '';
    yield event;
  }
}

async function* cancelAsStop(events: Events): Events {
  for await (const event of events)
    yield event.type === 'end' && event.reason === 'cancel' ? { ...event, reason: 'stop' } : event;
}

// The stop request reaches the backend, and the rest of the server takes it for a normal end.
const BLIND_TO_CANCEL = inContext(({ backend, signal }) => ({
  signal: new AbortController().signal,
  backend: withGenerate(backend, async (request) => {
    const { reasoningOpen, events } = await startGeneration(request, { backend, signal }, false);
    return { reasoningOpen, events: cancelAsStop(events) };
  }),
}));

/** Reads answers in the dialect `from` with the parser of `to`. */
function mistaking(from: string, to: string): Wrapper {
  return (answer) => async (body, context) => {
    const { backend } = context;
    const dialectFor = async (request: ChatRequest): Promise<string | undefined> => {
      const { dialect } = await chooseProfile(request, context);
      return dialect === from ? to : dialect;
    };
    return answer(body, {
      ...context,
      dialect: 'auto',
      backend: { ...withGenerate(backend, backend.generate.bind(backend)), dialectFor },
    });
  };
}

/** Bugs that real servers have shipped. */
export const SHIPPED_FAULTS: Record<string, Fault> = {
  'request/accepted': {
    rule: 'request/accepted',
    summary: 'A tool whose schema has a `pattern` or a `$ref` is refused',
    apis: API_NAMES,
    wrap: (answer) => (body, context) =>
      (/"(pattern|\$ref)":/.test(JSON.stringify(body.tools ?? []))
        ? failing(400, 'Cannot convert the schema.')(answer)
        : answer)(body, context),
  },
  'tools-dropped': {
    rule: 'expect/upstream',
    summary: 'The tools never reach the model',
    apis: API_NAMES,
    wrap: DROPPING_TOOLS,
  },
  'tools-dropped-when-streaming': {
    rule: 'expect/upstream',
    summary: 'The tools reach the model only when buffered',
    apis: API_NAMES,
    wrap: whenStreamed(DROPPING_TOOLS),
  },
  'thought-leak': {
    rule: 'expect/content',
    summary: "Gemma's channel tokens are stripped first, so `thought` and the reasoning become content",
    apis: API_NAMES,
    wrap: inBackendEvents(withoutChannelTokens),
  },
  'snapshot-tail-leak': {
    rule: 'expect/content',
    summary: 'After a snapshot shrinks, its tail is sent again',
    apis: API_NAMES,
    wrap: inBackendEvents(cutAtPreviousLength),
  },
  'call-after-cancel': {
    rule: 'expect/tool-calls',
    summary: 'Markup that is held at a cancel becomes a call',
    apis: API_NAMES,
    wrap: BLIND_TO_CANCEL,
  },
  'bare-block-as-text': {
    rule: 'expect/tool-calls',
    summary: 'A MiMo block with no call beside it is shown as text',
    apis: WITH_FREEFORM_TOOLS,
    wrap: mistaking('mimo', 'qwen3-xml'),
  },
  'doubled-input': {
    rule: 'expect/tool-calls',
    summary: 'Input that an echo doubled is delivered twice over',
    apis: WITH_FREEFORM_TOOLS,
    wrap: inBackendEvents(withoutEchoes),
  },
  'results-refused': {
    rule: 'request/tool-round-trip',
    summary: 'A tool result in the history gets a 400',
    apis: API_NAMES,
    wrap: inBackendRequest(({ messages }) => {
      if (messages?.some(({ role }) => role === 'tool')) throw new ApiError(400, 'Unexpected tool result.');
      return {};
    }),
  },
  'stream/isolated': {
    rule: 'stream/isolated',
    summary: 'The parser has one buffer for all requests',
    apis: API_NAMES,
    wrap: (answer) => sharedBuffer()(answer),
  },
  'no-call-ids': {
    rule: 'tool-call/id-present',
    summary: 'Calls have no `id`',
    apis: ['chat'],
    wrap: inCallHeads(() => ({ id: undefined })),
  },
};
