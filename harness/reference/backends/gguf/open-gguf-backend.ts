import { basename } from 'node:path';
import { readGgufMetadata } from '../../../puppet/formats/gguf.ts';
import { stopSequences, tokenLimit } from '../../../wire/chat-request.ts';
import { ApiError } from '../../api-error.ts';
import type { Backend } from '../../backend.ts';
import { endsInsideReasoning } from '../../profile/template-opens-reasoning.ts';
import { type LlamaModel, type LoadedModel, loadModel } from './load-model.ts';
import { type ModelTemplates, modelTemplates } from './model-templates.ts';
import { SingleSlot } from './single-slot.ts';
import { type Engine, readSampling, tokenSpeller, writeAnswer } from './write-answer.ts';

interface GgufOptions {
  /** Jinja source to render instead of the model's own. */
  chatTemplate?: string;
  /** In tokens. */
  contextSize?: number;
}

interface GgufBackend extends Backend {
  /** The file's name without `.gguf`. */
  modelId: string;
  /** The version of node-llama-cpp. */
  libraryVersion: string;
  /** `cpu`, or the kind of GPU and its name, such as `cuda: NVIDIA L4`. */
  device: string;
  contextSize: number;
  /** Cancels what is running and frees the model. */
  close(): Promise<void>;
}

/** A model that node-llama-cpp runs in this process, as the source of emissions. */
export async function openGgufBackend(path: string, options: GgufOptions = {}): Promise<GgufBackend> {
  const metadata = await readGgufMetadata(path);
  const spell = tokenSpeller(metadata);
  const modelId = basename(path).replace(/\.gguf$/i, '');
  const loaded = await loadModel(path, options.contextSize);
  const { model, sequence } = loaded;
  try {
    const templates = modelTemplates(
      { modelId, metadata, override: options.chatTemplate },
      { bos_token: model.tokens.bosString ?? '', eos_token: model.tokens.eosString ?? '' },
    );
    const engine: Engine = { sequence, spell, endsTurn: (token) => model.isEogToken(token) };
    return backendOf(modelId, loaded, engine, templates);
  } catch (error) {
    await loaded.dispose();
    throw error;
  }
}

function backendOf(
  modelId: string,
  loaded: LoadedModel,
  engine: Engine,
  templates: ModelTemplates,
): GgufBackend {
  const { contextSize } = engine.sequence;
  const slot = new SingleSlot();
  return {
    modelId,
    libraryVersion: loaded.libraryVersion,
    device: loaded.device,
    contextSize,
    listModels: async () => [modelId],
    dialectFor: templates.dialectFor,
    async generate(request, signal) {
      const sampling = readSampling(request);
      const text = templates.render(request);
      const prompt = tokenizePrompt(loaded.model, text);
      if (process.env.CALLPROOF_LOG_PROMPTS)
        console.error(`callproof prompt=${JSON.stringify(loaded.model.detokenize(prompt, true))}`);
      const maxTokens = Math.min(tokenLimit(request) ?? contextSize, roomAfter(prompt, contextSize));
      const job = { prompt, sampling, stops: stopSequences(request), maxTokens };
      return {
        reasoningOpen: endsInsideReasoning(text),
        events: slot.run((stop) => writeAnswer(engine, job, stop), signal),
      };
    },
    async close() {
      await slot.close();
      await loaded.dispose();
    },
  };
}

function tokenizePrompt(model: LlamaModel, text: string): number[] {
  if (text === '') throw new ApiError(400, 'The chat template shows nothing of this request.', 'messages');
  const tokens = model.tokenize(text, true);
  const { bos, shouldPrependBosToken } = model.tokens;
  // Most templates write the token themselves, and a second one harms the answer.
  return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
}

function roomAfter(prompt: readonly number[], contextSize: number): number {
  // The library keeps the last place free, and would silently drop the start of the prompt to do so.
  const room = contextSize - 1 - prompt.length;
  if (room > 0) return room;
  throw new ApiError(
    400,
    `The prompt has ${prompt.length} tokens, which leaves no room in a context length of ${contextSize}. Shorten it.`,
    'messages',
  );
}
