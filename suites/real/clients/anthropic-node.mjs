import { answering, load, serve } from './serve.mjs';

const { Anthropic } = load('@anthropic-ai/sdk');

async function read(job) {
  const { messages } = new Anthropic({ ...answering(job), maxRetries: 0 });
  const tools = job.tools.map(({ name, parameters }) => ({ name, input_schema: parameters }));
  const request = { model: 'm', max_tokens: 100, messages: [], tools };
  const { role, content, stop_reason, usage } = await (job.stream
    ? messages.stream(request).finalMessage()
    : messages.create(request));
  const ofType = (wanted) => content.filter(({ type }) => type === wanted);
  return {
    role,
    text: ofType('text').reduce((all, { text }) => all + text, ''),
    reasoning: ofType('thinking').reduce((all, { thinking }) => all + thinking, ''),
    calls: ofType('tool_use').map(({ id, name, input }) => ({ id, call: [name, input] })),
    finish: stop_reason,
    usage: [usage?.input_tokens, usage?.output_tokens],
  };
}

await serve({ messages: [read] });
