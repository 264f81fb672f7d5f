import { once } from 'node:events';
import type { Argv } from 'yargs';
import { loadCorpus } from '../corpus/load-corpus.ts';
import { startMock } from '../reference/mock.ts';
import { checkPort, SERVER_OPTIONS } from './flags.ts';
import { printOut, stopSignal } from './process.ts';

interface MockArguments {
  port: number;
  host?: string;
  fault?: string;
}

export function builder(yargs: Argv): Argv {
  return yargs
    .options(SERVER_OPTIONS)
    .example('$0 mock --port 8081', 'Then ask for the model hermes/single-call')
    .example('$0 mock --port 8081 --fault tool-call/id-present', 'See whether a client copes with a bug');
}

export async function handler({ port, host, fault }: MockArguments): Promise<void> {
  checkPort(port);
  const server = await startMock(loadCorpus(), { port, host: host || undefined, fault });
  const stopped = once(stopSignal(), 'abort');
  printOut(`Listening on ${server.url}\nAsk for a case as the model, such as hermes/single-call.\n`);
  await stopped;
  await server.close();
}
