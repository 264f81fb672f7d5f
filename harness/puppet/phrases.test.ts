import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../suites/callproof.fixture.ts';
import { loadDialects } from '../corpus/dialect.ts';
import { loadModel } from './formats/load-model.fixture.ts';
import { writePuppet } from './formats/write-puppet.ts';
import { compilePuppet } from './network/compile-puppet.ts';
import { generate } from './network/forward-pass.fixture.ts';
import { personasOf } from './persona.ts';
import { phrasesOf } from './phrases.ts';
import { MAX_PIECE_BYTES } from './script.ts';
import { renderPrompt } from './thinking.ts';

const dialects = loadDialects();
const [hermes] = personasOf(dialects.get('hermes'));
const KEY = '<<case:some words:0>>';
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const system = (content) => ({ messages: [{ role: 'system', content }] });
const tool = (index) => ({
  type: 'function',
  function: {
    name: `gauge_${index}`,
    description: `Reads "gauge ${index}".\nIt may be slow.`,
    parameters: { type: 'object', properties: { [`scale_${index}`]: { type: 'string' } } },
  },
});

async function puppetFor(request, format = 'gguf') {
  const path = join(scratch(), 'puppet');
  const pieces = ['Noted', ' well'].map((text) => Buffer.from(text));
  const script = { key: KEY, turn: 0, pieces, endToken: hermes.traits.endTokens[0] };
  const phrases = phrasesOf(hermes, [{ request, steps: [] }]);
  writePuppet(compilePuppet(hermes.traits, [script], phrases), format, path);
  const promptOf = ({ messages = [], tools }) =>
    renderPrompt(hermes.traits, { tools, messages: [...messages, { role: 'user', content: KEY }] }, true);
  return { model: await loadModel(path), prompt: promptOf(request), promptOf };
}

test.each([
  ['lines', system(times(1000, (index) => `Order ${index}: keep a lookout, and log all of it.\n`).join(''))],
  [
    'one paragraph',
    system(times(1000, (index) => `Order ${index} is to keep a good lookout all night.`).join(' ')),
  ],
  ['text with no break', system(times(8000, (index) => (index ** 3).toString(36)).join(''))],
  ['Chinese', system(times(1000, (index) => `第${index}号命令：保持瞭望，并记录一切。\n`).join(''))],
  ['tools', { tools: times(250, tool) }],
])('45 KB of %s cost under 3,000 tokens, which spell the same prompt', async (_name, request) => {
  const { model, prompt } = await puppetFor(request);
  const tokens = model.encode(prompt);
  expect(Buffer.byteLength(prompt)).toBeGreaterThan(45_000);
  expect(tokens.length).toBeLessThan(3000);
  expect(Buffer.concat(tokens.map(model.bytesOf)).toString()).toBe(prompt);
  expect(Math.max(...tokens.map((token) => model.bytesOf(token).length))).toBeLessThan(MAX_PIECE_BYTES);
});

test.each(['gguf', 'safetensors'])(
  "a prompt with a script's own words starts it as usual (%s)",
  async (format) => {
    const { model, prompt } = await puppetFor(system('Noted"some words"Stand by.'), format);
    expect(generate(model, `${prompt}Noted`).pieces.join('')).toBe('Noted well');
  },
);

test('a text that is lengthened at its start costs just that many more tokens', async () => {
  const { model, prompt, promptOf } = await puppetFor(system('Keep a lookout.'));
  expect(model.encode(promptOf(system('QQQQKeep a lookout.'))).length).toBe(model.encode(prompt).length + 4);
});

test.each([...dialects.values()].flatMap((dialect) => personasOf(dialect)))(
  'under $id no phrase overlaps a marker, or what opens a call',
  (persona) => {
    const markers = persona.traits.addedTokens.map(({ text }) => text);
    const call = persona.profile.control ?? persona.dialect.control;
    const halves = markers.flatMap((marker) => [
      `Ends in ${marker.slice(0, -1)}`,
      `${marker.slice(1)} starts`,
    ]);
    const texts = [...markers, call, KEY].map((text) => `Before ${text} after`);
    const messages = [...texts, ...halves, '<other>'].map((content) => ({ role: 'user', content }));
    const phrases = phrasesOf(persona, [{ request: { messages }, steps: [] }]);
    const overlaps = (text, marker) =>
      text.includes(marker) ||
      times(marker.length - 1, (index) => index + 1).some(
        (at) => text.endsWith(marker.slice(0, at)) || text.startsWith(marker.slice(at)),
      );
    expect(phrases).toContain('Before ');
    expect(
      phrases.filter((text) => [...markers, KEY.slice(0, 2)].some((one) => overlaps(text, one))),
    ).toEqual([]);
    expect(
      phrases.filter((text) => call.split('get_weather')[0].includes(text) || text === '<other>'),
    ).toEqual([]);
  },
);
