import { spawnSync } from 'node:child_process';
import { arch, availableParallelism, cpus, platform, totalmem } from 'node:os';
import { startReferenceServer } from '../reference/start-reference-server.ts';
import type { Hardware } from '../results/format.ts';
import { CallproofError } from '../support/errors.ts';
import { packageVersion } from '../support/package.ts';
import type { LiveTarget } from './route.ts';
import { type Access, endpointOf } from './target/endpoint.ts';
import { firstListedModel, openServer } from './target/server.ts';
import { LIVE_DEFAULTS, type TargetSettings } from './target/settings.ts';

export async function openLiveTarget(opening: Access, signal: AbortSignal): Promise<LiveTarget> {
  // A buffered answer is silent until the model has finished.
  const target = { timeout: LIVE_DEFAULTS.timeout, ...opening.target };
  if (target.gguf !== undefined) return openReference(target.gguf, target);

  const server = await openServer({ ...opening, target }, {}, signal);
  try {
    const { endpoint } = server;
    const { url } = endpoint;
    const model = target.model ?? (await firstListedModel(endpoint));
    if (model === undefined) {
      throw new CallproofError(
        'setup',
        `${url} lists no model. Check that the server is running and that --url is its API base (most end in /v1), or name one with --model.`,
      );
    }
    const isOurs = target.start !== undefined;
    return {
      ...server,
      description: { name: target.name ?? new URL(url).hostname, version: server.version, url, model },
      hardware: isOurs ? describeHardware() : undefined,
      setupHint: isOurs
        ? `Check that the server has the model "${model}" (--model). Its log is ${opening.logPath}.`
        : `Check that the server is running, that --url is its API base (most end in /v1), that it has the model "${model}" (--model), and that CALLPROOF_API_KEY holds its key if it needs one.`,
    };
  } catch (error) {
    await server.close();
    throw error;
  }
}

async function openReference(path: string, target: TargetSettings): Promise<LiveTarget> {
  const { openGgufBackend } = await import('../reference/backends/gguf/open-gguf-backend.ts');
  const backend = await openGgufBackend(path);
  const server = await startReferenceServer({ backend });
  const hardware = describeHardware();
  return {
    endpoint: endpointOf({ target }, server.url),
    description: {
      name: target.name ?? 'reference',
      version: `${packageVersion()} on node-llama-cpp ${backend.libraryVersion}`,
      url: undefined,
      model: target.model ?? backend.modelId,
    },
    hardware: { ...hardware, gpus: backend.device === 'cpu' ? [] : [backend.device] },
    setupHint: `Check that ${path} is a chat model.`,
    async close() {
      await server.close();
      await backend.close();
    },
  };
}

export function describeHardware(): Hardware {
  const query = spawnSync('nvidia-smi', ['--query-gpu=name,memory.total', '--format=csv,noheader'], {
    encoding: 'utf8',
    timeout: 5000,
  });
  return {
    platform: `${platform()} ${arch()}`,
    cpu: cpus()[0]?.model.trim() || 'unknown CPU',
    cores: availableParallelism(),
    memoryGiB: Math.round(totalmem() / 2 ** 30),
    gpus: query.status === 0 ? query.stdout.split(/\r?\n/).filter(Boolean) : [],
  };
}
