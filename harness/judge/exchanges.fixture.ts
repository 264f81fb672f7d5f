import { loadDialects } from '../corpus/dialect.ts';
import { judgeExchange } from './judge-exchange.ts';

export const DIALECTS = [...loadDialects().values()];
export const DONE = 'data: [DONE]\n\n';
export const OSLO = '{"city":"Oslo"}';
export const USAGE = { prompt_tokens: 9, completion_tokens: 4, total_tokens: 13 };
export const CITY = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };
export const tool = (name, extra = {}) => ({
  type: 'function',
  function: { name, parameters: CITY, ...extra },
});
export const PATCH = { type: 'custom', custom: { name: 'patch' } };
export const TOOLS = [tool('get_weather'), tool('get_time'), PATCH];
export const USER = { role: 'user', content: 'Answer in JSON.' };

const ENVELOPE = { id: 'c1', created: 1_760_000_000, model: 'm' };

export const frame = (event) => (typeof event === 'string' ? event : `data: ${JSON.stringify(event)}\n\n`);
export const chunk = (fields) => ({ ...ENVELOPE, object: 'chat.completion.chunk', choices: [], ...fields });
export const delta = (fields, choice = {}) =>
  chunk({ choices: [{ index: 0, delta: fields, finish_reason: null, ...choice }] });
export const finish = (reason, choice = {}) => delta({}, { finish_reason: reason, ...choice });
export const ROLE = delta({ role: 'assistant' });
export const HI = delta({ content: 'Hi' });
export const STOP = finish('stop');

/** Objects become data events. Strings are sent as they are. */
export const stream = (...events) => ({ body: events.map(frame).join('') });
export const saying = (...pieces) => stream(ROLE, ...pieces.map((content) => delta({ content })), STOP, DONE);

export const call = (text = OSLO, fields = {}, name = 'get_weather') => ({
  id: 'a',
  type: 'function',
  function: { name, arguments: text },
  ...fields,
});
export const opening = (index, text = OSLO, fields = {}, name = 'get_weather') => ({
  index,
  ...call(text, { id: `id${index}`, ...fields }, name),
});
export const more = (index, text, fields = {}) => ({ index, function: { arguments: text }, ...fields });
export const customCall = (custom = { name: 'patch', input: 'x' }, fields = {}) => ({
  id: 'a',
  type: 'custom',
  custom,
  ...fields,
});

/** A stream with a chunk for each fragment, or for each list of fragments. */
export const callsEnding = (reason, ...fragments) =>
  stream(
    ROLE,
    ...fragments.map((fragment) => delta({ tool_calls: [fragment].flat() })),
    finish(reason),
    DONE,
  );
export const calling = (...fragments) => callsEnding('tool_calls', ...fragments);

export const json = (value) => ({ body: JSON.stringify(value) });
export const completion = (message, choice = {}, fields = {}) =>
  json({
    ...ENVELOPE,
    object: 'chat.completion',
    choices: [{ index: 0, message: { role: 'assistant', ...message }, finish_reason: 'stop', ...choice }],
    usage: USAGE,
    ...fields,
  });
export const withCalls = (...calls) =>
  completion({ content: null, tool_calls: calls }, { finish_reason: 'tool_calls' });
export const errorBody = (status, message, fields = {}) => ({
  status,
  ...json({ error: { message, type: 'error', param: null, code: null, ...fields } }),
});

/** Adds a request that offers the usual tools. */
export const asking = (fields, example) => ({
  ...example,
  request: { messages: [USER], tools: TOOLS, ...fields },
});
export const knowing = (text, end, example, fields = {}) => ({ ...example, known: { text, end, ...fields } });

export function judge({ body, known = undefined, ...exchange }) {
  return judgeExchange(
    { api: 'chat', ending: 'complete', body: Buffer.from(body), ...exchange },
    { dialects: DIALECTS, known },
  );
}

export const verdicts = (example) =>
  judge(example).findings.map(({ severity, rule }) => `${severity} ${rule}`);
