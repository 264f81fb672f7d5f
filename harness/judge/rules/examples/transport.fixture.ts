import {
  asking,
  call,
  calling,
  completion,
  customCall,
  DONE,
  errorBody,
  HI,
  json,
  knowing,
  opening,
  ROLE,
  STOP,
  saying,
  stream,
  tool,
  USER,
} from '../../exchanges.fixture.ts';

const PLAIN = completion({ content: 'Hi' });
const typed = (type, example) => ({ ...example, status: 200, headers: { 'content-type': type } });
const UNCLOSED = stream(ROLE, HI, STOP, 'data: [DONE]\n');
const BOOM = { error: { message: 'boom' } };
const CALLED = { role: 'assistant', content: null, tool_calls: [call()] };
const RESULT = { role: 'tool', tool_call_id: 'a', content: '3' };
const history = (...messages) => ({ messages: [USER, ...messages] });
const THOUGHT = history({ role: 'assistant', content: 'Hi', reasoning_content: 'Hm' }, USER);
const DEVELOPER = history({ role: 'developer', content: 'Be brief' });
const PARTS = history({ role: 'user', content: [{ type: 'text', text: 'Hi' }] });

export const TRANSPORT_EXAMPLES = {
  'http/content-type': {
    valid: [typed('Application/JSON', PLAIN), typed('text/event-stream; charset=utf-8', saying('Hi')), PLAIN],
    warning: [typed('application/json', saying('Hi'))],
    error: [
      typed('text/plain', PLAIN),

      { ...PLAIN, headers: {} },
      { ...PLAIN, status: 201 },
      asking({ stream: false }, typed('text/event-stream', saying('Hi'))),
    ],
  },
  'http/stream-honoured': {
    valid: [
      asking({ stream: true }, saying('Hi')),
      asking({ stream: true }, errorBody(404, 'No such model')),
    ],
    error: [asking({ stream: true }, typed('application/json', PLAIN))],
  },
  'sse/event-terminated': {
    valid: [stream(ROLE, HI, STOP, DONE, ': bye\n')],
    error: [
      { body: stream(ROLE, HI, STOP).body.slice(0, -1), also: ['warning sse/done-sentinel'] },
      { body: `${saying('Hi').body.replaceAll('\n\n', '\n')}\n` },
    ],
    warning: [UNCLOSED, { ...UNCLOSED, ending: 'saved' }],
  },
  'sse/data-is-json': {
    valid: [stream(ROLE, 'event: ping\n\n', HI, STOP, DONE)],
    error: [
      stream(ROLE, 'data:\n\n', HI, STOP, DONE),
      stream(ROLE, 'data: [1]\n\n', HI, STOP, DONE),
      stream("data: {'role': 'assistant'}\n\n", HI, STOP, DONE),
      stream(...[ROLE, HI, STOP].map((event) => `${JSON.stringify(event)}\n`), DONE),
    ],
  },
  'sse/utf8': {
    valid: [
      saying('Tromsø 🙂'),
      saying('\ud83d', '\ude42'),
      knowing('a\ufffd', 'stop', saying('a\ufffd')),
      knowing('Troms', 'length', completion({ content: 'Troms\ufffd' }, { finish_reason: 'length' })),
      asking({ messages: [{ role: 'user', content: 'Say \ufffd' }] }, saying('\ufffd')),
    ],
    error: [
      { body: Buffer.from(saying('Tromsø').body, 'latin1') },
      knowing('Tromsø', 'stop', saying('Troms', '\ufffd', '\ufffd')),
    ],
    warning: [saying('Troms\ufffd'), calling(opening(0, '{"city":"Troms\ufffd"}'))],
  },
  'sse/only-chunks': {
    valid: [stream(': ping\n\n', ROLE, HI, STOP, DONE)],
    error: [
      stream({ type: 'ping' }, ROLE, HI, STOP, DONE),
      stream(ROLE, 'event: ping\ndata: {}\n\n', STOP, DONE),
    ],
  },
  'sse/no-id-or-retry': {
    valid: [saying('\nid: 1')],
    warning: [stream('retry: 100\n\n', ROLE, STOP, DONE), stream('id: 1\n', ROLE, STOP, DONE)],
  },
  'sse/done-sentinel': {
    valid: [stream(ROLE, BOOM), knowing('Hi', 'cancel', stream(ROLE, HI, STOP))],
    warning: [stream(ROLE, HI, STOP)],
  },
  'sse/nothing-after-done': {
    valid: [stream(ROLE, STOP, DONE, ': bye\n\n')],
    warning: [stream(ROLE, STOP, DONE, HI), stream(ROLE, STOP, DONE, DONE)],
  },
  'error/http-status': {
    valid: [
      asking({ messages: [] }, errorBody(400, 'No messages')),
      asking({ messages: [] }, errorBody(503, 'Loading')),
      asking({}, errorBody(500, 'boom')),
      knowing('', 'error', asking({ messages: [] }, errorBody(500, 'boom'))),
      json({ error: { message: 'Saved without its status', type: 'error', param: null, code: null } }),
    ],
    warning: [
      asking({ messages: 'Hi' }, errorBody(500, 'boom')),
      asking({ tool_choice: tool('undeclared') }, { ...PLAIN, status: 200 }),
      asking({ tools: [], tool_choice: 'required' }, { ...PLAIN, status: 200 }),
    ],
    error: [{ ...errorBody(200, 'boom'), also: ['error envelope/choices-array'] }],
  },
  'error/body-shape': {
    valid: [errorBody(400, 'No', { param: 'n', code: 'bad' })],
    error: [
      { status: 422, ...json({ detail: [{ msg: 'No' }] }) },
      { status: 400, ...json({ error: 'No' }) },
      json({ object: 'error', message: 'No', code: 400 }),
      { status: 502, body: '<html>Bad Gateway</html>' },
      { status: 500, body: '' },
      { status: 500, ...stream(BOOM) },
    ],
    warning: [errorBody(400, 'No', { code: 400 }), { status: 400, ...json(BOOM) }],
  },
  'error/mid-stream': {
    valid: [
      knowing('Hi', 'error', stream(ROLE, HI, BOOM)),
      knowing('Hi', 'error', errorBody(502, 'boom')),
      knowing('Hi', 'cancel', stream(ROLE, HI)),
    ],
    error: [
      stream(ROLE, { message: 'boom', code: 500 }),
      stream(ROLE, { error: 'boom' }),
      stream(ROLE, 'error: {"message":"boom"}\n\n'),
      stream(ROLE, `${JSON.stringify(BOOM)}\n`),
      knowing('Hi', 'error', stream(ROLE, HI)),
      knowing('Hi', 'error', saying('Hi')),
      knowing('Hi', 'error', PLAIN),
    ],
  },
  'request/tool-round-trip': {
    valid: [
      asking(history(CALLED, RESULT), errorBody(500, 'Out of memory')),
      asking(history(CALLED, RESULT), errorBody(400, 'Tool messages are not supported')),
      asking(history(CALLED, RESULT), errorBody(422, `seed is bad, input: ${JSON.stringify([RESULT])}`)),
      asking(history(CALLED, { ...RESULT, content: [] }), errorBody(400, 'A tool message needs a string')),
      asking(
        history({ ...CALLED, tool_calls: [customCall()] }, RESULT),
        errorBody(400, 'messages.1.tool_calls: no function'),
      ),
      asking(history(CALLED), errorBody(400, 'A tool message is missing')),
      knowing('', 'error', asking(history(CALLED, RESULT), errorBody(500, 'tool message'))),
    ],
    error: [
      asking(history(CALLED, RESULT), errorBody(400, 'Tool call id must have nine characters')),
      asking(history(CALLED, RESULT), errorBody(500, "Unknown role: 'tool'")),
    ],
  },
  'request/own-output-accepted': {
    valid: [
      asking(THOUGHT, errorBody(400, 'Bad reasoning_effort')),
      asking({}, errorBody(400, 'Extra field reasoning_content')),
    ],
    warning: [asking(THOUGHT, errorBody(422, 'Extra field reasoning_content'))],
  },
  'request/roles-and-parts': {
    valid: [
      asking(DEVELOPER, errorBody(400, 'Unknown role developer')),
      asking(PARTS, errorBody(500, 'boom')),
    ],
    error: [
      asking(DEVELOPER, errorBody(500, 'Unexpected message role.')),
      asking(PARTS, errorBody(500, 'content must be a string')),
    ],
  },
};
