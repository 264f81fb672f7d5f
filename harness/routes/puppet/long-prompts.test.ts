import { expect, test } from 'vitest';
import { contextFor, longPromptsOf } from './long-prompts.ts';

const OWN_WORDING = { render: { path: '/render', reply: 'prompt' }, ignores_chat_template: true };
const saying = (content) => ({ request: { messages: [{ role: 'user', content }] } });
const ask = {
  probe: async (_probe, { messages: [{ content }] }) =>
    content === 'fatal' ? { text: 'closed' } : { status: 200, found: `User: ${content}` },
};
const promptsOf = (contents, settings = OWN_WORDING) =>
  longPromptsOf(contents.map(saying), ask, 'm', settings);

test('a second start is made for one long prompt or many middling ones, and only under wording of its own', async () => {
  const long = 'x'.repeat(3000);
  expect([...(await promptsOf(['Hi', long])).values()]).toEqual(['User: Hi', `User: ${long}`]);
  expect((await promptsOf(Array(30).fill('x'.repeat(400)))).size).toBe(30);
  expect(await promptsOf(['Hi', 'x'.repeat(400)])).toBeUndefined();
  expect(await promptsOf([long], { render: OWN_WORDING.render })).toBeUndefined();
});

test('a server that stops answering is started again', async () => {
  expect((await promptsOf(['Hi', 'fatal', 'Later'])).size).toBe(1);
});

test('the context grows only for a request that might not fit at a token a byte', () => {
  const sizes = [10, 50_000].map((size) => contextFor(new Map([[saying('x'.repeat(size)), '']])));
  expect([contextFor(), ...sizes]).toEqual([32768, 32768, 131072]);
});
