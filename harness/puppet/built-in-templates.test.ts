import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadDialects } from '../corpus/dialect.ts';
import { renderPrompt } from './thinking.ts';

const CALL = {
  id: 'call00001',
  type: 'function',
  function: { name: 'get_weather', arguments: '{"city":"Oslo"}' },
};
const HISTORY = [
  { role: 'user', content: [{ type: 'text', text: 'How is the weather?' }] },
  { role: 'assistant', content: null, tool_calls: [CALL] },
  { role: 'tool', tool_call_id: CALL.id, content: 'Sleet' },
];
// An emulated model has no template of its own: the server writes the convention into the prompt.
const dialects = [...loadDialects().values()].filter(({ name }) => name !== 'emulated');

test.each(dialects.map((dialect) => [dialect.name, dialect]))(
  'each template of %s writes a past call as the model would, between the question and the result',
  (name, { profiles, control, end_tokens }) => {
    expect(profiles).not.toEqual([]);
    for (const profile of profiles) {
      const traits = { chatTemplate: readFileSync(profile.template, 'utf8'), endTokens: end_tokens };
      const prompt = renderPrompt(traits, { messages: HISTORY }, false);
      // Harmony's history names the recipient before the channel, and the model after it.
      const call = name === 'harmony' ? 'to=functions.get_weather' : (profile.control ?? control);
      const positions = ['How is the weather?', call, 'Sleet'].map((part) => prompt.indexOf(part));
      expect(positions, prompt).not.toContain(-1);
      expect(positions).toEqual(positions.toSorted((a, b) => a - b));
    }
  },
);
