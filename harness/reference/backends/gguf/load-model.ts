import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { CallproofError, messageOf } from '../../../support/errors.ts';
import { importLlamaLibrary } from './import-llama-library.ts';
import type { LlamaModel, LlamaSequence } from './llama-library.ts';

// Left alone, the library gives a long-context model all the memory that is free.
const USUAL_MOST_TOKENS = 32_768;

export interface LoadedModel {
  model: LlamaModel;
  sequence: LlamaSequence;
  libraryVersion: string;
  device: string;
  dispose(): Promise<void>;
}

export async function loadModel(path: string, contextSize?: number): Promise<LoadedModel> {
  const library = await importLlamaLibrary();
  const llama = await library
    .getLlama({ gpu: 'auto', build: 'never', skipDownload: true, progressLogs: false, logLevel: 'error' })
    .catch((error: unknown) => {
      throw new CallproofError(
        'setup',
        `No prebuilt binary of node-llama-cpp loads here (${messageOf(error)}), and callproof never builds one. ` +
          'Install it again with its optional packages, or serve the model yourself and use its URL.',
      );
    });
  try {
    const model = await llama.loadModel({ modelPath: resolve(path) });
    const context = await model.createContext({
      contextSize: contextSize ?? { max: USUAL_MOST_TOKENS },
      // The library takes four threads at least, and threads that share a core spin on each other.
      threads: Math.max(1, Math.min(llama.cpuMathCores, availableParallelism())),
    });
    const usesGpu = llama.gpu && model.gpuLayers > 0;
    return {
      model,
      sequence: context.getSequence(),
      libraryVersion: await library.getModuleVersion(),
      device: usesGpu ? `${llama.gpu}: ${(await llama.getGpuDeviceNames()).join(', ')}` : 'cpu',
      dispose: () => llama.dispose(),
    };
  } catch (error) {
    await llama.dispose();
    throw new CallproofError(
      'setup',
      `node-llama-cpp cannot load ${path} (${messageOf(error)}). Check that the file is whole and fits in memory.`,
    );
  }
}
