// The first row whose markers all occur wins, so a dialect stands above any whose markers it shares.
const SIGNATURES: [dialect: string, ...markers: string[]][] = [
  ['beam', '<|channel|>', '<rfl:parameter'],
  ['harmony', '<|channel|>'],
  ['muse', '<atem:function_calls>'],
  ['inkling', '<|content_invoke_tool_json|>'],
  ['gemma4', '<|channel>thought'],
  ['gemma4', '<|tool_call>call:'],
  ['functiongemma', '<start_function_call>'],
  ['deepseek-v4.1', '｜DSML｜', ' invoke name='],
  ['deepseek-v3.2', '｜DSML｜', 'function_calls'],
  ['deepseek-v4', '｜DSML｜'],
  ['deepseek-v3', '<｜tool▁sep｜>', '```json'],
  ['deepseek-v3.1', '<｜tool▁sep｜>'],
  ['kimi-k2', '<|tool_call_argument_begin|>'],
  ['kimi-k3', '<|open|>', '<|sep|>'],
  ['mistral-args', '[TOOL_CALLS]', '[ARGS]'],
  ['mistral-json', '[TOOL_CALLS]'],
  ['cohere', '<|START_ACTION|>'],
  ['seed-oss', '<seed:tool_call>'],
  ['minimax-m3', ']<]minimax[>['],
  ['minimax-m2', '<minimax:tool_call>'],
  ['lfm2', '<|tool_call_start|>'],
  ['olmo3', '<function_calls>', '<functions>'],
  ['olmo3', '<function_calls>', '<|im_start|>environment'],
  ['phi4-mini', 'functools['],
  ['granite-3', '<|start_of_role|>', '<|tool_call|>'],
  ['apertus', '<|tools_prefix|>'],
  ['internlm', '<|action_start|>'],
  ['nemotron-v2', '<TOOLCALL>'],
  ['step3', '<steptml:invoke'],
  ['minicpm5', '<function name="', '<param name="'],
  ['k2-horizon', '<ifm|tool_calls>'],
  ['longcat', '<longcat_tool_call>'],
  ['hunyuan-v3', '<｜hy_', '<tool_sep'],
  ['hunyuan-v4', '<｜hy_', '<arg_key'],
  ['ling3', '<role>ASSISTANT</role>', '<arg_key>'],
  ['glm-4.5', '</arg_key>\n<arg_value>'],
  ['glm-4.5', '</arg_key>\\n<arg_value>'],
  ['laguna', '<arg_key>', '</assistant>'],
  ['glm-4.7', '<arg_key>'],
  ['qwen3-xml', '<function=', '<parameter='],
  ['hermes', '<tool_call>'],
  ['llama3-json', '<|start_header_id|>', 'ipython'],
  ['llama3-json', '<|start_header_id|>', '"parameters": '],
  ['pythonic', '<|header_start|>', 'ipython'],
  ['hermes', '<think>'],
];

/** The dialect that a chat template writes. A model's name or vocabulary proves nothing. */
export function dialectOfTemplate(template: string): string | undefined {
  return SIGNATURES.find(([, ...markers]) => markers.every((marker) => template.includes(marker)))?.[0];
}

/** `mimo-v2-flash` and its like are left out: only the dotted versions are known to write bare blocks. */
export function isMimoModel(id: string | undefined): boolean {
  return /(?:^|[/-])mimo-v2(?:\.|$)/i.test(id ?? '');
}
