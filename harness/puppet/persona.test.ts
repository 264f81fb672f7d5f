import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratch } from '../../suites/callproof.fixture.ts';
import { loadDialects } from '../corpus/dialect.ts';
import { listen } from '../support/http-server.ts';
import { writePuppet } from './formats/write-puppet.ts';
import { compilePuppet } from './network/compile-puppet.ts';
import { personasOf } from './persona.ts';
import { readRealModel } from './real-model.ts';
import { renderPrompt } from './thinking.ts';

const dialects = loadDialects();
const folder = scratch();
const personaOf = (name, real) => personasOf(dialects.get(name), real)[0];
const tokenOf = ({ traits }, text) => traits.addedTokens.find((token) => token.text === text);
const ALWAYS_THINKS = '{% for message in messages %}<|who|>{{ message.content }}{% endfor %}<think>\n';
const CONFIG = {
  eos_token: { content: '<|done|>' },
  added_tokens_decoder: Object.fromEntries(
    ['<|done|>', '<|who|>', '<|unused|>', '<tool_call>'].map((content, id) => [
      id,
      { content, special: true },
    ]),
  ),
};

test.each([...dialects.values()].flatMap((dialect) => personasOf(dialect)))(
  'the template of $id shows the last message once, as text or as parts',
  ({ traits }) => {
    const calls = [{ id: 'call00001', type: 'function', function: { name: 'f', arguments: '{"a":[1]}' } }];
    const history = [
      { role: 'user', content: 'Hi' },
      { role: 'assistant', content: null, tool_calls: calls },
    ];
    for (const content of ['<<key>>', [{ type: 'text', text: '<<key>>' }]]) {
      for (const messages of [
        [{ role: 'user', content }],
        [...history, { role: 'tool', tool_call_id: 'call00001', content }],
      ]) {
        expect(renderPrompt(traits, { messages }, false)?.split('<<key>>')).toHaveLength(2);
      }
    }
  },
);

test('the thinking modes follow from how a template ends the prompt', () => {
  const modes = (name) => personasOf(dialects.get(name)).map(({ thinkingModes }) => thinkingModes.join(' '));
  expect(modes('qwen3-xml')).toEqual(['off', 'off pre-opened', 'off self-opened']);
  expect(modes('gemma4')).toEqual(['off self-opened pre-opened']);
  expect(personaOf('hermes', { origin: '', chatTemplate: ALWAYS_THINKS }).thinkingModes).toEqual([
    'pre-opened',
  ]);
});

test.each(['gguf', 'safetensors'])(
  "a %s model lends its template and token flags, Gemma's two kinds too",
  async (format) => {
    const { traits } = personaOf('gemma4');
    const like = join(folder, format);
    writePuppet(compilePuppet(traits, []), format, like);
    const copy = personaOf('gemma4', await readRealModel({ like }));
    expect(copy.traits).toEqual(traits);
    expect(tokenOf(copy, '<|tool_call>')).toMatchObject({ control: false, special: true });
    expect(copy.template.origin).toBe(`like ${format}`);
  },
);

test('a repository lends its metadata, and nothing else is fetched', async () => {
  const files = { 'tokenizer_config.json': JSON.stringify(CONFIG), 'chat_template.jinja': ALWAYS_THINKS };
  const asked = [];
  const hub = await listen(
    createServer(({ url }, response) => {
      asked.push(url);
      response.end(files[url.replace('/team/model/resolve/main/', '')]);
    }),
  );
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${hub.port}`);
  vi.stubEnv('HF_TOKEN', '');
  onTestFinished(() => vi.unstubAllEnvs() && hub.close());

  const persona = personaOf('hermes', await readRealModel({ like: 'team/model' }));
  expect(asked).toHaveLength(2);
  expect(persona.wholeTokens).toEqual(['<tool_call>']);
  expect(persona.traits).toMatchObject({
    chatTemplate: ALWAYS_THINKS,
    endTokens: ['<|done|>'],
    addedTokens: ['<tool_call>', '<|who|>'].map((text) => ({ text, control: true, special: true })),
  });
});

test('what cannot be borrowed from is refused with the reason', async () => {
  const file = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  mkdirSync(join(folder, 'base'));
  file('base/tokenizer_config.json', JSON.stringify(CONFIG));
  for (const [options, message] of [
    [{ like: 'models/missing.gguf' }, 'no such file or folder'],
    [{ like: file('text.gguf', 'plain text') }, 'not starting with GGUF'],
    [{ like: file('short.gguf', 'GGUF\x03\0\0\0') }, 'ends inside its header'],
    [{ like: folder }, 'tokenizer_config.json is missing'],
    [{ like: join(folder, 'base') }, 'has no chat template'],
    [{ chatTemplate: file('empty.jinja', '\n') }, 'is empty'],
  ]) {
    await expect(readRealModel(options)).rejects.toThrow(message);
  }
});
