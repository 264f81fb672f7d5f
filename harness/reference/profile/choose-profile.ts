import type { ChatRequest } from '../../wire/chat-request.ts';
import type { ReferenceSettings } from '../context.ts';
import { PARSED_DIALECTS } from '../parse/create-turn-parser.ts';
import { dialectOfTemplate, isMimoModel } from './dialect-of-template.ts';

interface Profile {
  dialect: string | undefined;
  opensReasoning(sent: ChatRequest): boolean;
}

/** How to read the answer to this request. */
export async function chooseProfile(request: ChatRequest, settings: ReferenceSettings): Promise<Profile> {
  const { dialect: named = 'auto', chatTemplate, onError } = settings;
  const found = named === 'auto' ? await detectDialect(request, settings) : named;
  const dialect = PARSED_DIALECTS.find((parsed) => parsed === found);
  // The backend's own template is no evidence here: we do not know the settings with which it renders.
  if (chatTemplate === undefined) return { dialect, opensReasoning: () => false };
  const { templateOpensReasoning } = await import('./template-opens-reasoning.ts');
  return {
    dialect,
    opensReasoning(sent) {
      try {
        return templateOpensReasoning(chatTemplate, sent);
      } catch (error) {
        onError?.(error);
        return false;
      }
    },
  };
}

async function detectDialect(request: ChatRequest, settings: ReferenceSettings): Promise<string | undefined> {
  const { backend, chatTemplate, onError } = settings;
  // An override that rendered the tools has set the syntax. Without tools the model keeps its own habits.
  const overrideDecides = chatTemplate !== undefined && Boolean(request.tools?.length);
  const ways = [
    () => backend.dialectFor?.(request),
    // MiMo's template has the same markers as Qwen's, so its name is asked first.
    () => (isMimoModel(request.model) ? 'mimo' : undefined),
    () => dialectOfTemplate(chatTemplate ?? ''),
    async () =>
      overrideDecides ? undefined : dialectOfTemplate((await backend.chatTemplateFor?.(request)) ?? ''),
  ];
  for (const way of ways) {
    try {
      const dialect = await way();
      if (dialect !== undefined) return dialect;
    } catch (error) {
      onError?.(error);
    }
  }
  return undefined;
}
