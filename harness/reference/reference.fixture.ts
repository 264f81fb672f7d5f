import { once } from 'node:events';
import { createServer } from 'node:http';
import OpenAI from 'openai';
import { onTestFinished } from 'vitest';
import { listen, readBody } from '../support/http-server.ts';
import { startReferenceServer } from './start-reference-server.ts';

const tool = (name, properties) => ({
  type: 'function',
  function: { name, parameters: { type: 'object', properties, required: Object.keys(properties) } },
});
export const TIDE = tool('get_tide', { port: { type: 'string' } });
export const FERRY = tool('book_ferry', { to: { type: 'string' } });
export const RUN_JS = { type: 'custom', custom: { name: 'run_js' } };

export const markup = (name, args) => `<tool_call>${JSON.stringify({ name, arguments: args })}</tool_call>`;
export const TIDE_CALL = markup('get_tide', { port: 'Brest' });
export const FERRY_CALL = markup('book_ferry', { to: 'Cork' });
export const BROKEN_CALL = '<tool_call>{"name":"get_tide","arguments":{"po';

export const QUESTION = { role: 'user', content: 'When is high tide?' };
export const end = (reason = 'stop', completionTokens = 5) => ({
  type: 'end',
  reason,
  usage: { promptTokens: 7, completionTokens },
});
export const backendCall = (id, args = '{"port":"Brest"}', name = 'get_tide') => ({
  type: 'call',
  call: { id, type: 'function', function: { name, arguments: args } },
});
export const untilAborted = (signal) => (signal.aborted ? undefined : once(signal, 'abort'));

/** Plays one script per generation, then the last again. A step is text, an event, an error, or a function to await. */
export function playing(...scripts) {
  const backend = {
    requests: [],
    released: 0,
    listModels: async () => ['tiny'],
    async generate(request, signal) {
      const script = scripts[Math.min(backend.requests.length, scripts.length - 1)];
      backend.requests.push(request);
      async function* events() {
        try {
          for (const step of script) {
            if (step instanceof Error) throw step;
            if (typeof step === 'function') await step(signal);
            else yield typeof step === 'string' ? { type: 'text', text: step } : step;
          }
          yield end();
        } finally {
          backend.released++;
        }
      }
      return { reasoningOpen: false, events: events() };
    },
  };
  return backend;
}

export async function serve(backend, options = {}) {
  const server = await startReferenceServer({ backend, dialect: 'hermes', ...options });
  onTestFinished(server.close);
  return connect(server.url);
}

export function connect(url) {
  const client = new OpenAI({ baseURL: url, apiKey: 'client-key', maxRetries: 0 });
  const request = (fields) => ({ model: 'tiny', messages: [QUESTION], tools: [TIDE, FERRY], ...fields });
  const post = (path, body, signal = undefined) =>
    fetch(`${url}/${path}`, {
      method: 'POST',
      body: typeof body === 'string' ? body : JSON.stringify(body),
      signal,
    });

  /** What the official client makes of the answer. */
  async function ask(stream, fields = {}) {
    const { completions } = client.chat;
    const completion = stream
      ? await completions
          .stream(request({ stream_options: { include_usage: true }, ...fields }))
          .finalChatCompletion()
      : await completions.create(request(fields));
    const [{ message, finish_reason }] = completion.choices;
    const calls = message.tool_calls ?? [];
    return {
      content: message.content,
      reasoning: message.reasoning_content,
      calls: calls.map((call) => [call.function.name, call.function.arguments]),
      ids: calls.map((call) => call.id),
      finish: finish_reason,
      tokens: completion.usage.completion_tokens,
      completion,
    };
  }

  return { url, client, request, post, ask };
}

export function eventsIn(text) {
  return [...text.matchAll(/^data: (\{.*)$/gm)].map(([, data]) => JSON.parse(data));
}

/** Reads a streamed response piece by piece. */
export function reading(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  return async function until(wanted = undefined) {
    while (wanted === undefined || !text.includes(wanted)) {
      const { done, value } = await reader.read();
      if (done && wanted !== undefined) throw new Error(`The stream ended without ${wanted}`);
      if (done) break;
      text += value;
    }
    return text;
  };
}

/** A stand-in for a model server. `seen` lists the requests that it got. */
export async function mockUpstream(respond) {
  const seen = [];
  const server = await listen(
    createServer(async (request, response) => {
      const text = await readBody(request, 2 ** 20);
      seen.push({ path: request.url, headers: request.headers, body: text ? JSON.parse(text) : undefined });
      await respond(response, seen.at(-1));
    }),
  );
  onTestFinished(server.close);
  return { ...server, seen };
}

export const sse = (data) => `data: ${typeof data === 'string' ? data : JSON.stringify(data)}\n\n`;
export const chunk = (delta, finish_reason = null) => sse({ choices: [{ index: 0, delta, finish_reason }] });
export const startStream = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' });
