import { CallproofError } from '../../../support/errors.ts';
import type { ChatRequest } from '../../../wire/chat-request.ts';
import { dialectOfTemplate, isMimoModel } from '../../profile/dialect-of-template.ts';
import { type ChatTemplate, compileTemplate, type TemplateTokens } from './compile-template.ts';

interface TemplateSources {
  modelId: string;
  metadata: ReadonlyMap<string, unknown>;
  override?: string;
}

export interface ModelTemplates {
  render(request: ChatRequest): string;
  dialectFor(request: ChatRequest): string | undefined;
}

/** Some models have a second template for tools, and an answer is read by the one that rendered its prompt. */
export function modelTemplates(sources: TemplateSources, tokens: TemplateTokens): ModelTemplates {
  const { modelId, metadata, override } = sources;
  const [own, ownForTools] = ['tokenizer.chat_template', 'tokenizer.chat_template.tool_use'].map((key) => {
    const source = metadata.get(key);
    return typeof source === 'string' && source.trim() !== '' ? source : undefined;
  });
  const source = override ?? own ?? ownForTools;
  if (!source?.trim()) {
    throw new CallproofError('file', 'The model has no chat template. Give serve one with --chat-template.');
  }
  const usual = compileTemplate(source, tokens);
  const forTools = override === undefined && ownForTools ? compileTemplate(ownForTools, tokens) : usual;
  // Without tools in the prompt, a model keeps its own habits whatever an override looks like.
  const ownDialect = dialectOfTemplate(own ?? '');
  const templateFor = (request: ChatRequest): ChatTemplate => (involvesTools(request) ? forTools : usual);

  return {
    render: (request) => templateFor(request).render(request),
    dialectFor(request) {
      const { dialect, showsTools } = templateFor(request);
      if (involvesTools(request) && !(showsTools && dialect)) return 'emulated';
      // MiMo's template has the same markers as Qwen's.
      return isMimoModel(modelId) || isMimoModel(request.model) ? 'mimo' : (dialect ?? ownDialect);
    },
  };
}

function involvesTools({ tools, messages = [] }: ChatRequest): boolean {
  return (
    Boolean(tools?.length) || messages.some(({ role, tool_calls }) => role === 'tool' || tool_calls?.length)
  );
}
