// Gives each job's reply to the coding agent that is named. What it made of it shows in the history that it sends next.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { loadCorpus } from '../../../dist/corpus/load-corpus.js';
import { startMock } from '../../../dist/reference/mock.js';
import { APIS } from '../../../dist/wire/apis.js';
import { messageText } from '../../../dist/wire/chat-request.js';
import { AGENTS } from './agents.mjs';

const PLAIN_ANSWER = 'hermes/prose-only';

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

const jobs = await json(process.stdin);
const mock = await startMock(loadCorpus());
let current;
const server = await listen(async (request, response) => {
  const { job, requests } = current ?? {};
  if (!job || !request.url.split('?')[0].endsWith(APIS[job.api].path)) return response.writeHead(404).end();
  const body = await json(request);
  if (requests.push(body) === 1)
    return response
      .writeHead(job.status, { 'content-type': job.contentType })
      .end(Buffer.from(job.body, 'base64'));
  const closing = APIS[job.api].requestBody({
    ...{ model: PLAIN_ANSWER, stream: body.stream },
    messages: [{ role: 'user', content: 'Hi' }],
  });
  const answer = await fetch(mock.url + APIS[job.api].path, {
    method: 'POST',
    body: JSON.stringify(closing),
  });
  response
    .writeHead(answer.status, { 'content-type': answer.headers.get('content-type') })
    .end(await answer.text());
});

const spare = await listen();
const freePort = spare.address().port;
await once(spare.close(), 'close');
const home = mkdtempSync(join(tmpdir(), 'callproof-agent-'));
const tools = new Set(jobs.flatMap((job) => job.tools.map(({ name }) => name)));
const origin = `http://127.0.0.1:${server.address().port}`;
const agent = await AGENTS[process.argv[2]]({ home, origin, model: 'm', tools, freePort });

async function read(job) {
  const requests = [];
  const say = await agent.open();
  current = { job, requests };
  const reported = await say('Hi');
  if (reported !== undefined) return { reported };
  const goesOn = requests.length > 1;
  if (!goesOn) await say('And?');
  const { messages } = APIS[job.api].inChatTerms(requests[1]);
  const own = messages.filter(({ role }) => role === 'assistant');
  const answered = messages.map(({ tool_call_id }) => tool_call_id);
  return {
    asksAgain: goesOn && own.length === 0,
    text: own.map(messageText).join(''),
    reasoning: own.map(({ reasoning_content }) => reasoning_content ?? '').join(''),
    calls: own
      .flatMap(({ tool_calls }) => tool_calls ?? [])
      .map(({ id, function: called, custom }) => ({ id, call: [called ?? custom, answered.includes(id)] })),
    goesOn,
    usage: [],
  };
}

try {
  const outcomes = new Map();
  const keyOf = ({ status, contentType, body }) => `${status} ${contentType} ${body}`;
  for (const job of jobs) if (!outcomes.has(keyOf(job))) outcomes.set(keyOf(job), [await read(job)]);
  process.stdout.write(JSON.stringify(jobs.map((job) => outcomes.get(keyOf(job)))));
} finally {
  await Promise.all([agent.close(), mock.close()]);
  server.close().closeAllConnections();
  rmSync(home, { recursive: true });
}
