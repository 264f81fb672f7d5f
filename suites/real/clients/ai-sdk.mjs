import { answering, load, serve } from './serve.mjs';

const { generateText, jsonSchema, streamText } = load('ai');
const { createAnthropic } = load('@ai-sdk/anthropic');
const { createOpenAI, openai } = load('@ai-sdk/openai');
const { createOpenAICompatible } = load('@ai-sdk/openai-compatible');
globalThis.AI_SDK_LOG_WARNINGS = false;

async function streamed(options) {
  const result = { text: '', reasoningText: '', toolCalls: [] };
  for await (const part of streamText({ ...options, onError() {} }).fullStream) {
    if (part.type === 'text-delta') result.text += part.text;
    if (part.type === 'reasoning-delta') result.reasoningText += part.text;
    if (part.type === 'tool-call') result.toolCalls.push(part);
    if (part.type === 'error') result.reported ??= String(part.error?.message ?? JSON.stringify(part.error));
    if (part.type === 'finish')
      Object.assign(result, { finishReason: part.finishReason, usage: part.totalUsage });
  }
  return result;
}

const reading = (modelOf) => async (job) => {
  const tools = job.tools.map(({ name, parameters, freeform }) => [
    name,
    freeform && job.api === 'responses'
      ? openai.tools.customTool({ name })
      : { inputSchema: jsonSchema(parameters) },
  ]);
  const options = {
    model: modelOf(answering(job)),
    prompt: 'Hi',
    tools: Object.fromEntries(tools),
    maxRetries: 0,
  };
  const result = await (job.stream ? streamed(options) : generateText(options));
  return {
    reported: result.reported,
    text: result.text,
    reasoning: result.reasoningText,
    calls: result.toolCalls.map(({ toolCallId, toolName, input, invalid }) => ({
      id: toolCallId,
      call: [toolName, input, invalid],
    })),
    finish: result.finishReason,
    usage: [result.usage?.inputTokens, result.usage?.outputTokens],
  };
};

await serve({
  chat: [
    reading((settings) => createOpenAI(settings).chat('m')),
    reading((settings) => createOpenAICompatible({ ...settings, name: 'local' }).chatModel('m')),
  ],
  responses: [reading((settings) => createOpenAI(settings).responses('m'))],
  messages: [reading((settings) => createAnthropic(settings).messages('m'))],
});
