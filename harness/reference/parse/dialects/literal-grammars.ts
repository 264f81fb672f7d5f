import { enclosed } from '../framings/enclosed.ts';
import { firstOf } from '../framings/framing.ts';
import { jsonCalls, unmarkedJson } from '../framings/json-calls.ts';
import { gemmaCall } from '../framings/named-calls.ts';
import { pythonCalls, UNMARKED_PYTHON_LIST } from '../framings/python-calls.ts';
import { type Grammar, THINK } from './grammar.ts';

const PYTHON_OR_JSON = firstOf(pythonCalls, jsonCalls);

/** Dialects whose arguments are Gemma's or Python's literals. */
export const LITERAL_GRAMMARS: Record<string, Grammar> = {
  gemma4: {
    framings: [],
    spellings: new Map([['<|tool_call>', ['<|tool_call>', '<|tool_call|>']]]),
    reasoning: { open: '<|channel>thought', close: '<channel|>' },
    reasoningReopens: true,
    endTokens: ['<turn|>', '<|tool_response>'],
  },
  functiongemma: {
    framings: [
      enclosed({ open: '<start_function_call>', close: '<end_function_call>', call: gemmaCall('<escape>') }),
    ],
    endTokens: ['<end_of_turn>', '<start_function_response>'],
  },
  pythonic: {
    framings: [
      enclosed({ open: '<|python_start|>', close: '<|python_end|>', call: PYTHON_OR_JSON }),
      UNMARKED_PYTHON_LIST,
      unmarkedJson(),
    ],
    endTokens: ['<|eot|>', '<|eom|>'],
  },
  lfm2: {
    framings: [enclosed({ open: '<|tool_call_start|>', close: '<|tool_call_end|>', call: PYTHON_OR_JSON })],
    reasoning: THINK,
    endTokens: ['<|im_end|>'],
  },
  olmo3: {
    framings: [enclosed({ open: '<function_calls>', close: '</function_calls>', call: PYTHON_OR_JSON })],
    reasoning: THINK,
    endTokens: ['<|im_end|>'],
  },
};
