import { createServer } from 'node:http';
import { listen, type RunningServer } from '../support/http-server.ts';
import { answerChat } from './chat/answer-chat.ts';
import type { ReferenceSettings } from './context.ts';
import { createListener } from './http/create-listener.ts';
import { answerResponses } from './responses/answer-responses.ts';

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
  const correct = { chat: answerChat, responses: answerResponses };
  const answers =
    fault === undefined ? correct : (await import('./faults/seed-fault.ts')).seedFault(fault, correct);
  return listen(createServer(createListener(answers, settings, heartbeatMs)), port, host);
}
