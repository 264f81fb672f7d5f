import { createServer } from 'node:http';
import { listen, type RunningServer } from '../support/http-server.ts';
import { API_NAMES, type ApiName } from '../wire/apis.ts';
import type { ReferenceSettings } from './context.ts';
import { createAnswer } from './create-answer.ts';
import { FACES } from './faces.ts';
import type { Wrapper } from './faults/fault.ts';
import { createListener } from './http/create-listener.ts';
import type { Answer } from './http/reply.ts';

export interface ServerOptions {
  port?: number;
  host?: string;
  /** Makes the server wrong in one named way. */
  fault?: string;
  /** How long a stream may stay silent before a comment line is sent. */
  heartbeatMs?: number;
}

export function startReferenceServer(options: ServerOptions & ReferenceSettings): Promise<RunningServer> {
  return startServer(options, (api, seeded) => seeded(createAnswer(api, FACES[api])));
}

/** `seeded` puts the fault, if there is one, around a correct answer. */
export async function startServer(
  options: ServerOptions & ReferenceSettings,
  answerOn: (api: ApiName, seeded: Wrapper) => Answer,
): Promise<RunningServer> {
  const { port, host, fault, heartbeatMs = 5000, ...settings } = options;
  const seeded = fault === undefined ? undefined : (await import('./faults/seed-fault.ts')).seedFault(fault);
  const answers = new Map(
    API_NAMES.map((api) => [api, answerOn(api, seeded?.(api) ?? ((correct) => correct))]),
  );
  return listen(createServer(createListener(answers, settings, heartbeatMs)), port, host);
}
