import { answering, load, serve } from './serve.mjs';

const { ChatOpenAICompletions, ChatOpenAIResponses } = load('@langchain/openai');

const reading = (Model) => async (job) => {
  const { apiKey, ...configuration } = answering(job);
  const model = new Model({ model: 'm', apiKey, configuration, maxRetries: 0 });
  let message;
  if (job.stream)
    for await (const chunk of await model.stream('Hi')) message = message?.concat(chunk) ?? chunk;
  else message = await model.invoke('Hi');
  const { additional_kwargs: extra, response_metadata: metadata, usage_metadata: usage } = message ?? {};
  return {
    text: message?.text,
    reasoning:
      extra?.reasoning_content ?? extra?.reasoning?.summary?.map?.((part) => part?.text).join('') ?? '',
    calls: (message?.tool_calls ?? []).map(({ id, name, args }) => ({ id, call: [name, args] })),
    finish: metadata?.finish_reason ?? metadata?.status,
    usage: [usage?.input_tokens, usage?.output_tokens],
  };
};

await serve({ chat: [reading(ChatOpenAICompletions)], responses: [reading(ChatOpenAIResponses)] });
