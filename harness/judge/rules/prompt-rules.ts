import type { PromptRule } from '../prompt/prompt-rule.ts';
import { promptCalls } from './prompt/calls.ts';
import { promptGenerationPrompt } from './prompt/generation-prompt.ts';
import { promptMessages } from './prompt/messages.ts';
import { promptOrder } from './prompt/order.ts';
import { promptPrefix } from './prompt/prefix.ts';
import { promptReasoning } from './prompt/reasoning.ts';
import { promptResults } from './prompt/results.ts';
import { promptSchema } from './prompt/schema.ts';
import { promptSpecialTokens } from './prompt/special-tokens.ts';
import { promptSwitches } from './prompt/switches.ts';
import { promptTemplate } from './prompt/template.ts';
import { promptTools } from './prompt/tools.ts';

export const PROMPT_RULES: readonly PromptRule[] = [
  promptTools,
  promptSchema,
  promptMessages,
  promptOrder,
  promptCalls,
  promptResults,
  promptReasoning,
  promptSwitches,
  promptSpecialTokens,
  promptGenerationPrompt,
  promptPrefix,
  promptTemplate,
];
