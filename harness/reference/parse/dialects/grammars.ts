import {
  DEEPSEEK_CALL,
  DEEPSEEK_CALL_CLOSE,
  DEEPSEEK_CALL_OPEN,
  delimited,
  KIMI_CALL,
  KIMI_CALL_CLOSE,
  KIMI_CALL_OPEN,
} from '../framings/delimited-calls.ts';
import { type Framing, firstOf } from '../framings/framing.ts';
import { bareJsonCalls, jsonCalls, keyedJsonCalls, unmarkedJson } from '../framings/json-calls.ts';
import { enclosed, prefixed, section, unopened } from '../framings/markers.ts';
import {
  BEAM_MESSAGES,
  HARMONY_MESSAGES,
  INKLING_MESSAGES,
  MUSE_MESSAGES,
} from '../framings/message-styles.ts';
import { gemmaCall, mistralCall } from '../framings/named-calls.ts';
import { nestedElements } from '../framings/nested-elements.ts';
import { builtInCall, pythonCalls, UNMARKED_PYTHON_LIST } from '../framings/python-calls.ts';
import { RAW_BODY } from '../framings/raw-body.ts';
import {
  attributeTags,
  FUNCTION_OPEN,
  functionTags,
  invokeTags,
  keyValueTags,
} from '../framings/tag-styles.ts';
import type { Grammar } from './grammar.ts';

const THINK = { open: '<think>', close: '</think>' };

/** Hermes, Qwen, Gemma 4 and Mistral calls, into which models of any family slip. */
const COMMON_FRAMINGS: readonly Framing[] = [
  toolCallBlock('padded'),
  enclosed({ open: '<|tool_call>', close: '<tool_call|>', call: firstOf(gemmaCall('<|"|>'), jsonCalls) }),
  prefixed(['[TOOL_CALLS]'], firstOf(jsonCalls, mistralCall)),
];

/** `<tool_call>` around JSON or function tags. */
function toolCallBlock(layout: 'padded' | 'verbatim'): Framing {
  return enclosed({
    open: '<tool_call>',
    close: '</tool_call>',
    call: firstOf(jsonCalls, functionTags(layout)),
    callOpen: FUNCTION_OPEN,
    strays: ['</tool_calls>', '</function_calls>', '</function>'],
    innerClosers: ['</parameter>'],
  });
}

const UNOPENED_JSON_LIST = unopened({ starts: ['['], call: bareJsonCalls });
const UNOPENED_JSON_OBJECT = unopened({ starts: ['{'], call: bareJsonCalls });

const DEEPSEEK: Grammar = {
  framings: [
    enclosed({
      open: '<｜tool▁calls▁begin｜>',
      close: '<｜tool▁calls▁end｜>',
      call: DEEPSEEK_CALL,
      callOpen: DEEPSEEK_CALL_OPEN,
      innerClosers: [DEEPSEEK_CALL_CLOSE],
      section: true,
    }),
  ],
  reasoning: THINK,
  endTokens: ['<｜end▁of▁sentence｜>'],
};

// Mistral's two marked forms are among the common framings.
const MISTRAL: Grammar = {
  framings: [UNOPENED_JSON_LIST, unopened({ call: mistralCall })],
  reasoning: { open: '[THINK]', close: '[/THINK]' },
  endTokens: ['</s>'],
  // The templates refuse any id but nine letters and digits.
  callId: (_name, _number, random) =>
    random
      .replace(/[^a-z\d]/gi, '')
      .slice(-9)
      .padStart(9, '0'),
};

/** Dialects whose arguments are JSON. */
const JSON_GRAMMARS: Record<string, Grammar> = {
  hermes: {
    framings: [unmarkedJson('</tool_call>'), UNOPENED_JSON_OBJECT],
    reasoning: THINK,
    endTokens: ['<|im_end|>', '<|end_of_text|>'],
  },
  emulated: {
    framings: [prefixed(['TOOL_CALL:', 'TOOL_CALL'], jsonCalls), UNOPENED_JSON_OBJECT],
    reasoning: THINK,
    endTokens: [],
  },
  'deepseek-v3': DEEPSEEK,
  'deepseek-v3.1': DEEPSEEK,
  'kimi-k2': {
    framings: [
      enclosed({
        open: '<|tool_calls_section_begin|>',
        close: '<|tool_calls_section_end|>',
        call: KIMI_CALL,
        callOpen: KIMI_CALL_OPEN,
        innerClosers: [KIMI_CALL_CLOSE],
        section: true,
      }),
    ],
    spellings: new Map([
      ['<|tool_calls_section_begin|>', ['<|tool_calls_section_begin|>', '<|tool_call_section_begin|>']],
      ['<|tool_calls_section_end|>', ['<|tool_calls_section_end|>', '<|tool_call_section_end|>']],
    ]),
    reasoning: THINK,
    endTokens: ['<|im_end|>'],
    callId: (name, number) => `functions.${name}:${number}`,
  },
  'mistral-json': MISTRAL,
  'mistral-args': MISTRAL,
  'llama3-json': {
    framings: [prefixed(['<|python_tag|>'], firstOf(jsonCalls, builtInCall), [';']), unmarkedJson()],
    endTokens: ['<|eot_id|>', '<|eom_id|>'],
  },
  'granite-3': {
    framings: [
      prefixed(['<|tool_call|>', '<tool_call>'], jsonCalls, ['</tool_call>']),
      UNOPENED_JSON_LIST,
      unopened({ call: pythonCalls }),
    ],
    reasoning: THINK,
    answer: { open: '<response>', close: '</response>' },
    endTokens: ['<|end_of_text|>'],
  },
  cohere: {
    framings: [
      enclosed({ open: '<|START_ACTION|>', close: '<|END_ACTION|>', call: jsonCalls }),
      { ...prefixed(['Action:'], jsonCalls), unmarked: true },
      unopened({ starts: ['['], call: bareJsonCalls, close: '<|END_ACTION|>' }),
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
      unopened({ starts: ['[', '{'], call: bareJsonCalls, close: '<|/tool_call|>' }),
    ],
    endTokens: ['<|end|>'],
  },
  apertus: {
    framings: [
      enclosed({
        open: '<|tools_prefix|>',
        close: '<|tools_suffix|>',
        call: firstOf(keyedJsonCalls, jsonCalls),
      }),
      unopened({ starts: ['['], call: keyedJsonCalls, close: '<|tools_suffix|>' }),
    ],
    reasoning: { open: '<|inner_prefix|>', close: '<|inner_suffix|>' },
    endTokens: ['<|assistant_end|>'],
  },
  internlm: {
    framings: [
      enclosed({ open: '<|action_start|><|plugin|>', close: '<|action_end|>', call: jsonCalls }),
      unopened({ starts: ['{'], call: bareJsonCalls, close: '<|action_end|>' }),
    ],
    // Some detokenizers put a space between two special tokens.
    spellings: new Map([
      ['<|action_start|><|plugin|>', ['', ' ', '\n'].map((gap) => `<|action_start|>${gap}<|plugin|>`)],
    ]),
    reasoning: THINK,
    endTokens: ['<|im_end|>'],
  },
  'nemotron-v2': {
    framings: [
      enclosed({ open: '<TOOLCALL>', close: '</TOOLCALL>', call: jsonCalls }),
      unopened({ starts: ['['], call: bareJsonCalls, close: '</TOOLCALL>' }),
    ],
    reasoning: THINK,
    endTokens: ['<SPECIAL_12>'],
  },
};

const MINIMAX = ']<]minimax[>[';

const GLM: Grammar = {
  framings: keyValueBlock((tag) => tag),
  spellings: new Map([['<arg_key>', ['<arg_key><arg_key>', '<arg_key>', '<tool_call>']]]),
  reasoning: THINK,
  endTokens: ['<|user|>', '<|observation|>', '<|endoftext|>'],
};

const HUNYUAN_TAGS = ['think', 'tool_calls', 'tool_call', 'tool_sep', 'arg_key', 'arg_value'];

const HUNYUAN: Omit<Grammar, 'endTokens'> = {
  framings: [keyValueSection((tag) => `${tag}:opensource`)],
  // Hy3-preview has the same tags without the suffix.
  spellings: new Map(
    HUNYUAN_TAGS.flatMap((tag) => [`<${tag}`, `</${tag}`]).map((start) => [
      `${start}:opensource>`,
      [`${start}:opensource>`, `${start}>`],
    ]),
  ),
  reasoning: { open: '<think:opensource>', close: '</think:opensource>' },
};

const STEP_INVOKE = attributeTags(invokeTags('steptml:'));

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
const TAGGED_GRAMMARS: Record<string, Grammar> = {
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
  ling3: { ...GLM, endTokens: ['<|role_end|>'] },
  longcat: {
    framings: [
      ...keyValueBlock((tag) => `longcat_${tag}`),
      // LongCat-Flash-Chat writes JSON between the same markers.
      enclosed({ open: '<longcat_tool_call>', close: '</longcat_tool_call>', call: jsonCalls }),
    ],
    reasoning: { open: '<longcat_think>', close: '</longcat_think>' },
    endTokens: ['</longcat_s>'],
  },
  'hunyuan-v3': { ...HUNYUAN, endTokens: ['<｜hy_eos:opensource｜>'] },
  'hunyuan-v4': { ...HUNYUAN, endTokens: ['<｜hy_end:opensource｜>'] },
  'k2-horizon': {
    framings: [keyValueSection((tag) => `ifm|${tag}`)],
    // The reasoning effort decides the tag's name, and a model may close one with another.
    spellings: new Map(
      ['<ifm|think', '</ifm|think'].map((start) => [
        `${start}>`,
        ['', '_fast', '_faster'].map((effort) => `${start}${effort}>`),
      ]),
    ),
    reasoning: { open: '<ifm|think>', close: '</ifm|think>' },
    endTokens: ['<|ifm|im_end|>'],
  },
  minicpm5: {
    framings: [
      // The family has no block around its calls, but models borrow one.
      enclosed({
        open: '<tool_call>',
        close: '</tool_call>',
        call: attributeTags({
          callOpen: '<function ',
          callClose: '</function>',
          parameterOpen: '<param ',
          parameterClose: '</param>',
          tagEnd: '>',
          reserved: true,
          cdata: true,
        }),
        callOpen: '<function ',
        innerClosers: ['</function>'],
      }),
    ],
    reasoning: THINK,
    endTokens: ['<|im_end|>'],
  },
  step3: {
    framings: [
      enclosed({
        open: '<｜tool_calls_begin｜>',
        close: '<｜tool_calls_end｜>',
        call: delimited('<｜tool_call_begin｜>', '<｜tool_call_end｜>', function* (cursor, tools, followers) {
          yield* cursor.eat('function<｜tool_sep｜>');
          return yield* STEP_INVOKE(cursor, tools, followers);
        }),
        callOpen: '<｜tool_call_begin｜>',
        innerClosers: ['<｜tool_call_end｜>', '</steptml:invoke>', '</steptml:parameter>'],
        section: true,
      }),
    ],
    reasoning: THINK,
    endTokens: ['<|EOT|>'],
  },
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
        innerClosers: [`${MINIMAX}</invoke>`],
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

/** `<tool_call>` around key and value tags, in a family's own spelling. */
function keyValueBlock(spell: (tag: string) => string): Framing[] {
  const call = keyValueTags(spell);
  const close = `</${spell('tool_call')}>`;
  return [
    enclosed({ open: `<${spell('tool_call')}>`, close, call, innerClosers: [`</${spell('arg_value')}>`] }),
    unopened({ call, close }),
  ];
}

/** `<tool_calls>` around such calls, or around calls in JSON. */
function keyValueSection(spell: (tag: string) => string): Framing {
  const [callOpen, callClose] = [`<${spell('tool_call')}>`, `</${spell('tool_call')}>`];
  return enclosed({
    open: `<${spell('tool_calls')}>`,
    close: `</${spell('tool_calls')}>`,
    call: delimited(callOpen, callClose, firstOf(jsonCalls, keyValueTags(spell))),
    callOpen,
    innerClosers: [callClose, `</${spell('arg_value')}>`],
    section: true,
  });
}

function dsmlSpellings(bracket: string, names: string[], ...others: string[]): [string, string[]] {
  const spellings = DSML_PREFIXES.flatMap((prefix) => names.map((name) => bracket + prefix + name));
  return [`${bracket}｜DSML｜${names[0]}`, [...spellings, ...others]];
}

const PYTHON_OR_JSON = firstOf(pythonCalls, jsonCalls);

/** Dialects whose arguments are Gemma's or Python's literals. */
const LITERAL_GRAMMARS: Record<string, Grammar> = {
  gemma4: {
    framings: [unopened({ starts: ['call:'], call: gemmaCall('<|"|>'), close: '<tool_call|>' })],
    spellings: new Map([['<|tool_call>', ['<|tool_call>', '<|tool_call|>']]]),
    reasoning: { open: '<|channel>thought', close: '<channel|>' },
    reasoningReopens: true,
    channelToken: '<|channel>',
    endTokens: ['<turn|>', '<|tool_response>'],
  },
  functiongemma: {
    framings: [
      enclosed({ open: '<start_function_call>', close: '<end_function_call>', call: gemmaCall('<escape>') }),
      unopened({ starts: ['call:'], call: gemmaCall('<escape>'), close: '<end_function_call>' }),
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
    framings: [
      enclosed({ open: '<|tool_call_start|>', close: '<|tool_call_end|>', call: PYTHON_OR_JSON }),
      unopened({ starts: ['['], call: pythonCalls, close: '<|tool_call_end|>' }),
    ],
    reasoning: THINK,
    endTokens: ['<|im_end|>'],
  },
  olmo3: {
    framings: [
      enclosed({ open: '<function_calls>', close: '</function_calls>', call: PYTHON_OR_JSON }),
      unopened({ call: pythonCalls, close: '</function_calls>' }),
    ],
    reasoning: THINK,
    endTokens: ['<|im_end|>'],
  },
};

/** Dialects whose turn is a row of messages. */
const MESSAGE_GRAMMARS: Record<string, Grammar> = {
  harmony: { framings: [], messages: HARMONY_MESSAGES, endTokens: [] },
  beam: { framings: [], messages: BEAM_MESSAGES, endTokens: [] },
  muse: { framings: [], messages: MUSE_MESSAGES, endTokens: ['<|eot|>'] },
  inkling: { framings: [], messages: INKLING_MESSAGES, endTokens: ['<|content_model_end_sampling|>'] },
};

/** Every dialect by name. Each reads the common framings as well as its own. */
export const GRAMMARS: ReadonlyMap<string, Grammar> = new Map(
  Object.entries({ ...JSON_GRAMMARS, ...TAGGED_GRAMMARS, ...LITERAL_GRAMMARS, ...MESSAGE_GRAMMARS }).map(
    ([name, grammar]) => [
      name,
      { ...grammar, framings: [RAW_BODY, ...grammar.framings, ...COMMON_FRAMINGS] },
    ],
  ),
);
