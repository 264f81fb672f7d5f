import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CallproofError, messageOf } from '../../../support/errors.ts';

// Left alone, the library gives a long-context model all the memory that is free.
const USUAL_MOST_TOKENS = 32_768;
// In a model as small as a puppet, threads spend longer waiting for each other than working.
const WORTH_THREADS_BYTES = 32 * 2 ** 20;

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
    const isTiny = model.size < WORTH_THREADS_BYTES;
    const context = await model.createContext({
      contextSize: contextSize ?? { max: USUAL_MOST_TOKENS },
      // The library takes four threads at least, and threads that share a core spin on each other.
      threads: isTiny ? 1 : Math.max(1, Math.min(llama.cpuMathCores, availableParallelism())),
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

/** The part of node-llama-cpp that is used here. Its own types would make it a dependency. */
interface LlamaLibrary {
  getModuleVersion(): Promise<string>;
  getLlama(options: {
    gpu: 'auto';
    build: 'never';
    skipDownload: true;
    progressLogs: false;
    logLevel: 'error';
  }): Promise<Llama>;
}

interface Llama {
  gpu: string | false;
  cpuMathCores: number;
  getGpuDeviceNames(): Promise<string[]>;
  loadModel(options: { modelPath: string }): Promise<LlamaModel>;
  dispose(): Promise<void>;
}

export interface LlamaModel {
  gpuLayers: number;
  tokens: {
    bos: number | null;
    bosString: string | null;
    eosString: string | null;
    shouldPrependBosToken: boolean;
  };
  /** Of its weights, in bytes. */
  size: number;
  tokenize(text: string, specialTokens: boolean): number[];
  detokenize(tokens: number[], specialTokens: boolean): string;
  isEogToken(token: number): boolean;
  createContext(options: {
    contextSize: number | { max: number };
    threads: number;
  }): Promise<{ getSequence(): LlamaSequence }>;
}

export interface Sampling {
  temperature: number;
  topP: number;
  topK: number;
  minP: number;
  seed: number;
}

export interface LlamaSequence {
  contextSize: number;
  nextTokenIndex: number;
  adaptStateToTokens(tokens: number[], allowShift: boolean): Promise<void>;
  evaluateWithoutGeneratingNewTokens(tokens: number[]): Promise<void>;
  evaluate(tokens: number[], options: Sampling & { yieldEogToken: true }): AsyncIterable<number>;
}

const NAME = 'node-llama-cpp';

/** Under `npx` or a global install, the user's own packages are not beside ours. */
async function importLlamaLibrary(): Promise<LlamaLibrary> {
  const entry = resolveFrom(import.meta.url) ?? resolveFrom(resolve('package.json'));
  if (entry) return import(pathToFileURL(entry).href);
  throw new CallproofError(
    'setup',
    `--gguf needs ${NAME}, which is not installed. In this folder, run: npm install --ignore-scripts ${NAME}`,
  );
}

function resolveFrom(file: string): string | undefined {
  try {
    return createRequire(file).resolve(NAME);
  } catch {
    return undefined;
  }
}
