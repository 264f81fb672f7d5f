import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../suites/callproof.fixture.ts';
import { readTools } from './read-tools.ts';

const schema = { type: 'object', properties: { port: { type: 'string' } } };
const named = { name: 'get_tide', description: 'Gives the tide.' };
const chat = { type: 'function', function: { ...named, parameters: schema } };
const read = (value) =>
  readTools(
    join(
      scratch({ 'tools.json': `\ufeff${JSON.stringify(value, null, '\t').replaceAll('\n', '\r\n')}` }),
      'tools.json',
    ),
  );

test.each([
  ['a Chat Completions list', [chat]],
  ['a Responses list', [{ type: 'function', ...named, parameters: schema }]],
  ['an Anthropic list', [{ ...named, input_schema: schema, cache_control: { type: 'ephemeral' } }]],
  [
    'an MCP reply',
    { jsonrpc: '2.0', id: 1, result: { tools: [{ ...named, inputSchema: schema, outputSchema: schema }] } },
  ],
  ['a saved request', { model: 'm', messages: [], tools: [chat] }],
  ['one tool', chat],
])('%s is read', (_name, value) => {
  expect(read(value)).toEqual({ tools: [chat], passedOver: [] });
});

test('tools with no schema are named and passed over', () => {
  const others = [{ type: 'web_search' }, { type: 'custom', custom: { name: 'patch' } }];
  expect(read([...others, chat])).toEqual({ tools: [chat], passedOver: ['web_search', 'patch'] });
});

test.each([
  [{ messages: [] }, 'no list of tools'],
  [[], 'holds no function tool'],
  [[{ ...named, parameters: { type: 'Object' } }], 'no valid JSON Schema: parameters/type must be'],
  [[chat, chat], 'tool 2 repeats the name "get_tide"'],
  [[{ parameters: schema }], 'tools.json:2: tool 1 has no "name"'],
  [[{ ...named, Parameters: schema }], 'has its schema under "Parameters"'],
])('%j is refused', (value, reason) => {
  expect(() => read(value)).toThrow(reason);
});
