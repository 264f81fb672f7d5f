import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CallproofError } from '../../support/callproof-error.ts';
import { LOOPBACK, listen } from '../../support/http-server.ts';
import type { Endpoint } from '../../wire/send-request.ts';
import type { RouteSettings } from '../route-settings.ts';
import { checkPrograms } from './check-programs.ts';
import { fillIn, type Placeholders } from './placeholders.ts';
import type { ShellProcess } from './shell.ts';
import { TargetCommands } from './target-commands.ts';
import { idleMs } from './target-settings.ts';
import { isReady, waitUntilReady } from './wait-until-ready.ts';

export interface Server {
  endpoint: Endpoint;
  version: string | null;
  restart?: () => Promise<void>;
  close(): Promise<void>;
}

/** Starts the target if its settings say how, and otherwise stands for the one that is running. */
export async function openServer(
  settings: Pick<RouteSettings, 'target' | 'apiKey' | 'logPath'>,
  given: Placeholders,
  signal: AbortSignal,
): Promise<Server> {
  const { target, apiKey } = settings;
  checkPrograms(target);
  const dir = mkdtempSync(join(tmpdir(), 'callproof-'));
  const values = { ...given, dir, port: String(await freePort()) };
  const url = fillIn(target.url ?? `http://${LOOPBACK}:{port}/v1`, values);
  const endpoint = { url, apiKey, idleMs: idleMs(target) };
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
    running = await commands.startServer(command, (waiting) =>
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
