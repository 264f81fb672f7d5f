import { jsonCalls, unmarkedJson } from '../framings/json-calls.ts';
import { prefixed } from '../framings/prefixed.ts';
import { commonFramings } from './common-framings.ts';
import { type Grammar, THINK } from './grammar.ts';

const COMMON = commonFramings();

export const GRAMMARS: ReadonlyMap<string, Grammar> = new Map(
  Object.entries<Grammar>({
    hermes: {
      framings: [...COMMON, unmarkedJson('</tool_call>')],
      reasoning: THINK,
      endTokens: ['<|im_end|>', '<|end_of_text|>'],
    },
    'qwen3-xml': { framings: COMMON, reasoning: THINK, endTokens: ['<|im_end|>'] },
    mimo: {
      framings: commonFramings('verbatim'),
      reasoning: THINK,
      endTokens: ['<|im_end|>'],
      rawBodies: true,
    },
    gemma4: {
      framings: COMMON,
      reasoning: { open: '<|channel>thought', close: '<channel|>' },
      endTokens: ['<turn|>', '<|tool_response>'],
    },
    emulated: {
      framings: [prefixed(['TOOL_CALL:', 'TOOL_CALL'], jsonCalls), ...COMMON],
      reasoning: THINK,
      endTokens: [],
    },
  }),
);
