import { test } from 'vitest';
import { expectCalls, tool } from '../turn.fixture.ts';

const tools = [tool('tag', { meta: { properties: { 'og:image:width': { type: 'integer' } } } })];

test.each([
  ['dc:title:<|"|>a:b<|"|>', { 'dc:title': 'a:b' }],
  ['a:b:c:[1],urn:x:{y:2}', { 'a:b:c': [1], 'urn:x': { y: 2 } }],
  ['meta:{og:image:width:640}', { meta: { 'og:image:width': 640 } }],
  ['image:node:20,at:12:30', { image: 'node:20', at: '12:30' }],
  ['url:http://a.test:80/b', { url: 'http://a.test:80/b' }],
])('finds the colon that ends each key in %s', (members, args) => {
  expectCalls(`<|tool_call>call:tag{${members}}<tool_call|>`, [`tag ${JSON.stringify(args)}`], {
    dialect: 'gemma4',
    tools,
  });
});
