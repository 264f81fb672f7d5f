import { answering, load, serve } from './serve.mjs';

// Strict tools make the helpers parse the arguments, which is the harder test.
const strictly = ({ name, parameters }) => ({ name, parameters, strict: true });
const plainly = ({ name, parameters }) => ({ name, parameters });

const chat = (declare) => (OpenAI) => async (job) => {
  const { completions } = new OpenAI({ ...answering(job), maxRetries: 0 }).chat;
  const tools = job.tools.map((tool) =>
    tool.freeform
      ? { type: 'custom', custom: { name: tool.name } }
      : { type: 'function', function: declare(tool) },
  );
  const request = { model: 'm', messages: [], tools };
  const { choices, usage } = await (job.stream
    ? completions.stream(request).finalChatCompletion()
    : completions.create(request));
  const [{ message, finish_reason: finish }] = choices;
  return {
    role: message.role,
    text: [choices.map((choice) => choice.message.content || ''), message.refusal || ''],
    calls: (message.tool_calls ?? []).map(({ id, type, function: called, custom }) => ({
      id,
      call: [type, (called ?? custom)?.name, called?.arguments ?? custom?.input],
    })),
    finish,
    usage: [usage?.prompt_tokens, usage?.completion_tokens],
  };
};

const responses = (OpenAI) => async (job) => {
  const client = new OpenAI({ ...answering(job), maxRetries: 0 });
  const tools = job.tools.map((tool) =>
    tool.freeform ? { type: 'custom', name: tool.name } : { type: 'function', ...strictly(tool) },
  );
  const request = { model: 'm', input: 'Hi', tools };
  const running = {};
  const stream = job.stream && client.responses.stream(request);
  for (const family of stream ? ['output_text', 'function_call_arguments'] : []) {
    stream.on(`response.${family}.delta`, ({ snapshot }) => {
      running[family] = snapshot;
    });
  }
  const response = await (stream ? stream.finalResponse() : client.responses.create(request));
  const { output, usage, error } = response;
  const ofType = (...types) => output.filter(({ type }) => types.includes(type));
  return {
    reported: error?.message,
    text: [
      response.output_text,
      ofType('message').flatMap(({ content }) => [content].flat().flatMap((part) => part?.refusal ?? [])),
    ],
    reasoning: ofType('reasoning')
      .flatMap(({ summary, content }) => [summary, content].flat().map((part) => part?.text))
      .join(''),
    calls: ofType('function_call', 'custom_tool_call').map((item) => ({
      id: item.call_id,
      call: [item.name, item.arguments ?? item.input],
    })),
    finish: [response.status, response.status === 'incomplete' ? response.incomplete_details?.reason : null],
    usage: [usage?.input_tokens, usage?.output_tokens],
    running,
  };
};

const versions = ['openai-6', 'openai'].map((name) => load(name).OpenAI);
await serve({
  chat: [...versions.map(chat(strictly)), ...versions.map(chat(plainly))],
  responses: versions.map(responses),
});
