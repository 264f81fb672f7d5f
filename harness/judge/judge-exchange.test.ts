import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  asking,
  CITY,
  call,
  calling,
  chunk,
  customCall,
  DIALECTS,
  DONE,
  delta,
  errorBody,
  finish,
  HI,
  json,
  judge,
  knowing,
  more,
  OSLO,
  opening,
  PATCH,
  ROLE,
  STOP,
  saying,
  stream,
  tool,
  USAGE,
  USER,
  verdicts,
  withCalls,
} from './exchanges.fixture.ts';
import {
  buffered,
  callItem,
  customItem,
  eventsOf,
  messageItem,
  sent,
  streamOf,
  summaryItem,
  thoughtItem,
} from './responses.fixture.ts';

const brief = ({ calls }) => calls.map(({ id, name, text }) => [id, name, text]);

test('a stream becomes a turn that knows where each part came from', () => {
  const { turn } = judge(
    stream(
      ': hi\n\n',
      ROLE,
      delta({ reasoning: 'Hm' }),
      HI,
      HI,
      delta({ tool_calls: [opening(0)] }),
      finish('tool_calls'),
      chunk({ usage: USAGE }),
      DONE,
    ),
  );
  expect(turn).toEqual({
    content: 'HiHi',
    reasoning: 'Hm',
    reasoningField: 'reasoning',
    refusal: '',
    calls: [{ kind: 'function', id: 'id0', name: 'get_weather', text: OSLO, event: 5 }],
    finishReason: 'tool_calls',
    finishEvent: 6,
    usage: { promptTokens: 9, completionTokens: 4 },
    growth: {
      reasoning: [{ event: 2, length: 2 }],
      content: [
        { event: 3, length: 2 },
        { event: 4, length: 4 },
      ],
    },
  });
});

test('events know their line, and the time of the read that completed them', () => {
  const reads = [
    { end: 7, ms: 5 },
    { end: 12, ms: 6 },
    { end: 23, ms: 9 },
  ];
  expect(judge({ body: ': ø\r\n\r\n\r\ndata: [DONE]\n\n', reads }).events).toEqual([
    { text: ': ø', line: 1, ms: 5 },
    { text: 'data: [DONE]', line: 4, ms: 9 },
  ]);
});

test.each([
  ['no indexes', calling(opening(0, '{"city":', { index: undefined }), more(undefined, '"Oslo"}'))],
  ['an index per fragment', calling(opening(0, '{"city":'), more(1, '"Oslo"}'))],
  ['the header repeated', calling(opening(0, '{"city":'), opening(0, '"Oslo"}'))],
  ['a new id each time', calling(opening(0, '{"city":'), opening(0, '"Oslo"}', { id: 'b' }))],
  ['a closing copy', calling(opening(0), opening(0))],
  ['an object for arguments', calling(opening(0, { city: 'Oslo' }))],
])('a call is assembled as it was meant, despite %s', (_name, example) => {
  expect(brief(judge(example).turn)).toEqual([['id0', 'get_weather', OSLO]]);
});

test.each([
  [errorBody(500, 'boom'), 'boom'],
  [{ status: 502, body: '' }, 'HTTP 502'],
  [{ status: 404, ...json({ detail: 'Not Found' }) }, 'Not Found'],
  [stream(ROLE, { error: { message: 'boom' } }), 'boom'],
  [buffered([], { status: 'failed', error: { message: 'boom' } }), 'boom'],
])('a reported failure is the error of the turn: %#', (example, message) => {
  expect(judge(example).turn.error.message).toBe(message);
});

test('a repeated fault is one finding, at its first event', () => {
  expect(judge(stream(ROLE, HI, ROLE, ROLE, ROLE, STOP, DONE)).findings).toMatchObject([
    { rule: 'role/once', event: 2, message: expect.stringContaining('2 more'), breaks: expect.any(String) },
  ]);
});

test('only a changing created depends on timing, and it does not hide a changing id', () => {
  const later = { ...HI, created: 1_760_000_001 };
  expect(judge(stream(ROLE, later, STOP, DONE)).findings[0].timing).toBe(true);
  expect(judge(stream(ROLE, later, { ...STOP, id: 'c2' }, DONE)).findings[0].timing).toBeUndefined();
});

test('a leak is about meaning, and a missing id is not', () => {
  expect(judge(saying('<tool_call>')).findings[0].aboutMeaning).toBe(true);
  expect(judge(withCalls(call(OSLO, { id: '' }))).findings[0].aboutMeaning).toBeUndefined();
});

test.each(DIALECTS.map((dialect) => [dialect.name, dialect]))(
  'a raw %s call in the content is a leak',
  (name, { control, call_markers }) => {
    const leak = judge(asking({}, saying(control))).findings.find(
      ({ rule }) => rule === 'content/no-markup-leak',
    );
    const isMarked = call_markers.some((marker) => control.includes(marker));
    expect(leak.message).toMatch(isMarked ? new RegExp(`looks like .*(${name}|similar)`) : /spelled out/);
  },
);

test('both forms of a response give the same turn', () => {
  const thought = { type: 'reasoning', id: 'rs', summary: [{ type: 'summary_text', text: 'Hm' }] };
  const items = [thought, messageItem(), callItem(), customItem()];
  for (const { turn } of [judge(streamOf(...items)), judge(buffered(items))]) {
    expect(turn).toMatchObject({
      reasoning: 'Hm',
      content: 'Hi',
      finishReason: 'tool_calls',
      usage: { completionTokens: 4 },
    });
    expect(brief(turn)).toEqual([
      ['a', 'get_weather', OSLO],
      ['b', 'patch', 'x'],
    ]);
  }
});

test.each(['reasoning_text', 'reasoning'])(
  'raw reasoning in response.%s events wins over a summary',
  (family) => {
    const item = { ...thoughtItem('Raw'), summary: summaryItem('Summary').summary };
    const events = eventsOf([thoughtItem('Raw')]).map((event) => ({
      ...event,
      type: event.type.replace('reasoning_text', family),
      ...(event.type.endsWith('item.done') && { item }),
    }));
    expect(judge(sent(events))).toMatchObject({
      turn: { reasoning: 'Raw', finishReason: 'stop' },
      findings: [],
    });
  },
);

test.each([
  ['max_output_tokens', 'length'],
  ['content_filter', 'content_filter'],
])('an incomplete response with the reason %s finishes with %s', (reason, finishReason) => {
  expect(
    judge(buffered([], { status: 'incomplete', incomplete_details: { reason } })).turn.finishReason,
  ).toBe(finishReason);
});

test('an unreadable response.created is one fault', () => {
  const { body } = streamOf(messageItem());
  expect(verdicts({ api: 'responses', body: body.replace('}}\n', '}\n') })).toEqual([
    'error sse/data-is-json',
  ]);
});

test('the framing and markup rules hold for Responses too', () => {
  const { body } = streamOf(messageItem('<tool_call>'));
  expect(verdicts({ api: 'responses', body: body.replaceAll('\n\n', '\n'), headers: {} })).toEqual([
    'warning http/content-type',
    'error sse/event-terminated',
    'warning content/no-markup-leak',
  ]);
});

test.each(['chat', 'responses'])('bytes that are no reply always get an error under %s', (api) => {
  const pieces = fc.constantFrom(
    'data: ',
    'event: x',
    '\n',
    '\r',
    '{}',
    '{',
    '[DONE]',
    ':',
    'null',
    'é',
    '<p>',
  );
  const bodies = fc.oneof(
    fc.uint8Array(),
    fc.array(pieces, { maxLength: 12 }).map((list) => list.join('')),
  );
  fc.assert(
    fc.property(
      bodies,
      fc.constantFrom(undefined, 200, 500),
      fc.constantFrom('stop', 'error', 'cancel'),
      (body, status, end) => {
        expect(verdicts(knowing('', end, { api, body, status })).join()).toContain('error ');
      },
    ),
    { numRuns: 1000 },
  );
});

test('junk in any field of a reply or a request never throws', () => {
  const deep = `${'{"a":['.repeat(20_000)}${']}'.repeat(20_000)}`;
  const junk = fc.constantFrom(
    'null',
    '7',
    '-1',
    '""',
    '"x"',
    '[]',
    '[null]',
    '[[]]',
    '{}',
    '{"toString":0}',
    'true',
    deep,
  );
  const request = JSON.stringify({
    messages: [
      USER,
      { role: 'assistant', tool_calls: [call()], reasoning: 'Hm' },
      { role: 'tool', tool_call_id: 'a', content: '3' },
    ],
    input: [callItem(), { type: 'function_call_output', call_id: 'a', output: '3' }],
    tools: [tool('get_weather', { strict: true }), PATCH],
    tool_choice: { type: 'allowed_tools', allowed_tools: { mode: 'required', tools: [PATCH] } },
    response_format: { type: 'json_schema', json_schema: { strict: true, schema: CITY } },
    stream_options: { include_usage: true },
    stop: ['x'],
    n: 1,
    max_tokens: 3,
  });
  const items = [messageItem(), callItem(), customItem()];
  const replies = [
    calling(opening(0, ''), more(0, OSLO)),
    withCalls(call(), customCall()),
    saying(OSLO),
    errorBody(500, 'No'),
    streamOf(...items),
    buffered(items),
  ];
  // The old value stays behind under another key, so the text is still JSON.
  const spoil = (text, edits) => {
    const keys = [...text.matchAll(/(?<!\\)"\w+":/g)];
    const values = new Map(edits.map(([at, value]) => [keys[at % keys.length].index, value]));
    return text.replace(/(?<!\\)"\w+":/g, (key, at) =>
      values.has(at) ? `${key}${values.get(at)},"was":` : key,
    );
  };
  const edits = fc.array(fc.tuple(fc.nat(500), junk), { maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...replies), edits, edits, (reply, inReply, inRequest) => {
      const { findings } = judge({
        ...reply,
        body: spoil(reply.body, inReply),
        request: JSON.parse(spoil(request, inRequest)),
      });
      expect(findings.filter(({ message }) => message.length > 600)).toEqual([]);
    }),
    { numRuns: 1000 },
  );
});

test.each([
  [
    'many fragments that repeat the name',
    () => calling(opening(0, '{"a":"'), ...Array(20_000).fill(opening(0, 'xxxxxxxx'))),
  ],
  ['many calls', () => calling(...Array.from({ length: 20_000 }, (_, index) => opening(index)))],
  [
    'many items',
    () => streamOf(...Array.from({ length: 5000 }, (_, index) => callItem({ id: `i${index}` }))),
  ],
  [
    'unclosed code and JSON',
    () =>
      asking({}, saying('{"name":'.repeat(200_000), '`` `'.repeat(200_000), ' '.repeat(500_000), '<think>')),
  ],
])('work stays linear with %s', (_name, build) => {
  const example = build();
  const start = process.cpuUsage();
  judge(example);
  expect(process.cpuUsage(start).user).toBeLessThan(5_000_000);
});
