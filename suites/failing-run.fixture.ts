import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { listen } from '../harness/support/http-server.ts';
import { callproof, scratch } from './callproof.fixture.ts';

const weather = { type: 'function', function: { name: 'get_weather', parameters: { type: 'object' } } };
const call = {
  id: 'call_1',
  type: 'function',
  function: { name: 'get_weather', arguments: '{"city":"Oslo"}' },
};
const parsed = {
  tool_calls: [{ name: 'get_weather', arguments: { city: 'Oslo' } }],
  finish_reason: 'tool_calls',
};
const block = '<tool_call>\n{"name": "get_weather", "arguments": {"city": "Oslo"}}\n</tool_call>';

function caseOf(title, dialect, emission, expect, fields = {}) {
  const request = { tools: [weather] };
  return { title, dialect, level: 'contract', origin: 'constructed', request, emission, expect, ...fields };
}

const prose = (content) => ({ content, finish_reason: 'stop' });

const CORPUS = {
  'hermes/blank-line.yaml': caseOf(
    'A blank line stays',
    'hermes',
    { text: 'Rain.\n\nTake an umbrella.' },
    prose('Rain.\n\nTake an umbrella.'),
    { aliases: ['hermes/paragraphs'], source: 'https://example.com/report' },
  ),
  'hermes/backend-call.yaml': caseOf(
    'A call finishes the turn',
    'hermes',
    { text: '', calls: [call] },
    parsed,
  ),
  'hermes/block.yaml': caseOf('A block is a call', 'hermes', { text: block }, parsed, { level: 'parse' }),
  'gemma4/backend-call.yaml': caseOf(
    'A call finishes the turn',
    'gemma4',
    { text: '', calls: [call] },
    parsed,
  ),
  'gemma4/prose.yaml': caseOf('Prose is content', 'gemma4', { text: 'Sunny.' }, prose('Sunny.')),
  'gemma4/snapshots.yaml': caseOf(
    'A snapshot may shrink',
    'gemma4',
    { snapshots: ['Sunny..', 'Sunny.'] },
    prose('Sunny.'),
  ),
};

/** A gateway with two faults: it loses a blank line, and finishes a turn that has calls with `stop`. */
function startFaultyProxy(upstream) {
  const relay = async (request, response) => {
    const answer = await fetch(new URL(request.url, upstream), {
      method: request.method,
      headers: { 'content-type': 'application/json' },
      body: request.method === 'POST' ? await buffer(request) : undefined,
    });
    const text = (await answer.text())
      .replaceAll('\\n\\n', '\\n')
      .replace('"finish_reason":"tool_calls"', '"finish_reason":"stop"');
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') }).end(text);
  };
  return listen(
    createServer((request, response) => relay(request, response).catch(() => response.destroy())),
  );
}

/** Runs six cases through the faulty gateway: three fail, and one each is relayed, skipped and passes. */
export async function failingRun(args = []) {
  const probe = await listen(createServer());
  await probe.close();
  const proxy = await startFaultyProxy(probe.url);
  const out = scratch();
  const route = ['--via', 'gateway', '--url', proxy.url, '--upstream-port', String(probe.port)];
  const run = await callproof(['run', ...route, '--corpus', scratch(CORPUS), '--out', out, ...args]);
  await proxy.close();
  if (run.code === 2) throw new Error(run.stdout + run.stderr);
  return { ...run, out, results: JSON.parse(readFileSync(join(out, 'results.json'), 'utf8')) };
}
