import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { listen } from '../harness/support/http-server.ts';
import { callproof, scratch } from './callproof.fixture.ts';

export const GET_TIDE = {
  type: 'function',
  function: { name: 'get_tide', parameters: { type: 'object', properties: { port: { type: 'string' } } } },
};
export const MARKUP = '<tool_call>{"name":"get_tide","arguments":{"port":"Brest"}}</tool_call>';
export const TIDE_CALL = { name: 'get_tide', arguments: { port: 'Brest' } };

export function backendCall(id, port = 'Brest') {
  return { id, type: 'function', function: { name: 'get_tide', arguments: JSON.stringify({ port }) } };
}

export function aCase(fields) {
  return { title: 'A case', dialect: 'hermes', level: 'contract', origin: 'constructed', ...fields };
}

export function prose(text, fields = {}) {
  return aCase({ emission: { text }, expect: { content: text }, ...fields });
}

export function markupCase(level) {
  return aCase({
    level,
    request: { tools: [GET_TIDE] },
    emission: { text: MARKUP },
    expect: { tool_calls: [TIDE_CALL] },
  });
}

export async function freePort() {
  const probe = await listen(createServer());
  await probe.close();
  return probe.port;
}

export function readResults(folder) {
  return JSON.parse(readFileSync(join(folder, 'results.json'), 'utf8'));
}

/** Runs `cases` with the built command, and returns its output with the results by case id. */
export async function runCases(cases, args = [], options = {}) {
  const corpus = scratch(Object.fromEntries(Object.entries(cases).map(([id, body]) => [`${id}.yaml`, body])));
  const out = scratch();
  const run = await callproof(['run', '--corpus', corpus, '--out', out, ...args], options);
  if (run.stderr) return { ...run, out };
  const results = readResults(out);
  const byId = (read) => Object.fromEntries(results.cases.map((result) => [result.id, read(result)]));
  return {
    ...run,
    out,
    results,
    cases: byId((result) => result),
    verdicts: byId(({ verdict }) => verdict),
    rules: byId(({ findings }) => [...new Set(findings.map(({ rule }) => rule))].sort()),
  };
}

/**
 * Starts a gateway in this process. `handle` gets the parsed `body`, the `request` and
 * `response`, `ask` for the upstream's reply as text, and `relay`, which sends it on after an optional edit.
 */
export async function startGateway(handle) {
  const upstreamPort = await freePort();
  const server = createServer(async (request, response) => {
    if (request.method === 'GET') return response.writeHead(404).end();
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    const ask = async (signal = gone.signal) => {
      const url = `http://127.0.0.1:${upstreamPort}${request.url}`;
      const reply = await fetch(url, { method: 'POST', body: JSON.stringify(body), signal });
      return { status: reply.status, type: reply.headers.get('content-type'), text: await reply.text() };
    };
    const relay = async (edit = (text) => text) => {
      const { status, type, text } = await ask();
      response.writeHead(status, { 'content-type': type }).end(edit(text));
    };
    const refuse = (status, message) =>
      response
        .writeHead(status, { 'content-type': 'application/json' })
        .end(JSON.stringify({ error: { message, type: 'error', param: null, code: null } }));
    try {
      await handle({ body, request, response, ask, relay, refuse });
    } catch {
      response.destroy();
    }
  });
  return { ...(await listen(server)), upstreamPort };
}

/** Runs `cases` with the built command through such a gateway. */
export async function throughGateway(handle, cases, args = [], options = {}) {
  const gateway = await startGateway(handle);
  try {
    const flags = ['--via', 'gateway', '--url', gateway.url, '--upstream-port', String(gateway.upstreamPort)];
    return await runCases(cases, [...flags, ...args], options);
  } finally {
    await gateway.close();
  }
}

export const plainRelay = ({ relay }) => relay();
