import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { loadDialects } from '../harness/corpus/dialect.ts';
import { loadScenarios, selectScenarios } from '../harness/corpus/scenario.ts';
import { runLive } from '../harness/run/live/live.ts';
import { listen, readBody, sendJson } from '../harness/support/http-server.ts';
import { scratch } from './callproof.fixture.ts';

export const SCENARIOS = loadScenarios();
export const DIALECTS = loadDialects();
export const OSLO = ['get_weather', '{"city": "Oslo"}'];
export const LIMA = ['get_weather', '{"city": "Lima"}'];

/**
 * A conformant server whose model does what `script(body)` says: `{content, reasoning, calls, finish, tokens}`,
 * `{status, message, headers}` for an error, or a function that takes the response over.
 */
export async function mockServer(script) {
  const seen = [];
  const server = await listen(
    createServer(async (request, response) => {
      if (request.url.endsWith('/models')) return sendJson(response, 200, { data: [{ id: 'listed' }] });
      const body = JSON.parse(await readBody(request, Infinity));
      seen.push({ body, headers: request.headers, at: performance.now() });
      const turn = (await script(body, seen.length)) ?? { content: 'Hello.' };
      if (typeof turn === 'function') return turn(response, request);
      if (!turn.status) return answer(response, body, turn);
      response.setHeaders(new Map(Object.entries(turn.headers ?? {})));
      const error = { message: turn.message ?? 'No.', type: 'error', param: null, code: null };
      sendJson(response, turn.status, { error });
    }),
  );
  onTestFinished(server.close);
  return { ...server, seen };
}

async function answer(response, body, turn) {
  const {
    content = null,
    reasoning,
    calls = [],
    tokens = 10,
    id = (index) => `call_${index}`,
    pause = 0,
  } = turn;
  const finish_reason = turn.finish ?? (calls.length > 0 ? 'tool_calls' : 'stop');
  const tool_calls = calls.map(([name, text], index) => ({
    ...(body.stream && { index }),
    id: id(index),
    type: 'function',
    function: { name, arguments: text },
  }));
  const usage = { prompt_tokens: 20, completion_tokens: tokens, total_tokens: 20 + tokens };
  const envelope = { id: 'c1', created: 1_700_000_000, model: body.model };
  const parts = {
    reasoning_content: reasoning,
    content,
    tool_calls: calls.length > 0 ? tool_calls : undefined,
  };
  if (!body.stream) {
    const choices = [{ index: 0, message: { role: 'assistant', ...parts }, finish_reason }];
    return sendJson(response, 200, { ...envelope, object: 'chat.completion', choices, usage });
  }
  const send = (fields) =>
    response.write(
      `data: ${JSON.stringify({ ...envelope, object: 'chat.completion.chunk', ...fields })}\n\n`,
    );
  const delta = (fields, finish = null) =>
    send({ choices: [{ index: 0, delta: fields, finish_reason: finish }] });
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  delta({ role: 'assistant' });
  for (const [field, value] of Object.entries(parts).filter(([, part]) => part)) {
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    delta({ [field]: value });
  }
  delta({}, finish_reason);
  if (body.stream_options?.include_usage) send({ choices: [], usage });
  response.end('data: [DONE]\n\n');
}

/** Runs the built-in scenarios that match, in this process. */
export function live(url, only, target = {}, options = {}) {
  return runLive({
    corpus: SCENARIOS,
    scenarios: selectScenarios(
      SCENARIOS.all,
      [only].flat().map((glob) => `live/${glob}`),
    ),
    dialects: DIALECTS,
    target: { via: 'live', url, model: 'mock', ...target },
    api: 'chat',
    seed: 1,
    logPath: join(scratch(), 'target.log'),
    signal: new AbortController().signal,
    ...options,
  });
}

/** The result of one scenario on a server that greets properly and otherwise follows `script`. */
export async function scenarioOn(only, script, target = {}, options = {}) {
  const server = await mockServer((body, count) =>
    count === 1 ? undefined : typeof script === 'function' ? script(body, count) : script,
  );
  const results = await live(server.url, only, target, options);
  return { ...results.cases[0], results, seen: server.seen.slice(1) };
}

export const rulesOf = ({ findings }) => [...new Set(findings.map(({ rule }) => rule))];
