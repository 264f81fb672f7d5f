import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CallproofError } from '../../support/errors.ts';
import { LOOPBACK, listen } from '../../support/http-server.ts';
import { isObject, parseJson } from '../../support/json.ts';
import { type Endpoint, fetchRaw } from '../../wire/send-request.ts';
import { checkPrograms, fillIn, fillInEach, type Placeholders, TargetCommands } from './commands.ts';
import { type Access, endpointOf } from './endpoint.ts';
import type { ShellProcess } from './shell.ts';

export interface Server {
  endpoint: Endpoint;
  version: string | null;
  restart?: () => Promise<void>;
  close(): Promise<void>;
}

/** Starts the target if its settings say how, and otherwise stands for the one that is running. */
export async function openServer(
  settings: Access,
  given: Placeholders,
  signal: AbortSignal,
): Promise<Server> {
  const { target } = settings;
  checkPrograms(target);
  const dir = mkdtempSync(join(tmpdir(), 'callproof-'));
  const values = { ...given, dir, port: String(await freePort()) };
  const url = fillIn(target.url ?? `http://${LOOPBACK}:{port}/v1`, values);
  const endpoint = { ...endpointOf(settings, url), headers: fillInEach(target.headers, values) };
  const commands = new TargetCommands(settings, values, signal);
  let running: ShellProcess | undefined;

  const start = async (command: string): Promise<void> => {
    await running?.stop();
    if (await isReady(endpoint, target.ready)) {
      throw new CallproofError(
        'setup',
        `Something already answers at ${url}. Stop it, or leave out --start.`,
      );
    }
    running = await commands.startServer(command, endpoint, (waiting) =>
      waitUntilReady(endpoint, target.ready, waiting),
    );
    for (const step of target.after_start ?? []) await commands.run(step);
  };
  const close = async (): Promise<void> => {
    await running?.stop();
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  };

  try {
    for (const [name, content] of Object.entries(target.files ?? {})) {
      mkdirSync(dirname(join(dir, name)), { recursive: true });
      writeFileSync(join(dir, name), fillIn(content, values));
    }
    for (const step of target.before_start ?? []) await commands.run(step);
    const command = target.start;
    if (command !== undefined) await start(command);
    const version = target.version === undefined ? null : (await commands.run(target.version)).trim();
    return { endpoint, version, restart: command === undefined ? undefined : () => start(command), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function freePort(): Promise<number> {
  const probe = await listen(createServer());
  await probe.close();
  return probe.port;
}

const POLL_MS = 50;
const PROBE_MS = 2000;
const STILL_LOADING = [502, 503];

/**
 * With `readyPath`, ready means a 200 from that path. Otherwise any answer from `/models` will do but
 * "not yet", since a server need not have that route.
 */
export async function isReady(endpoint: Endpoint, readyPath: string | undefined): Promise<boolean> {
  const url = readyPath === undefined ? endpoint.url : new URL(endpoint.url).origin;
  const received = await fetchRaw({ ...endpoint, url, idleMs: PROBE_MS }, readyPath ?? '/models');
  if ('failure' in received) return received.failure === 'limit' && readyPath === undefined;
  return readyPath === undefined ? !STILL_LOADING.includes(received.status) : received.status === 200;
}

export async function waitUntilReady(
  endpoint: Endpoint,
  readyPath: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  while (!(await isReady(endpoint, readyPath))) await sleep(POLL_MS, null, { signal });
}

export async function firstListedModel(endpoint: Endpoint): Promise<string | undefined> {
  const received = await fetchRaw({ ...endpoint, idleMs: Math.min(endpoint.idleMs, 3000) }, '/models');
  const list = 'body' in received ? parseJson(received.body.toString()) : undefined;
  const first: unknown = isObject(list) && Array.isArray(list.data) ? list.data[0] : undefined;
  return isObject(first) && typeof first.id === 'string' ? first.id : undefined;
}
