import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import OpenAI from 'openai';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../harness/support/package.ts';
import { callproof, scratch, startCallproof } from '../callproof.fixture.ts';
import { aCase, freePort, GET_TIDE, MARKUP } from '../gateway.fixture.ts';

// llama-server leaves this call as text, because no newline follows its opening tag.
const TEXT = `I will ask jane@corp.example now.\n${MARKUP}`;

test('a real failure goes from the official client to a minimal case', async () => {
  const script = aCase({ request: { tools: [GET_TIDE] }, emission: { text: TEXT }, expect: {} });
  const cwd = scratch({ 'model/leak.yaml': script });
  const env = { HOME: cwd, PATH: packagePath('.real/llama-server/bin') + delimiter + process.env.PATH };
  await callproof(['puppet', '--dialect', 'hermes', '--corpus', 'model', '--out', 'model.gguf'], { cwd });
  const [key] = /<<case:leak:\w+>>/.exec(readFileSync(join(cwd, 'model.gguf'), 'latin1'));

  const root = `http://127.0.0.1:${await freePort()}`;
  const flags = `-m model.gguf --alias puppet --host 127.0.0.1 --port ${new URL(root).port} --offline --jinja -t 1 -c 4096`;
  const server = spawn('llama-server', flags.split(' '), { cwd, env, stdio: 'ignore' });
  const proxy = startCallproof(['record', '--upstream', `${root}/v1`, '--raw-completion'], { cwd });
  onTestFinished(() => {
    for (const child of [server, proxy.child]) child.kill('SIGKILL');
  });
  const printed = (pattern) => vi.waitFor(() => pattern.exec(proxy.output.stdout)[1], 60_000);
  await vi.waitFor(async () => expect((await fetch(`${root}/health`)).ok).toBe(true), 60_000);

  const client = new OpenAI({ baseURL: await printed(/(http:\S+)/), apiKey: 'none' });
  const messages = [{ role: 'user', content: key }];
  const request = { model: 'puppet', temperature: 0, messages, tools: [GET_TIDE] };
  expect(await client.chat.completions.stream(request).finalContent()).toBe(TEXT);

  const path = join(cwd, await printed(/Draft case: (.+)/));
  const draft = readFileSync(path, 'utf8');
  expect(parse(draft)).toMatchObject({
    note: expect.stringContaining('raw completion'),
    origin: 'constructed',
    emission: { text: TEXT.replace('jane@corp.example', 'xxxx@xxxx.xxxxxxx') },
  });
  writeFileSync(path, draft.replace(/^draft:.*\n/m, ''));
  expect((await callproof(['validate', 'callproof-cases'], { cwd })).code).toBe(0);

  const shrunk = await callproof(['shrink', path, '--target', 'llama-server', '--out', 'small.yaml'], {
    cwd,
    env,
  });
  expect(shrunk.stdout, shrunk.stderr).toContain("callproof's reference server passes this case");
  expect(parse(readFileSync(join(cwd, 'small.yaml'), 'utf8')).emission.text.length).toBeLessThan(TEXT.length);
}, 300_000);
