import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkTranscript } from '../judge/check-transcript.ts';
import { useBlock, whole } from '../judge/messages.fixture.ts';
import { recordExchange } from './record-exchange.ts';

test('a Messages exchange is saved without its prompts, and with its call whole', async () => {
  const secret = 'The plan is called bluebird';
  const request = {
    system: [{ type: 'text', text: secret }],
    max_tokens: 9,
    tools: [
      { name: 'f', description: secret, input_schema: { properties: { password: { type: 'string' } } } },
    ],
    messages: [
      { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 'f', input: { bluebird: 4711 } }] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content: secret }] },
    ],
  };
  const body = whole([useBlock({ id: 'b', name: 'f', input: { user: 'ann' } })], {
    stop_reason: 'end_turn',
  }).body;
  const exchange = { api: 'messages', request, status: 200, body: Buffer.from(body), ending: 'complete' };
  const settings = { out: mkdtempSync(join(tmpdir(), 'callproof-')), secrets: [], keepPrompts: false };
  onTestFinished(() => rmSync(settings.out, { recursive: true }));
  await recordExchange({ exchange, cutByClient: false, secrets: [] }, new Map(), settings);

  const [file] = readdirSync(join(settings.out, 'wire')).map((name) => join(settings.out, 'wire', name));
  expect(readFileSync(file, 'utf8')).not.toMatch(/bluebird|4711/);
  expect(readFileSync(file, 'utf8')).toContain('password');
  expect(checkTranscript(file)).toMatchObject({
    api: 'messages',
    turn: { calls: [{ text: '{"user":"ann"}' }] },
    findings: [{ rule: 'messages/stop-tool-use' }],
  });
});
