import { type AttributeTags, attributeTags, invokeTags } from '../framings/attribute-tags.ts';
import { enclosed } from '../framings/enclosed.ts';
import type { Framing } from '../framings/framing.ts';
import { FUNCTION_OPEN, functionTags } from '../framings/function-tags.ts';
import { KEY_VALUE_TAGS } from '../framings/key-value-tags.ts';
import { nestedElements } from '../framings/nested-elements.ts';
import { toolCallBlock } from './common-framings.ts';
import { type Grammar, THINK } from './grammar.ts';

const MINIMAX = ']<]minimax[>[';

const GLM: Grammar = {
  framings: [enclosed({ open: '<tool_call>', close: '</tool_call>', call: KEY_VALUE_TAGS })],
  spellings: new Map([['<arg_key>', ['<arg_key><arg_key>', '<arg_key>', '<tool_call>']]]),
  reasoning: THINK,
  endTokens: ['<|user|>', '<|observation|>', '<|endoftext|>'],
};

const DSML_PREFIXES = ['｜DSML｜', '｜DSML｜ ', '｜｜DSML｜｜', '｜｜DSML｜｜ '];
const DSML_BLOCKS = ['tool_calls>', 'function_calls>', 'calls>', 'toolcalls>', 'tool_call>'];

// The versions differ only in spelling, and models mix them.
const DSML: Grammar = {
  framings: [
    section('<｜DSML｜tool_calls>', '</｜DSML｜tool_calls>', { ...invokeTags('｜DSML｜'), reserved: true }),
  ],
  spellings: new Map([
    dsmlSpellings('<', DSML_BLOCKS),
    dsmlSpellings('</', DSML_BLOCKS),
    dsmlSpellings('<', ['invoke ']),
    dsmlSpellings('</', ['invoke>']),
    dsmlSpellings('<', ['parameter '], '<parameter '),
    dsmlSpellings('</', ['parameter>'], '</parameter>'),
  ]),
  reasoning: THINK,
  endTokens: ['<｜end▁of▁sentence｜>'],
};

/** Dialects with a tag for each argument. */
export const TAGGED_GRAMMARS: Record<string, Grammar> = {
  'qwen3-xml': { framings: [], reasoning: THINK, endTokens: ['<|im_end|>'] },
  mimo: {
    framings: [toolCallBlock('verbatim')],
    reasoning: THINK,
    endTokens: ['<|im_end|>'],
    rawBodies: true,
  },
  'seed-oss': {
    framings: [
      enclosed({
        open: '<seed:tool_call>',
        close: '</seed:tool_call>',
        call: functionTags('verbatim'),
        callOpen: FUNCTION_OPEN,
        strays: ['</tool_call>'],
      }),
    ],
    reasoning: { open: '<seed:think>', close: '</seed:think>' },
    endTokens: ['<seed:eos>'],
  },
  'glm-4.5': GLM,
  'glm-4.7': GLM,
  laguna: { ...GLM, endTokens: ['</assistant>'] },
  'minimax-m2': {
    framings: [section('<minimax:tool_call>', '</minimax:tool_call>', invokeTags(''))],
    reasoning: THINK,
    endTokens: ['[e~['],
  },
  'minimax-m3': {
    framings: [
      enclosed({
        open: `${MINIMAX}<tool_call>`,
        close: `${MINIMAX}</tool_call>`,
        call: nestedElements(MINIMAX),
        callOpen: `${MINIMAX}<invoke `,
        section: true,
      }),
    ],
    reasoning: { open: '<mm:think>', close: '</mm:think>' },
    endTokens: ['[e~['],
  },
  'deepseek-v3.2': DSML,
  'deepseek-v4': DSML,
  'deepseek-v4.1': DSML,
  'kimi-k3': {
    framings: [
      section('<|open|>tools<|sep|>', '<|close|>tools<|sep|>', {
        callOpen: '<|open|>call ',
        callClose: '<|close|>call<|sep|>',
        parameterOpen: '<|open|>argument ',
        parameterClose: '<|close|>argument<|sep|>',
        tagEnd: '<|sep|>',
        reserved: true,
      }),
    ],
    reasoning: { open: '<|open|>think<|sep|>', close: '<|close|>think<|sep|>' },
    endsReasoning: ['<|open|>response<|sep|>'],
    endsAnswer: ['<|close|>response<|sep|>', '<|close|>message<|sep|>'],
    silent: ['<|open|>response<|sep|>'],
    endTokens: ['<|end_of_msg|>'],
  },
};

function section(open: string, close: string, tags: AttributeTags): Framing {
  return enclosed({ open, close, call: attributeTags(tags), callOpen: tags.callOpen, section: true });
}

function dsmlSpellings(bracket: string, names: string[], ...others: string[]): [string, string[]] {
  const spellings = DSML_PREFIXES.flatMap((prefix) => names.map((name) => bracket + prefix + name));
  return [`${bracket}｜DSML｜${names[0]}`, [...spellings, ...others]];
}
