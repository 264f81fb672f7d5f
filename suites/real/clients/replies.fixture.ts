// Correct replies that hold every kind of event, item and part, and the same replies with one field changed.

import {
  CITY,
  call,
  chunk,
  completion,
  DONE,
  delta,
  finish,
  frame,
  more,
  OSLO,
  opening,
  ROLE,
  USAGE,
} from '../../../harness/judge/exchanges.fixture.ts';
import { chatPlaces } from '../../../harness/judge/harm/chat-shapes.ts';
import { messagesPlaces } from '../../../harness/judge/harm/messages-shapes.ts';
import { responsesPlaces } from '../../../harness/judge/harm/responses-shapes.ts';
import { flawOf, visitSlots } from '../../../harness/judge/harm/shape.ts';
import {
  message,
  messageEvents,
  named,
  THOUGHT,
  textBlock,
  useBlock,
} from '../../../harness/judge/messages.fixture.ts';
import {
  callItem,
  customItem,
  eventsOf,
  messageItem,
  RESPONSE_USAGE,
  response,
  summaryItem,
  thoughtItem,
} from '../../../harness/judge/responses.fixture.ts';

const TOOLS = [
  { name: 'get_weather', parameters: CITY, freeform: false },
  { name: 'patch', parameters: {}, freeform: true },
];
const TOKEN = { token: 'Hi', logprob: -1, top_logprobs: [] };

const chatUsage = {
  ...USAGE,
  prompt_tokens_details: { cached_tokens: 0 },
  completion_tokens_details: { reasoning_tokens: 1 },
};
const logprobs = { content: [TOKEN], refusal: null };

const usage = {
  ...RESPONSE_USAGE,
  input_tokens_details: { cached_tokens: 0 },
  output_tokens_details: { reasoning_tokens: 1 },
};
const refusalItem = { ...messageItem(), id: 'no', content: [{ type: 'refusal', refusal: 'No.' }] };
// A field is measured in the first reply that has it, so the replies that need least of it come first.
const OUTPUTS = [
  [thoughtItem(), messageItem(), callItem()],
  [{ ...summaryItem(), id: 'sum' }, customItem()],
  [refusalItem],
];
const ENDINGS = [
  { status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' } },
  { status: 'failed', error: { code: 'server_error', message: 'Out of memory.' } },
];

const BLOCKS = [THOUGHT, { type: 'redacted_thinking', data: 'c2VjcmV0' }, textBlock(), useBlock()];

/** For each API: its correct replies, the shapes of their events, and how an event is written. */
const SAMPLES = {
  chat: {
    streams: [
      [
        ROLE,
        delta({ reasoning_content: 'Hm.' }),
        delta({ content: 'Hi' }, { logprobs }),
        delta({ tool_calls: [opening(0, '')] }),
        delta({ tool_calls: [more(0, OSLO)] }),
        finish('tool_calls'),
        chunk({ usage: chatUsage }),
      ],
    ],
    bodies: [
      JSON.parse(
        completion(
          { content: 'Hi', reasoning_content: 'Hm.', tool_calls: [call()] },
          { finish_reason: 'tool_calls', logprobs },
          { usage: chatUsage },
        ).body,
      ),
    ],
    placesOf: chatPlaces,
    encode: (events) => events.map(frame).join('') + DONE,
  },
  responses: {
    streams: [
      ...OUTPUTS.map((items) => eventsOf(items, { usage })),
      ...ENDINGS.map((ending) => eventsOf(OUTPUTS[0], { usage, ...ending })),
      eventsOf([], { usage, incomplete_details: { reason: 'none' } }),
    ].map(([created, ...rest]) =>
      [created, { ...created, type: 'response.in_progress' }, ...rest].map((event, at) => ({
        ...event,
        sequence_number: at,
      })),
    ),
    bodies: [
      ...OUTPUTS.map((items) => response(items, { usage })),
      ...ENDINGS.map((ending) => response([], { usage, ...ending })),
    ],
    placesOf: (json, streamed) => responsesPlaces(streamed ? json.type : undefined),
    encode: (events, correct) =>
      events.map((event, at) => `event: ${correct[at].type}\n${frame(event)}`).join(''),
  },
  messages: {
    streams: [messageEvents(BLOCKS)],
    bodies: [message(BLOCKS)],
    placesOf: (json, streamed) => messagesPlaces(streamed ? json.type : undefined),
    encode: (events) => named(events).body,
  },
};

export const SAMPLED_APIS = Object.keys(SAMPLES);

const MISTYPED = { string: 7, number: '7', object: [], list: 'text' };

function wrongValues(field, value) {
  const odd = field.type === 'list' ? ['text'] : field.values?.odd;
  // A fraction beside the right number, so that an index still points at the right place.
  const near = typeof odd === 'number' ? odd + (value ?? 0) : odd;
  const mistyped = field.type === 'number' ? String(value ?? 7) : MISTYPED[field.type];
  return [undefined, null, mistyped, ...(near === undefined ? [] : [near])];
}

/** Each correct reply of an API: its events, the reply that they make, and how to make a changed one. */
function samplesOf(api) {
  const { streams, bodies, encode } = SAMPLES[api];
  const sample = (stream) => (events) => {
    const replyOf = (changed, originals = changed) => ({
      api,
      stream,
      tools: TOOLS,
      status: 200,
      failure: (events.at(-1).response ?? events.at(-1)).error?.message,
      contentType: stream ? 'text/event-stream' : 'application/json',
      body: Buffer.from(stream ? encode(changed, originals) : JSON.stringify(changed[0])),
    });
    return { events, stream, replyOf, good: replyOf(events) };
  };
  return [...streams.map(sample(true)), ...bodies.map((body) => [body]).map(sample(false))];
}

const copyOf = (json) => JSON.parse(JSON.stringify(json));

/** One trial for each way in which each field can be wrong. */
export function fieldTrials(api) {
  const trials = new Map();
  for (const { events, stream, replyOf, good } of samplesOf(api)) {
    const slotsIn = (values) => {
      const slots = [];
      for (const json of values)
        for (const place of SAMPLES[api].placesOf(json, stream))
          visitSlots(json, place, (slot) => slots.push(slot));
      return slots;
    };
    for (const { path, field } of slotsIn(events)) {
      for (const [at, wrong] of wrongValues(field).entries()) {
        const flaw = flawOf(wrong, field);
        const name = `${api} ${path} ${flaw}`;
        if (!flaw || trials.has(name)) continue;
        const changed = copyOf(events);
        for (const { holder, key } of slotsIn(changed).filter((slot) => slot.path === path))
          holder[key] = wrongValues(field, holder[key])[at];
        trials.set(name, { name, good, bad: replyOf(changed, events) });
      }
    }
  }
  return [...trials.values()];
}

/** Trials in which an event of a stream is left out or sent twice, for an API whose events name their kind. */
export function orderTrials(api) {
  const trials = new Map();
  for (const { events, replyOf, good } of samplesOf(api).filter(({ stream }) => stream)) {
    for (const [at, event] of events.entries()) {
      // Messages sends no whole copy, so nothing shows that one of its deltas is lost or doubled.
      if (!event.type || event.type === 'content_block_delta') continue;
      const item = events.findLast((earlier, before) => before <= at && earlier.item)?.item;
      const owner = event.response ? undefined : (item?.id ?? BLOCKS[event.index]?.type);
      const kind = owner ? `${event.type} of ${owner}` : event.type;
      const variants = { 'left out': [], 'sent twice': [event, event] };
      for (const [change, copies] of Object.entries(variants)) {
        const name = `${api} ${kind} ${change}`;
        if (!trials.has(name))
          trials.set(name, { name, good, bad: replyOf(events.toSpliced(at, 1, ...copies)) });
      }
    }
  }
  return [...trials.values()];
}
