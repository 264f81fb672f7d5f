// How each family writes calls, set down from its format and sharing nothing with the parser.
const { stringify } = JSON;

const each = (calls, write, separator = '') => calls.map(write).join(separator);
const members = (object, write, separator = '') =>
  Object.entries(object)
    .map(([key, value]) => write(key, value))
    .join(separator);
const isString = (value) => typeof value === 'string';
const bare = (value, write = stringify) => (isString(value) ? value : write(value));
const object = ({ name, args }, key = 'arguments') => stringify({ name, [key]: args });
const list = (calls) => `[${each(calls, (call) => object(call), ', ')}]`;

function python(value) {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (isString(value)) return `'${value.replace(/['\\]/g, '\\$&').replaceAll('\n', '\\n')}'`;
  if (Array.isArray(value)) return `[${each(value, python, ', ')}]`;
  if (typeof value === 'number') return String(value);
  return `{${members(value, (key, member) => `${python(key)}: ${python(member)}`, ', ')}}`;
}

function gemma(value, quote) {
  if (isString(value)) return quote + value + quote;
  if (Array.isArray(value)) return `[${each(value, (item) => gemma(item, quote), ',')}]`;
  if (value === null || typeof value !== 'object') return String(value);
  return `{${members(value, (key, member) => `${key}:${gemma(member, quote)}`, ',')}}`;
}

const M3 = ']<]minimax[>[';
function element(name, value) {
  let inner = String(value);
  if (Array.isArray(value)) inner = each(value, (item) => element('item', item));
  else if (value !== null && typeof value === 'object') inner = members(value, element);
  return `${M3}<${name}>${inner}${M3}</${name}>`;
}

const pythonCall = ({ name, args }) =>
  `${name}(${members(args, (key, value) => `${key}=${python(value)}`, ', ')})`;

const functionTags = (tag, gap, pad, write) => (calls) =>
  each(
    calls,
    ({ name, args }) => {
      const body = members(
        args,
        (key, value) => `<parameter=${key}>${pad}${bare(value, write)}${pad}</parameter>${gap}`,
      );
      return `<${tag}>${gap}<function=${name}>${gap}${body}</function>${gap}</${tag}>`;
    },
    gap,
  );

const glm =
  (gap, tag = (name) => name, afterName = '') =>
  (calls) => {
    const wrap = (name, inner) => `<${tag(name)}>${inner}</${tag(name)}>`;
    const pair = (key, value) => wrap('arg_key', key) + gap + wrap('arg_value', bare(value)) + gap;
    return each(
      calls,
      ({ name, args }) => wrap('tool_call', name + afterName + gap + members(args, pair)),
      gap,
    );
  };

const glmSection = (gap, tag, afterName) => (calls) =>
  `<${tag('tool_calls')}>${gap}${glm(gap, tag, afterName)(calls)}${gap}</${tag('tool_calls')}>`;
const hunyuan = (name) => `${name}:opensource`;

const namedTags = (tag, args, write = bare, gap = '') =>
  members(args, (key, value) => `<${tag} name="${key}">${write(value)}</${tag}>`, gap);
const cdata = (value) =>
  isString(value) && /[<&\n]/.test(value) ? `<![CDATA[${value}]]>` : bare(value, python);

const invokes = (block, prefix, attribute) => (calls) => {
  const parameter = (key, value) =>
    `<${prefix}parameter name="${key}"${attribute(value)}>${bare(value)}</${prefix}parameter>\n`;
  const invoke = ({ name, args }) =>
    `<${prefix}invoke name="${name}">\n${members(args, parameter)}</${prefix}invoke>\n`;
  return `<${prefix}${block}>\n${each(calls, invoke)}</${prefix}${block}>`;
};
const dsml = (block, space = '') =>
  invokes(block, `｜DSML｜${space}`, (value) => ` string="${isString(value)}"`);

const deepseek = (write, separator) => (calls) =>
  `<｜tool▁calls▁begin｜>${each(calls, (call) => `<｜tool▁call▁begin｜>${write(call)}<｜tool▁call▁end｜>`, separator)}<｜tool▁calls▁end｜>`;

const k3 = (tag, attributes, inner) => `<|open|>${tag}${attributes}<|sep|>${inner}<|close|>${tag}<|sep|>`;
const k3Type = (value) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);
const k3Argument = (key, value) => k3('argument', ` key="${key}" type="${k3Type(value)}"`, bare(value));

export const WRITERS = {
  hermes: (calls) => each(calls, (call) => `<tool_call>\n${object(call)}\n</tool_call>`, '\n'),
  emulated: (calls) => each(calls, (call) => `TOOL_CALL ${object(call)}`, '\n'),
  harmony: (calls) =>
    each(
      calls,
      ({ name, args }) =>
        `<|channel|>commentary to=functions.${name} <|constrain|>json<|message|>${stringify(args)}`,
      '<|call|><|start|>assistant',
    ),
  'deepseek-v3': deepseek(
    ({ name, args }) => `function<｜tool▁sep｜>${name}\n\`\`\`json\n${stringify(args)}\n\`\`\``,
    '\n',
  ),
  'deepseek-v3.1': deepseek(({ name, args }) => `${name}<｜tool▁sep｜>${stringify(args)}`, ''),
  'kimi-k2': (calls) =>
    `<|tool_calls_section_begin|>${each(calls, ({ name, args }, index) => `<|tool_call_begin|>functions.${name}:${index}<|tool_call_argument_begin|>${stringify(args)}<|tool_call_end|>`)}<|tool_calls_section_end|>`,
  'mistral-json': (calls) => `[TOOL_CALLS]${list(calls)}`,
  'mistral-args': (calls) => each(calls, ({ name, args }) => `[TOOL_CALLS]${name}[ARGS]${stringify(args)}`),
  'llama3-json': (calls) => each(calls, (call) => object(call, 'parameters'), '; '),
  'granite-3': (calls) => `<|tool_call|>${list(calls)}`,
  cohere: (calls) =>
    `<|START_ACTION|>[\n${each(calls, ({ name, args }, index) => stringify({ tool_call_id: String(index), tool_name: name, parameters: args }), ',\n')}\n]<|END_ACTION|>`,
  'phi4-mini': (calls) => `functools${list(calls)}`,
  'qwen3-xml': functionTags('tool_call', '\n', '\n', stringify),
  mimo: functionTags('tool_call', '', '', stringify),
  'seed-oss': functionTags('seed:tool_call', '\n', '', python),
  'glm-4.5': glm('\n'),
  'glm-4.7': glm(''),
  laguna: glm(''),
  'minimax-m2': (calls) => invokes('minimax:tool_call', '', () => '')(calls),
  'minimax-m3': (calls) =>
    `${M3}<tool_call>\n${each(calls, ({ name, args }) => `${M3}<invoke name="${name}">${members(args, element)}${M3}</invoke>\n`)}${M3}</tool_call>`,
  'deepseek-v3.2': dsml('function_calls'),
  'deepseek-v4': dsml('tool_calls'),
  'deepseek-v4.1': dsml('calls', ' '),
  gemma4: (calls) =>
    each(calls, ({ name, args }) => `<|tool_call>call:${name}${gemma(args, '<|"|>')}<tool_call|>`),
  functiongemma: (calls) =>
    each(
      calls,
      ({ name, args }) => `<start_function_call>call:${name}${gemma(args, '<escape>')}<end_function_call>`,
    ),
  'kimi-k3': (calls) =>
    k3(
      'tools',
      '',
      each(calls, ({ name, args }, index) =>
        k3('call', ` tool="${name}" index="${index + 1}"`, members(args, k3Argument)),
      ),
    ),
  pythonic: (calls) => `[${each(calls, pythonCall, ', ')}]`,
  lfm2: (calls) => `<|tool_call_start|>[${each(calls, pythonCall, ', ')}]<|tool_call_end|>`,
  apertus: (calls) =>
    `<|tools_prefix|>[${each(calls, ({ name, args }) => stringify({ [name]: args }), ', ')}]<|tools_suffix|>`,
  internlm: (calls) =>
    each(calls, (call) => `<|action_start|><|plugin|>\n${object(call, 'parameters')}<|action_end|>`),
  'nemotron-v2': (calls) => `<TOOLCALL>${list(calls)}</TOOLCALL>`,
  ling3: glm('\n'),
  longcat: glm('\n', (name) => `longcat_${name}`),
  'hunyuan-v3': glmSection('\n', hunyuan, '<tool_sep:opensource>'),
  'hunyuan-v4': glmSection('', hunyuan),
  'k2-horizon': glmSection('\n', (name) => `ifm|${name}`),
  minicpm5: (calls) =>
    each(
      calls,
      ({ name, args }) => `<function name="${name}">${namedTags('param', args, cdata)}</function>`,
      '\n',
    ),
  step3: (calls) =>
    `<｜tool_calls_begin｜>\n${each(calls, ({ name, args }) => `<｜tool_call_begin｜>\nfunction<｜tool_sep｜><steptml:invoke name="${name}">${namedTags('steptml:parameter', args)}</steptml:invoke><｜tool_call_end｜>\n`)}<｜tool_calls_end｜>`,
  beam: (calls) =>
    each(
      calls,
      ({ name, args }) =>
        ` to=${name}<|channel|>analysis <|constrain|>xml<|message|>${namedTags('rfl:parameter', args, (value) => `\n${bare(value)}\n`, '\n')}`,
      '<|end|><|start|>assistant',
    ),
  muse: (calls) =>
    each(
      calls,
      (call) => ` to=${call.name}<|message|>${invokes('function_calls', 'atem:', () => '')([call])}`,
      '<|eom|><|start|>assistant',
    ),
  inkling: (calls) =>
    each(
      calls,
      (call) => `${call.name}<|content_invoke_tool_json|>${object(call, 'args')}`,
      '<|end_message|><|message_model|>',
    ),
  olmo3: (calls) => `<function_calls>${each(calls, pythonCall, '\n')}</function_calls>`,
};

export const oslo = (dialect) => WRITERS[dialect]([{ name: 'get_weather', args: { city: 'Oslo' } }]);
