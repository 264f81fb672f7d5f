import { isObject, type JsonObject } from '../../support/json.ts';
import { APIS, DEFAULT_API } from '../../wire/apis.ts';
import type { ChatRequest } from '../../wire/chat-request.ts';
import type { Backend } from '../backend.ts';
import { readUpstreamReply } from './read-upstream-reply.ts';
import { askUpstream, readJson } from './upstream-client.ts';

const LOOKUP_TIMEOUT_MS = 5000;
const PROPS_LIFETIME_MS = 60_000;

interface UpstreamOptions {
  /** The API base, such as `http://127.0.0.1:8080/v1`. */
  url: string;
  apiKey?: string;
  /** The prompt ends inside a reasoning block, unless a request turns thinking off. */
  reasoningOpen?: boolean;
}

/** A Chat Completions server as the source of emissions. */
export function upstreamBackend({ url, apiKey, reasoningOpen = false }: UpstreamOptions): Backend {
  const endpoint = (path: string): URL => {
    const address = new URL(url);
    address.pathname = `${address.pathname.replace(/\/+$/, '')}/${path}`;
    return address;
  };
  const lookUp = async (path: string): Promise<JsonObject> => {
    const body = await readJson(
      await askUpstream(endpoint(path), apiKey, AbortSignal.timeout(LOOKUP_TIMEOUT_MS)),
    );
    return isObject(body) ? body : {};
  };
  let props: { value: Promise<JsonObject>; expires: number } | undefined;

  return {
    async listModels() {
      const { data } = await lookUp('models');
      const models: unknown[] = Array.isArray(data) ? data : [];
      return models.flatMap((model) => (isObject(model) && typeof model.id === 'string' ? [model.id] : []));
    },
    async chatTemplateFor(request) {
      if (!props || props.expires < Date.now()) {
        // Only llama-server has this path, beside its API base.
        props = { value: lookUp('../props').catch(() => ({})), expires: Date.now() + PROPS_LIFETIME_MS };
      }
      const { chat_template: usual, chat_template_tool_use: withTools } = await props.value;
      const template = (request.tools?.length && withTools) || usual;
      return typeof template === 'string' ? template : undefined;
    },
    async generate(request, signal) {
      const { stream_options: options, ...buffered } = request;
      const body = request.stream
        ? { ...request, stream_options: { ...options, include_usage: true } }
        : buffered;
      const response = await askUpstream(endpoint(APIS[DEFAULT_API].path.slice(1)), apiKey, signal, body);
      return {
        reasoningOpen: reasoningOpen && !turnsThinkingOff(request),
        events: readUpstreamReply(response, request.stream === true),
      };
    },
  };
}

function turnsThinkingOff({
  enable_thinking,
  chat_template_kwargs: kwargs,
  reasoning_effort,
}: ChatRequest): boolean {
  return (
    enable_thinking === false ||
    reasoning_effort === 'none' ||
    (isObject(kwargs) && kwargs.enable_thinking === false)
  );
}
