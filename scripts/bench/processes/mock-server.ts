// Serves one reply from a process of its own, and tells its parent how to ask for it.
import { ScriptedModel } from '../../../dist/upstream/scripted-model.js';
import { startUpstream } from '../../../dist/upstream/start-upstream.js';
import { loadPeer } from '../installed.ts';
import { inFours } from '../long-call.ts';

export interface Mock {
  label: string;
  url: string;
  prompt: string;
}

interface Aimock {
  LLMock: new (
    options: object,
  ) => {
    url: string;
    onMessage(prompt: string, reply: { content: string }): void;
    start(): Promise<unknown>;
  };
}

async function ours(text: string): Promise<Mock> {
  const model = new ScriptedModel();
  const { key } = model.load({
    dialect: 'hermes',
    emission: { text, chunks: inFours(text), calls: [], reasoning_open: false, end: 'stop', ignores: [] },
    split: 'as-written',
    seed: 0,
    wholeTokens: [],
    stalls: false,
  });
  return { label: 'The scripted upstream', url: (await startUpstream(model)).url, prompt: key };
}

async function aimock(content: string): Promise<Mock> {
  const { library, label } = loadPeer<Aimock>('extra/aimock', '@copilotkit/aimock');
  const mock = new library.LLMock({
    host: '127.0.0.1',
    port: 0,
    chunkSize: 4,
    latency: 0,
    logLevel: 'silent',
  });
  mock.onMessage('go', { content });
  await mock.start();
  return { label, url: `${mock.url}/v1`, prompt: 'go' };
}

const [kind, text = ''] = process.argv.slice(2);
process.once('disconnect', () => process.exit());
process.send?.(await (kind === 'aimock' ? aimock : ours)(text));
