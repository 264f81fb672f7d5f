export interface MatrixTarget {
  /** Runs of one group are compared with each other. */
  group: 'replay' | 'messages' | 'live';
  /** Scripts in scripts/install/, without `.sh`. */
  installers: string[];
  /** Folders in .real/ that hold its programs and its Node modules. */
  programs?: string;
  modules?: string;
  flags: string[];
}

const file = (name: string): string[] => ['--target', `suites/real/targets/${name}.yaml`];
// The Python servers are slow on a CPU, and a gateway that parses nothing treats every dialect alike.
const FEW_DIALECTS = ['--dialect', 'hermes', 'qwen3-xml', 'gemma4'];
const GATEWAY_DIALECTS = [...FEW_DIALECTS, 'mimo'];

const ON_CHAT = {
  'llama-server': {
    group: 'replay',
    installers: ['llama-server'],
    programs: 'llama-server/bin',
    flags: ['--target', 'llama-server'],
  },
  'llama-server-newest': {
    group: 'replay',
    installers: ['extra/llama-server-newest'],
    programs: 'llama-server-newest/bin',
    flags: ['--target', 'llama-server'],
  },
  ollama: { group: 'replay', installers: ['ollama'], programs: 'ollama/bin', flags: ['--target', 'ollama'] },
  vllm: { group: 'replay', installers: ['vllm'], programs: 'vllm/bin', flags: ['--target', 'vllm'] },
  'vllm-rust': {
    group: 'replay',
    installers: ['vllm'],
    programs: 'vllm/bin',
    flags: ['--target', 'vllm-rust', ...FEW_DIALECTS],
  },
  dynamo: {
    group: 'replay',
    installers: ['extra/dynamo'],
    programs: 'dynamo/bin',
    flags: ['--target', 'dynamo', ...FEW_DIALECTS],
  },
  sglang: { group: 'replay', installers: ['sglang'], programs: 'sglang/bin', flags: ['--target', 'sglang'] },
  'mlx-lm': {
    group: 'replay',
    installers: ['mlx-lm-parsers'],
    programs: 'mlx-lm-parsers/bin',
    flags: ['--target', 'mlx-lm', ...FEW_DIALECTS],
  },
  transformers: {
    group: 'replay',
    installers: ['extra/transformers'],
    programs: 'transformers/bin',
    flags: ['--target', 'transformers', ...FEW_DIALECTS],
  },
  'llama-cpp-python': {
    group: 'replay',
    installers: ['extra/llama-cpp-python'],
    programs: 'llama-cpp-python/bin',
    flags: ['--target', 'llama-cpp-python', ...FEW_DIALECTS],
  },
  'unsloth-studio': {
    group: 'replay',
    installers: ['extra/unsloth-studio'],
    programs: 'unsloth-studio/bin',
    flags: ['--target', 'unsloth-studio', '--dialect', 'hermes'],
  },
  litellm: {
    group: 'replay',
    installers: ['litellm'],
    programs: 'litellm/bin',
    flags: [...file('litellm'), ...GATEWAY_DIALECTS],
  },
  opencodex: {
    group: 'replay',
    installers: ['opencodex'],
    programs: 'opencodex/node_modules/.bin',
    flags: [...file('opencodex'), ...GATEWAY_DIALECTS],
  },
  portkey: {
    group: 'replay',
    installers: ['extra/portkey'],
    programs: 'portkey/bin',
    flags: ['--target', 'portkey', ...GATEWAY_DIALECTS],
  },
  'ai-sdk-tool-parser': {
    group: 'replay',
    installers: ['ai-sdk-tool-parser'],
    modules: 'ai-sdk-tool-parser/node_modules',
    flags: ['--target', 'ai-sdk-tool-parser'],
  },
  'mlx-lm-parsers': {
    group: 'replay',
    installers: ['mlx-lm-parsers'],
    programs: 'mlx-lm-parsers/bin',
    flags: ['--target', 'mlx-lm-parsers'],
  },
  'live-llama-server': {
    group: 'live',
    installers: ['llama-server', 'extra/smollm2'],
    flags: file('live-llama-server'),
  },
  'live-reference': {
    group: 'live',
    installers: ['node-llama-cpp', 'extra/smollm2'],
    modules: 'node-llama-cpp/node_modules',
    flags: file('live-reference'),
  },
} satisfies Record<string, MatrixTarget>;

// The translation to Messages is the same for every dialect.
const ON_MESSAGES = (['llama-server', 'ollama', 'vllm', 'sglang', 'litellm'] as const).map(
  (name): [string, MatrixTarget] => {
    const flags = [...ON_CHAT[name].flags.slice(0, 2), '--api', 'messages', '--dialect', 'hermes', 'gemma4'];
    return [`${name}-messages`, { ...ON_CHAT[name], group: 'messages', flags }];
  },
);

export const TARGETS: Record<string, MatrixTarget> = { ...ON_CHAT, ...Object.fromEntries(ON_MESSAGES) };
