import { expect, test } from 'vitest';
import {
  BROKEN_CALL,
  backendCall,
  end,
  FERRY_CALL,
  markup,
  playing,
  QUESTION,
  serve,
  TIDE_CALL,
} from '../reference.fixture.ts';

const NUDGE = { nudge_tool_calls: true };
const FIRST = [BROKEN_CALL, end('stop', 11)];
const UNDECLARED = markup('drop_db', {});

test.each([BROKEN_CALL, UNDECLARED])('a retry that gives a call replaces %s, usage too', async (failed) => {
  const backend = playing([failed, end('stop', 11)], [TIDE_CALL, end('stop', 90)]);
  const answer = await (await serve(backend)).ask(false, NUDGE);
  expect(answer).toMatchObject({ content: null, calls: [['get_tide', '{"port":"Brest"}']], tokens: 90 });
  expect(backend.requests.map(({ messages }) => messages)).toEqual([
    [QUESTION],
    [
      QUESTION,
      { role: 'assistant', content: failed },
      { role: 'user', content: expect.stringContaining('get_tide, book_ferry') },
    ],
  ]);
});

test.each([
  ['is broken again', [BROKEN_CALL, end('stop', 90)]],
  ['is prose', ['At noon.', end('stop', 90)]],
  ['names an undeclared tool', [UNDECLARED, end('stop', 90)]],
  ['throws', [new Error('out of memory')]],
  ['is cancelled', [TIDE_CALL, end('cancel', 90)]],
])('the first answer and its usage stand when the retry %s', async (_name, retry) => {
  const backend = playing(FIRST, retry);
  const answer = await (await serve(backend)).ask(false, NUDGE);
  expect(answer).toMatchObject({ content: BROKEN_CALL, calls: [], finish: 'stop', tokens: 11 });
  expect(backend.requests).toHaveLength(2);
});

test('the retry obeys the parallel cap', async () => {
  const { ask } = await serve(playing(FIRST, [TIDE_CALL, FERRY_CALL]));
  expect((await ask(false, { ...NUDGE, parallel_tool_calls: false })).calls).toHaveLength(1);
});

test.each([
  ['the flag is unset', FIRST, false, {}],
  ['streaming', FIRST, true, NUDGE],
  ['healing is off', FIRST, false, { ...NUDGE, auto_heal_tool_calls: false }],
  ['no tool may be called', FIRST, false, { ...NUDGE, tool_choice: 'none' }],
  ['the token limit was hit', [BROKEN_CALL, end('length')], false, NUDGE],
  ['the answer is prose', ['At noon.'], false, NUDGE],
  ['a call was healed', [UNDECLARED, TIDE_CALL], false, NUDGE],
  ['the backend returned a call', [BROKEN_CALL, backendCall('a')], false, NUDGE],
])('there is no retry when %s', async (_name, script, stream, fields) => {
  const backend = playing(script);
  await (await serve(backend)).ask(stream, fields);
  expect(backend.requests).toHaveLength(1);
});

const past = (id) => [
  {
    role: 'assistant',
    tool_calls: [{ id, type: 'function', function: { name: 'get_tide', arguments: '{}' } }],
  },
  { role: 'tool', tool_call_id: id, content: 'noon' },
];

test.each([
  ['call_a', ['functions.get_tide:1', 'functions.book_ferry:2']],
  ['functions.get_tide:7', ['functions.get_tide:8', 'functions.book_ferry:9']],
])("a new id for Kimi is in the model's own style, and counts on from %s", async (id, ids) => {
  const { ask } = await serve(playing([TIDE_CALL, FERRY_CALL]), { dialect: 'kimi-k2' });
  expect((await ask(false, { messages: [QUESTION, ...past(id)] })).ids).toEqual(ids);
});

test('a new id for Mistral has the nine characters that its templates demand', async () => {
  const { ask } = await serve(playing([TIDE_CALL, FERRY_CALL]), { dialect: 'mistral-args' });
  expect((await ask(false)).ids.join()).toMatch(/^([a-z\d]{9}),(?!\1)[a-z\d]{9}$/i);
});
