import { DEEPSEEK_CALL, DEEPSEEK_CALL_OPEN, KIMI_CALL, KIMI_CALL_OPEN } from '../framings/delimited-calls.ts';
import { enclosed } from '../framings/enclosed.ts';
import { firstOf } from '../framings/framing.ts';
import { jsonCalls, LONE_JSON_LIST, unmarkedJson } from '../framings/json-calls.ts';
import { prefixed } from '../framings/prefixed.ts';
import { builtInCall } from '../framings/python-calls.ts';
import { scanHarmony } from '../scan/scan-harmony.ts';
import { type Grammar, THINK } from './grammar.ts';

const DEEPSEEK: Grammar = {
  framings: [
    enclosed({
      open: '<｜tool▁calls▁begin｜>',
      close: '<｜tool▁calls▁end｜>',
      call: DEEPSEEK_CALL,
      callOpen: DEEPSEEK_CALL_OPEN,
      section: true,
    }),
  ],
  reasoning: THINK,
  endTokens: ['<｜end▁of▁sentence｜>'],
};

// Mistral's two marked forms are among the common framings.
const MISTRAL: Grammar = {
  framings: [LONE_JSON_LIST],
  reasoning: { open: '[THINK]', close: '[/THINK]' },
  endTokens: ['</s>'],
};

/** Dialects whose arguments are JSON. */
export const JSON_GRAMMARS: Record<string, Grammar> = {
  hermes: {
    framings: [unmarkedJson('</tool_call>')],
    reasoning: THINK,
    endTokens: ['<|im_end|>', '<|end_of_text|>'],
  },
  emulated: { framings: [prefixed(['TOOL_CALL:', 'TOOL_CALL'], jsonCalls)], reasoning: THINK, endTokens: [] },
  harmony: { framings: [], endTokens: [], scan: scanHarmony },
  'deepseek-v3': DEEPSEEK,
  'deepseek-v3.1': DEEPSEEK,
  'kimi-k2': {
    framings: [
      enclosed({
        open: '<|tool_calls_section_begin|>',
        close: '<|tool_calls_section_end|>',
        call: KIMI_CALL,
        callOpen: KIMI_CALL_OPEN,
        section: true,
      }),
    ],
    spellings: new Map([
      ['<|tool_calls_section_begin|>', ['<|tool_calls_section_begin|>', '<|tool_call_section_begin|>']],
      ['<|tool_calls_section_end|>', ['<|tool_calls_section_end|>', '<|tool_call_section_end|>']],
    ]),
    reasoning: THINK,
    endTokens: ['<|im_end|>'],
  },
  'mistral-json': MISTRAL,
  'mistral-args': MISTRAL,
  'llama3-json': {
    framings: [prefixed(['<|python_tag|>'], firstOf(jsonCalls, builtInCall), [';']), unmarkedJson()],
    endTokens: ['<|eot_id|>', '<|eom_id|>'],
  },
  'granite-3': {
    framings: [prefixed(['<|tool_call|>', '<tool_call>'], jsonCalls, ['</tool_call>'])],
    reasoning: THINK,
    answer: { open: '<response>', close: '</response>' },
    endTokens: ['<|end_of_text|>'],
  },
  cohere: {
    framings: [
      enclosed({ open: '<|START_ACTION|>', close: '<|END_ACTION|>', call: jsonCalls }),
      { ...prefixed(['Action:'], jsonCalls), unmarked: true },
    ],
    reasoning: { open: '<|START_THINKING|>', close: '<|END_THINKING|>' },
    endsReasoning: ['<|START_RESPONSE|>', '<|START_TEXT|>'],
    endsAnswer: ['<|END_RESPONSE|>', '<|END_TEXT|>'],
    silent: ['<|START_RESPONSE|>', '<|START_TEXT|>', '<|END_THINKING|>'],
    endTokens: ['<|END_OF_TURN_TOKEN|>'],
  },
  'phi4-mini': {
    framings: [
      { ...prefixed(['functools'], jsonCalls), unmarked: true },
      enclosed({ open: '<|tool_call|>', close: '<|/tool_call|>', call: jsonCalls }),
    ],
    endTokens: ['<|end|>'],
  },
};
