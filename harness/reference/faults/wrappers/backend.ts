import type { ChatRequest } from '../../../wire/chat-request.ts';
import type { Backend, BackendEvent } from '../../backend.ts';
import type { Wrapper } from '../fault.ts';
import { inContext } from './around.ts';

export function withGenerate(backend: Backend, generate: Backend['generate']): Backend {
  return {
    listModels: () => backend.listModels(),
    dialectFor: backend.dialectFor?.bind(backend),
    chatTemplateFor: backend.chatTemplateFor?.bind(backend),
    generate,
  };
}

function inGenerate(wrap: (backend: Backend) => Backend['generate']): Wrapper {
  return inContext(({ backend }) => ({ backend: withGenerate(backend, wrap(backend)) }));
}

export function inBackendRequest(patch: (request: ChatRequest) => ChatRequest): Wrapper {
  return inGenerate(
    (backend) => (request, signal) => backend.generate({ ...request, ...patch(request) }, signal),
  );
}

export function inBackendEvents(
  change: (events: AsyncIterable<BackendEvent>) => AsyncIterable<BackendEvent>,
): Wrapper {
  return inGenerate((backend) => async (request, signal) => {
    const generation = await backend.generate(request, signal);
    return { ...generation, events: change(generation.events) };
  });
}
