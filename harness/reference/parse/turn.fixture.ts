import { expect } from 'vitest';
import { createTurnParser } from './create-turn-parser.ts';

export function tool(name, properties = {}, rest = {}) {
  return { type: 'function', function: { name, parameters: { type: 'object', properties, ...rest } } };
}

const STRING = { type: 'string' };
const TOOLS = [
  tool('get_weather', { city: STRING, days: { type: 'integer' } }, { required: ['city'] }),
  tool('plan_trip', { from: STRING, to: STRING }, { required: ['from', 'to'] }),
  { type: 'custom', custom: { name: 'run_js' } },
];

export const json = (name, args) => `<tool_call>${JSON.stringify({ name, arguments: args })}</tool_call>`;
export const tagged = (name, body) => `<tool_call><function=${name}>${body}</function></tool_call>`;

export const OSLO = json('get_weather', { city: 'Oslo' });
export const OSLO_TAGGED = tagged('get_weather', '<parameter=city>Oslo</parameter>');
export const OSLO_CALL = 'get_weather {"city":"Oslo"}';
export const TRIP = json('plan_trip', { from: 'Oslo', to: 'Lima' });
export const TRIP_CALL = 'plan_trip {"from":"Oslo","to":"Lima"}';

export function parserFor(options = {}) {
  return createTurnParser({
    dialect: 'hermes',
    tools: TOOLS,
    parallel: true,
    healing: true,
    reasoningOpen: false,
    ...options,
  });
}

/** A call reads `NAME TEXT`. */
export function assemble(events) {
  const text = (type) => events.flatMap((event) => (event.type === type ? event.text : [])).join('');
  const calls = events.flatMap(({ call }) => (call ? `${call.name} ${call.text}` : []));
  return { content: text('content'), reasoning: text('reasoning'), calls };
}

export function parseChunks(chunks, { backend = [], end = 'stop', ...options } = {}) {
  const parser = parserFor(options);
  const events = chunks.flatMap((chunk) => parser.feed(chunk));
  const calls = backend.flatMap(([name, text]) =>
    parser.feedCall({ kind: name === 'run_js' ? 'custom' : 'function', name, text }),
  );
  return assemble([...events, ...calls, ...parser.end(end)]);
}

/** Parses the text whole, and checks that one character at a time gives the same. */
export function parse(text, options = {}) {
  const whole = parseChunks([text], options);
  expect(parseChunks(text.split(''), options)).toEqual(whole);
  return whole;
}

export function turn(fields = {}) {
  return { content: '', reasoning: '', calls: [], ...fields };
}

export function expectCalls(text, calls, options = {}) {
  expect(parse(text, options)).toEqual(turn({ calls }));
}

export function expectText(text, options = {}) {
  expect(parse(text, options)).toEqual(turn({ content: text }));
}
