import { ReadableStream } from 'node:stream/web';
import type { FunctionTool } from '../../../wire/chat-request.ts';
import type { Feature, Parsed, ParseJob } from '../adapter.ts';
import { loadLibrary, serveAdapter } from './serve-adapter.ts';

/** The few fields of the AI SDK's content and stream parts that matter here. */
interface Part {
  type: string;
  id?: string;
  text?: string;
  delta?: string;
  toolName?: string;
  input?: string;
  error?: unknown;
}

interface LanguageModel {
  doGenerate(options: object): Promise<{ content: Part[] }>;
  doStream(options: object): Promise<{ stream: ReadableStream<Part> }>;
}

const MIDDLEWARE: Record<string, string> = {
  hermes: 'hermesToolMiddleware',
  'qwen3-xml': 'qwen3CoderToolMiddleware',
};
const FEATURES: Feature[] = ['text', 'deltas'];
const NAME = '@ai-sdk-tool/parser';

const { library: middleware, version } = loadLibrary<Record<string, unknown>>(NAME);
const { library: ai } = loadLibrary<{ wrapLanguageModel(options: object): LanguageModel }>('ai');

/** A provider's model that writes the job's text. */
function modelOf({ text, deltas = [], end }: ParseJob): LanguageModel {
  const usage = { inputTokens: {}, outputTokens: {} };
  const ending = { finishReason: { unified: end, raw: end }, usage };
  const parts = [
    { type: 'stream-start', warnings: [] },
    { type: 'text-start', id: 'text' },
    ...deltas.map((delta) => ({ type: 'text-delta', id: 'text', delta })),
    { type: 'text-end', id: 'text' },
    { type: 'finish', ...ending },
  ];
  return {
    ...{ specificationVersion: 'v3', provider: 'callproof', modelId: 'scripted', supportedUrls: {} },
    doGenerate: async () => ({ content: [{ type: 'text', text }], warnings: [], ...ending }),
    doStream: async () => ({ stream: ReadableStream.from(parts) }),
  };
}

async function parse(job: ParseJob): Promise<Parsed> {
  const model = ai.wrapLanguageModel({
    model: modelOf(job),
    middleware: middleware[MIDDLEWARE[job.dialect] as string],
  });
  const tools = (job.tools as FunctionTool[]).map(({ function: { name, description, parameters } }) => ({
    type: 'function',
    name,
    description,
    inputSchema: parameters ?? { type: 'object', properties: {} },
  }));
  // What generateText and streamText pass to a model.
  const options = {
    prompt: [{ role: 'user', content: [{ type: 'text', text: 'Please help with this.' }] }],
    ...(tools.length > 0 && { tools, toolChoice: { type: 'auto' } }),
    // By default a stream hides markup that it cannot read, which is a documented choice and no fault.
    providerOptions: { toolCallMiddleware: { emitRawToolCallTextOnError: true } },
  };

  const parts: Part[] = [];
  if (job.deltas) for await (const part of (await model.doStream(options)).stream) parts.push(part);
  else parts.push(...(await model.doGenerate(options)).content);
  const ofType = (...types: string[]): Part[] => parts.filter(({ type }) => types.includes(type));
  return {
    content: ofType('text', 'text-delta')
      .map((part) => part.delta ?? part.text)
      .join(''),
    tool_calls: ofType('tool-call').map(({ toolName = '', input = '' }) => ({
      name: toolName,
      arguments: input,
    })),
    error: ofType('error').map(({ error }) => String(error))[0],
  };
}

const dialects = Object.fromEntries(Object.keys(MIDDLEWARE).map((dialect) => [dialect, FEATURES]));
await serveAdapter({ describe: () => ({ name: NAME, version, dialects }), parse });
