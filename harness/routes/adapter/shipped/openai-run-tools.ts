import type { OpenAI } from 'openai';
import type { RunnableToolFunctionWithoutParse } from 'openai/lib/RunnableFunction';
import type { FunctionTool } from '../../../wire/chat-request.ts';
import type { AdapterCall, Looped, LoopJob } from '../adapter.ts';
import { loadLibrary, serveAdapter } from './serve-adapter.ts';

const { library, version } = loadLibrary<{ OpenAI: typeof OpenAI }>('openai');

async function loop(job: LoopJob): Promise<Looped> {
  const runs: AdapterCall[] = [];
  const tools = (job.tools as FunctionTool[]).map(({ function: declared }) => ({
    type: 'function',
    function: {
      ...declared,
      // With no `parse`, the tool gets the arguments as text. A strict tool gets what the library parsed.
      function(given: unknown): string {
        const text = typeof given === 'string' ? given : JSON.stringify(given);
        return job.results[runs.push({ name: declared.name, arguments: text }) - 1] ?? '';
      },
    },
  })) as unknown as RunnableToolFunctionWithoutParse[];

  const { completions } = new library.OpenAI({ baseURL: job.url, apiKey: 'unused', maxRetries: 0 }).chat;
  const body = { model: job.model, messages: job.messages as OpenAI.ChatCompletionMessageParam[], tools };
  const runner = job.stream ? completions.runTools({ ...body, stream: true }) : completions.runTools(body);
  return { content: await runner.finalContent(), tool_calls: runs };
}

await serveAdapter({ describe: () => ({ name: 'openai runTools', version, loop: true }), loop });
