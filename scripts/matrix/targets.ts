export interface MatrixTarget {
  /** Its key in reports/notes.yaml, if that is not its name. Of two versions of a project, the older comes first. */
  project?: string;
  /** Scripts in scripts/install/, without `.sh`. */
  installers: string[];
  /** Folders in .real/ that hold its programs and its Node modules. */
  programs?: string;
  modules?: string;
  /** A preset or a target file, if that is not its name. */
  target?: string;
  /** Those that it runs on Chat Completions. Without them, all. */
  dialects?: string[];
  otherApis?: ('responses' | 'messages')[];
  live?: boolean;
  /** Seconds. Without it, enough for a Python server on a busy CPU. */
  timeout?: number;
}

/** One target on one API. */
export interface MatrixRun extends MatrixTarget {
  name: string;
  project: string;
  /** Runs of one group are compared with each other. */
  group: (typeof GROUPS)[number];
  flags: string[];
}

export const GROUPS = ['replay', 'responses', 'messages', 'live'] as const;

const file = (name: string): string => `suites/real/targets/${name}.yaml`;
const installed = (name: string, folder = ''): Pick<MatrixTarget, 'installers' | 'programs'> => ({
  installers: [folder + name],
  programs: `${name}/bin`,
});

// The Python servers are slow on a CPU, and a gateway that parses nothing treats every dialect alike.
const FEW = ['hermes', 'qwen3-xml', 'gemma4'];
const FOR_GATEWAYS = ['hermes', 'mimo'];
// The parsers behind another API are the same, so one dialect shows what its translation does.
const ON_OTHER_APIS = ['hermes'];
const BOTH: MatrixTarget['otherApis'] = ['responses', 'messages'];

const TARGETS: Record<string, MatrixTarget> = {
  'llama-server': {
    ...installed('llama-server'),
    dialects: [...FEW, 'glm-4.7', 'lfm2', 'llama3-json', 'harmony'],
  },
  'llama-server-newest': {
    ...installed('llama-server-newest', 'extra/'),
    project: 'llama-server',
    target: 'llama-server',
    otherApis: BOTH,
  },
  // It can hang after a parser error, and each hang costs a timeout.
  ollama: { ...installed('ollama'), otherApis: BOTH, timeout: 20 },
  vllm: { ...installed('vllm'), dialects: FEW, otherApis: BOTH },
  'vllm-rust': { ...installed('vllm'), dialects: FEW },
  sglang: { ...installed('sglang'), dialects: FEW, otherApis: BOTH },
  dynamo: { ...installed('dynamo', 'extra/'), dialects: FEW },
  'mlx-lm': { ...installed('mlx-lm-parsers'), dialects: ['hermes', 'qwen3-xml'] },
  transformers: { ...installed('transformers', 'extra/'), dialects: FEW },
  'llama-cpp-python': { ...installed('llama-cpp-python', 'extra/'), dialects: FEW },
  'unsloth-studio': { ...installed('unsloth-studio', 'extra/'), dialects: ['hermes'] },
  litellm: { ...installed('litellm'), target: file('litellm'), dialects: FOR_GATEWAYS, otherApis: BOTH },
  opencodex: {
    installers: ['opencodex'],
    programs: 'opencodex/node_modules/.bin',
    target: file('opencodex'),
    dialects: FOR_GATEWAYS,
    otherApis: ['responses'],
  },
  portkey: { ...installed('portkey', 'extra/'), dialects: FOR_GATEWAYS },
  'ai-sdk-tool-parser': { installers: ['ai-sdk-tool-parser'], modules: 'ai-sdk-tool-parser/node_modules' },
  'mlx-lm-parsers': installed('mlx-lm-parsers'),
  'live-llama-server': {
    installers: ['llama-server', 'extra/smollm2'],
    target: file('live-llama-server'),
    live: true,
  },
  'live-reference': {
    installers: ['node-llama-cpp', 'extra/smollm2'],
    modules: 'node-llama-cpp/node_modules',
    target: file('live-reference'),
    live: true,
  },
};

export const RUNS: MatrixRun[] = Object.entries(TARGETS).flatMap(([of, target]) => {
  const run = (
    name: string,
    group: MatrixRun['group'],
    dialects: string[] | undefined,
    ...more: string[]
  ): MatrixRun => ({
    project: of,
    ...target,
    name,
    group,
    flags: [
      '--target',
      target.target ?? of,
      '--timeout',
      String(target.timeout ?? 120),
      ...more,
      ...(dialects ? ['--dialect', ...dialects] : []),
    ],
  });
  return [
    run(of, target.live ? 'live' : 'replay', target.dialects),
    ...(target.otherApis ?? []).map((api) => run(`${of}-${api}`, api, ON_OTHER_APIS, '--api', api)),
  ];
});

export function compactPath({ name }: MatrixRun): string {
  return `reports/results/${name}.json`;
}
