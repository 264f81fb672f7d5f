import { createServer } from 'node:http';
import { listen, type RunningServer } from '../support/http-server.ts';
import { API_NAMES, type ApiName } from '../wire/apis.ts';
import type { ReferenceSettings } from './context.ts';
import { createAnswer } from './create-answer.ts';
import { FACES } from './faces.ts';
import { createListener } from './http/create-listener.ts';
import type { Answer } from './http/reply.ts';

interface ReferenceServerOptions extends ReferenceSettings {
  port?: number;
  host?: string;
  /** Makes the server wrong in one named way. */
  fault?: string;
  /** How long a stream may stay silent before a comment line is sent. */
  heartbeatMs?: number;
}

export async function startReferenceServer(options: ReferenceServerOptions): Promise<RunningServer> {
  const { port, host, fault, heartbeatMs = 5000, ...settings } = options;
  const seeded = fault === undefined ? undefined : (await import('./faults/seed-fault.ts')).seedFault(fault);
  const answers = API_NAMES.map((api): [ApiName, Answer] => {
    const correct = createAnswer(api, FACES[api]);
    return [api, seeded?.(api)(correct) ?? correct];
  });
  return listen(createServer(createListener(new Map(answers), settings, heartbeatMs)), port, host);
}
