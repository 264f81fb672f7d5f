/** The part of node-llama-cpp that is used here. Its own types would make it a dependency. */
export interface LlamaLibrary {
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
  tokenize(text: string, specialTokens: boolean): number[];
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
