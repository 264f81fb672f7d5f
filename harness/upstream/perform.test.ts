import { expect, test } from 'vitest';
import { perform } from './perform.ts';

const tool = (name) => ({ type: 'function', function: { name } });
const call = (name, text = '{}') => ({ id: name, type: 'function', function: { name, arguments: text } });
const TOOLS = [tool('f'), tool('g')];

function performed(emission, request) {
  const text = emission.chunks?.join('') ?? '';
  const options = { split: 'as-written', seed: 1, wholeTokens: [] };
  return perform({ text, calls: [], end: 'stop', ignores: [], ...emission }, request, options);
}

test('a stop sequence across tokens ends the text and the turn', () => {
  const emission = { chunks: ['One ', 'two S', 'TOP', ' three'], calls: [call('f')] };
  expect(performed(emission, { tools: TOOLS, stop: ['three', 'STOP'] })).toMatchObject({
    pieces: ['One ', 'two '],
    calls: [],
    end: 'stop',
  });
});

test.each(['max_tokens', 'max_completion_tokens'])('%s counts each chunk as a token', (field) => {
  const emission = { chunks: ['One ', 'two ', 'three'] };
  expect(performed(emission, { [field]: 2 })).toMatchObject({
    text: 'One two ',
    end: 'length',
    usage: { completionTokens: 2 },
  });
  expect(performed(emission, { [field]: 3 }).end).toBe('stop');
  expect(performed({ ...emission, ignores: ['max_tokens'] }, { [field]: 2 }).text).toBe('One two three');
});

test.each([
  [{}, ['f', 'g']],
  [{ tools: undefined }, []],
  [{ tool_choice: 'none' }, []],
  [{ tool_choice: tool('g') }, ['g']],
  [{ tool_choice: { type: 'allowed_tools', allowed_tools: { mode: 'auto', tools: [tool('g')] } } }, ['g']],
  [{ parallel_tool_calls: false }, ['f']],
])('with %j the backend calls %j', (fields, names) => {
  const emission = { calls: [call('f'), call('g')] };
  const request = { tools: TOOLS, ...fields };
  expect(performed(emission, request).calls.map(({ id }) => id)).toEqual(names);
  expect(
    performed({ ...emission, ignores: ['tool_choice', 'parallel_tool_calls'] }, request).calls,
  ).toHaveLength(2);
});

test('a freeform call takes the shape in which its tool arrived', () => {
  const lowered = call('f', '{"input":"go()"}');
  const custom = { id: 'f', type: 'custom', custom: { name: 'f', input: 'go()' } };
  expect(
    performed({ calls: [lowered] }, { tools: [{ type: 'custom', custom: { name: 'f' } }] }).calls,
  ).toEqual([custom]);
  expect(performed({ calls: [custom] }, { tools: TOOLS }).calls).toEqual([lowered]);
});

test('a lowered freeform call names its string as the gateway does', () => {
  const parameters = { properties: { content: { type: 'string' } } };
  const shown = { type: 'function', function: { name: 'f', parameters } };
  const written = call('f', '{"input": "go()"}');
  const given = (ofClient) =>
    perform(
      { text: '', calls: [written], end: 'stop', ignores: [] },
      { tools: [shown] },
      { split: 'whole', seed: 1, wholeTokens: [], clientTools: [ofClient] },
    ).calls;
  expect(given({ type: 'custom', custom: { name: 'f' } })).toEqual([call('f', '{"content":"go()"}')]);
  expect(given(shown)).toEqual([written]);
});

test('a tool that the gateway withheld is not called, while an invented one still is', () => {
  const emission = { text: '', calls: [call('f'), call('g'), call('invented')], end: 'stop', ignores: [] };
  const options = { split: 'whole', seed: 1, wholeTokens: [], clientTools: TOOLS };
  expect(perform(emission, { tools: [tool('g')] }, options).calls.map(({ id }) => id)).toEqual([
    'g',
    'invented',
  ]);
});
