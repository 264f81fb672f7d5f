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
  reasoning: THINK,
  endTokens: ['<|user|>', '<|observation|>', '<|endoftext|>'],
};

// Each version reads the others' blocks too: only the spelling differs.
const DSML: Grammar = {
  framings: [
    dsml('', 'tool_calls', 'function_calls'),
    dsml('', 'function_calls', 'tool_calls'),
    dsml(' ', 'calls', 'tool_calls'),
  ],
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
    framings: [section('<minimax:tool_call>', ['</minimax:tool_call>'], invokeTags(''))],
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
      section('<|open|>tools<|sep|>', ['<|close|>tools<|sep|>'], {
        callOpen: '<|open|>call ',
        callClose: '<|close|>call<|sep|>',
        parameterOpen: '<|open|>argument ',
        parameterClose: '<|close|>argument<|sep|>',
        tagEnd: '<|sep|>',
      }),
    ],
    reasoning: { open: '<|open|>think<|sep|>', close: '<|close|>think<|sep|>' },
    silent: ['<|open|>response<|sep|>', '<|close|>response<|sep|>', '<|close|>message<|sep|>'],
    endTokens: ['<|end_of_msg|>'],
  },
};

function section(open: string, [close, ...strays]: [string, ...string[]], tags: AttributeTags): Framing {
  return enclosed({ open, close, strays, call: attributeTags(tags), callOpen: tags.callOpen, section: true });
}

function dsml(space: string, block: string, misspelling: string): Framing {
  const prefix = `｜DSML｜${space}`;
  return section(
    `<${prefix}${block}>`,
    [`</${prefix}${block}>`, `</${prefix}${misspelling}>`],
    invokeTags(prefix),
  );
}
