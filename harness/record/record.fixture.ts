import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { scratch } from '../../suites/callproof.fixture.ts';
import { loadDialects } from '../corpus/dialect.ts';
import { recordCapture } from './record-capture.ts';

const DIALECTS = loadDialects();
export const TOOL = {
  type: 'function',
  function: {
    name: 'mail',
    description: 'Mails our private list',
    parameters: { type: 'object', properties: { to: { type: 'string' }, description: { type: 'string' } } },
  },
};
export const REQUEST = {
  model: 'm',
  stream: true,
  messages: [{ role: 'user', content: 'My private question is this.' }],
  tools: [TOOL],
};

export function chunk(delta, finish_reason = null, rest = {}) {
  const choices = [{ index: 0, delta, finish_reason, ...rest }];
  return `data: ${JSON.stringify({ id: 'c', object: 'chat.completion.chunk', created: 1, model: 'm', choices })}\n\n`;
}

export function stream(deltas, finish = 'stop') {
  const chunks = deltas.map((delta) => (typeof delta === 'string' ? delta : chunk(delta)));
  return `${chunk({ role: 'assistant' })}${chunks.join('')}${chunk({}, finish)}data: [DONE]\n\n`;
}

/** Records one exchange, and reads back what was saved. */
export async function record(
  body,
  { request = REQUEST, encoding = undefined, settings = {}, ...capture } = {},
) {
  const out = scratch();
  const recording = await recordCapture(
    {
      api: 'chat',
      basePath: '/v1',
      request: { bytes: Buffer.from(JSON.stringify(request)) },
      secrets: [],
      status: 200,
      contentType: request.stream ? 'text/event-stream' : 'application/json',
      response: { bytes: Buffer.from(body), encoding },
      ending: 'complete',
      ...capture,
    },
    DIALECTS,
    { out, all: false, keepPrompts: false, secrets: [], ...settings },
  );
  const [wire, draft] = [recording.wireCase, recording.draftCase].map(
    (path) => path && readFileSync(path, 'utf8'),
  );
  return {
    ...recording,
    out,
    rules: recording.findings?.map(({ rule }) => rule),
    saved: `${wire}${draft}`,
    wire: wire && parse(wire),
    draft: draft && parse(draft),
  };
}
