import { isUtf8 } from 'node:buffer';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { Template } from '@huggingface/jinja';
import { onTestFinished } from 'vitest';
import { loadModel } from '../harness/puppet/formats/load-model.fixture.ts';
import { generate } from '../harness/puppet/network/forward-pass.fixture.ts';
import { byteLevelText } from '../harness/puppet/network/vocabulary.ts';
import { listen, sendJson } from '../harness/support/http-server.ts';

/** Stands in for a started server: it passes requests on to a `puppetServer`, naming the model to load. */
export const LAUNCHER = `
import { createServer, request } from 'node:http';
const [port, modelPath, origin] = process.argv.slice(2);
const model = (await import('node:path')).resolve(modelPath);
createServer((incoming, outgoing) => {
  const onward = request(origin + incoming.url, { method: incoming.method, headers: { model } }, (answer) => {
    answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
  });
  incoming.pipe(onward);
}).listen(Number(port), '127.0.0.1');
`;

/**
 * A small inference server for hermes that really runs a puppet's weights. `quirks`: `grammar` maps a piece to
 * the byte that replaces it when tools are offered, `corrupt` does so always, `alter` changes the parsed message,
 * `failsOn` is text that gives a 500 (or `failsWith`), `diesOn` text that ends a launcher, and `noLogprobs`, `noReasoning` and `noCalls` each take a feature away.
 * `rawTokens` makes logprobs name tokens as the vocabulary does, and `refusesTools` answers the cases' tool with a 400.
 * `quotesOutput` puts the model's text into that error, and `neverEnds` is the byte that a grammar allows instead of an end.
 * `noStop` and `noUsage` take those away, `escapesBytes` spells half a character as `bytes:\xc3`, `hidesEnd` leaves the end
 * token out of the count, and `refuses` gives the message with which a request is turned away.
 */
export async function puppetServer(modelPath, quirks = {}) {
  const server = await listen(
    createServer(async (request, response) => {
      if (request.method === 'GET') return sendJson(response, 200, { data: [{ id: 'mock' }] });
      const body = JSON.parse(await readText(request));
      answer(await modelAt(request.headers.model ?? modelPath), body, quirks, response);
    }),
  );
  onTestFinished(server.close);
  return server;
}

const loaded = new Map();

function modelAt(path) {
  if (!loaded.has(path)) {
    const withTemplate = (model) => ({ ...model, template: new Template(model.chatTemplate) });
    loaded.set(path, loadModel(path).then(withTemplate));
  }
  return loaded.get(path);
}

function answer(model, body, quirks, response) {
  const prompt = model.template.render({
    ...body,
    messages: body.messages.map((message) => ({ ...message, content: message.content ?? '' })),
    ...body.chat_template_kwargs,
    add_generation_prompt: true,
  });
  if (quirks.refusesTools && body.tools?.[0].function.name === 'f') {
    return sendJson(response, 400, { error: { message: 'No such tool here' } });
  }
  const refusal = quirks.refuses?.(body);
  if (refusal) return sendJson(response, quirks.failsWith ?? 400, { error: { message: refusal } });
  const swaps = { ...quirks.corrupt, ...(body.tools && quirks.grammar) };
  const steer = (_step, token) => {
    if (quirks.neverEnds && body.tools?.[0].function.name === 'f') {
      const printed = model.bytesOf(token).toString();
      if (printed === '<|im_end|>' || printed === '~DERAILED~') return model.encode(quirks.neverEnds)[0];
    }
    const swap = swaps[model.bytesOf(token).toString()];
    return swap ? model.encode(swap)[0] : token;
  };
  const written = generate(model, prompt, { limit: body.max_tokens, steer });
  if (quirks.rewrites && body.tools) rewrite(written, quirks.rewrites);
  const { pieces, logprobs, endToken, text } = stopped(written, quirks.noStop ? undefined : body.stop?.[0]);
  if (quirks.failsOn && text.includes(quirks.failsOn)) {
    return sendJson(response, quirks.failsWith ?? 500, {
      error: { message: `Cannot parse${quirks.quotesOutput ? ` ${text}` : ''}`, type: 'server_error' },
    });
  }
  if (quirks.diesOn && text.includes(quirks.diesOn)) return response.destroy();
  const parsed = parse(
    prompt.endsWith('<think>\n') ? `<think>${text}` : text,
    body.tools ? quirks : { ...quirks, noCalls: true },
  );
  const message = quirks.alter?.(parsed) ?? parsed;
  const finish_reason = !endToken ? 'length' : message.tool_calls ? 'tool_calls' : 'stop';
  const count = quirks.hidesEnd ? pieces.length : logprobs.length;
  const usage = quirks.noUsage
    ? undefined
    : { prompt_tokens: 1, completion_tokens: count, total_tokens: count + 1 };
  const envelope = { id: 'c', created: 1_800_000_000, model: 'mock' };

  if (!body.stream) {
    const content = pieces.map((piece, step) => ({
      ...spelt(piece, quirks),
      logprob: logprobs[step],
    }));
    const shown = body.logprobs && !quirks.noLogprobs ? { content } : null;
    const choices = [{ index: 0, message, finish_reason, logprobs: shown }];
    return sendJson(response, 200, { ...envelope, object: 'chat.completion', choices, usage });
  }
  const delta = { ...message, tool_calls: message.tool_calls?.map((call, index) => ({ index, ...call })) };
  const chunks = [
    { choices: [{ index: 0, delta, finish_reason: null }] },
    { choices: [{ index: 0, delta: {}, finish_reason }] },
    { choices: [], usage },
  ].map((chunk) => JSON.stringify({ ...envelope, object: 'chat.completion.chunk', ...chunk }));
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end([...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join(''));
}

/** A grammar that forces other text of the same length, and closes a call that is left open. */
function rewrite(written, [from, to]) {
  written.pieces = written.pieces.map((piece) => (piece.toString() === from ? Buffer.from(to) : piece));
  if (written.endToken && written.pieces.at(-1).toString() !== '</tool_call>') {
    written.pieces.push(Buffer.from('"}}\n</tool_call>'));
    written.logprobs.push(0);
  }
}

function stopped(written, stop) {
  const textOf = (count) => Buffer.concat(written.pieces.slice(0, count)).toString();
  const count = stop ? written.pieces.findIndex((_piece, step) => textOf(step + 1).includes(stop)) + 1 : 0;
  if (count === 0) return { ...written, text: textOf() };
  const [pieces, logprobs] = [written.pieces, written.logprobs].map((all) => all.slice(0, count));
  return { pieces, logprobs, endToken: stop, text: textOf(count).split(stop)[0] };
}

function spelt(piece, { rawTokens, escapesBytes }) {
  if (rawTokens) return { token: byteLevelText(piece) };
  if (!escapesBytes) return { bytes: [...piece] };
  return {
    token: isUtf8(piece) ? piece.toString() : `bytes:${piece.toString('hex').replace(/../g, '\\x$&')}`,
  };
}

function parse(text, { noReasoning, noCalls }) {
  const message = { role: 'assistant' };
  let rest = text;
  if (!noReasoning) {
    rest = rest.replace(/^<think>(.*?)<\/think>/s, (_block, thought) => {
      message.reasoning_content = thought;
      return '';
    });
  }
  if (!noCalls) {
    rest = rest.replace(
      /<tool_call>\n\{"name": "(\w+)", "arguments": (.*?)\}\n<\/tool_call>/g,
      (_block, name, json) => {
        message.tool_calls ??= [];
        const id = `call_${message.tool_calls.length}`;
        message.tool_calls.push({ id, type: 'function', function: { name, arguments: json } });
        return '';
      },
    );
  }
  return { ...message, content: rest.trim() || null };
}
