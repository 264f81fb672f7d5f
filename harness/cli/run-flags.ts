import { PROFILED_CLIENTS, type ProfiledClient } from '../judge/harm/client-profiles.ts';
import type { ModelFormat } from '../puppet/formats/write-puppet.ts';
import { readTarget } from '../routes/read-target.ts';
import {
  DEFAULT_TIMEOUT_SECONDS,
  DEFAULT_UPSTREAM_PORT,
  LIVE_DEFAULTS,
  ROUTE_NAMES,
  type RouteName,
  type TargetSettings,
} from '../routes/target/settings.ts';
import { DEFAULT_SEED } from '../run/plan.ts';
import { CallproofError } from '../support/errors.ts';
import { isObject, parseJson } from '../support/json.ts';
import { shellQuote } from '../support/text.ts';
import { API_NAMES, type ApiName, DEFAULT_API } from '../wire/apis.ts';
import { LIST, NUMBER, REAL_MODEL_OPTIONS, REPEATED, TEXT, TOOLS_OPTION } from './flags.ts';

const group = 'Live:';
const text = { ...TEXT, group } as const;
const number = { ...NUMBER, group } as const;

const LIVE_OPTIONS = {
  gguf: { ...text, describe: 'A model for the reference to run. Needs node-llama-cpp' },
  repeat: {
    ...number,
    defaultDescription: String(LIVE_DEFAULTS.repeat),
    describe: 'Trials of each scenario in each mode',
  },
  'max-tokens': {
    ...number,
    defaultDescription: String(LIVE_DEFAULTS.max_tokens),
    describe: 'The token limit of a request',
  },
  'request-budget': { ...number, describe: 'The most requests that the run may send' },
  'token-budget': { ...number, describe: 'The most tokens that the run may use, prompts included' },
} as const;

function splitHeader(header: string): [string, string] {
  const colon = header.indexOf(':');
  if (colon < 1) throw new CallproofError('usage', "--header takes the form 'Name: value'.");
  return [header.slice(0, colon).trim(), header.slice(colon + 1).trim()];
}

export interface RunArguments {
  gguf?: string;
  repeat?: number;
  concurrency?: number;
  'max-tokens'?: number;
  'request-budget'?: number;
  'token-budget'?: number;
  header?: string[];
  'extra-body'?: string;
  via?: RouteName;
  target?: string;
  url?: string;
  start?: string;
  model?: string;
  'upstream-port'?: number;
  claim?: string[];
  timeout?: number;
  fault?: string;
  'model-format'?: ModelFormat;
  'chat-template'?: string;
  like?: string;
  gpu?: boolean;
  api?: ApiName | ApiName[];
  client?: ProfiledClient;
  corpus?: string[];
  dialect?: string[];
  only?: string[];
  tools?: string;
  seed: number;
  shard?: string;
  strict?: boolean;
  baseline?: string;
  'update-baseline'?: boolean;
  out?: string;
}

const TARGET = 'Target:';
const PUPPET = 'Puppet:';
const CASES = 'Cases:';
const RESULTS = 'Results:';

export const RUN_OPTIONS = {
  via: {
    ...TEXT,
    group: TARGET,
    choices: ROUTE_NAMES,
    defaultDescription: 'reference',
    describe: 'How emissions get into the target',
  },
  target: {
    ...TEXT,
    group: TARGET,
    describe: 'A preset (see list presets), or a YAML file with these settings and more',
  },
  url: { ...TEXT, group: TARGET, describe: 'The API base, such as http://127.0.0.1:8080/v1' },
  start: {
    ...TEXT,
    group: TARGET,
    describe:
      'A command that starts the target or adapter. {port}, {model_path} and {upstream} are filled in',
  },
  model: {
    ...TEXT,
    group: TARGET,
    defaultDescription: 'the first that it lists',
    describe: 'The model id to ask for',
  },
  'upstream-port': {
    ...NUMBER,
    group: TARGET,
    defaultDescription: `${DEFAULT_UPSTREAM_PORT}, or a free one with --start`,
    describe: "The scripted upstream's port",
  },
  claim: { ...LIST, group: TARGET, describe: 'Dialects that the target parses, and "healing"' },
  timeout: {
    ...NUMBER,
    group: TARGET,
    defaultDescription: `${DEFAULT_TIMEOUT_SECONDS}, and longer when live`,
    describe: 'Seconds of silence after which a request is given up',
  },
  concurrency: {
    ...NUMBER,
    group: TARGET,
    defaultDescription: 'by route',
    describe: 'Cases or trials at a time. With 1, no requests overlap',
  },
  header: {
    ...LIST,
    group: TARGET,
    describe: "'Name: value', to send with each request. The value is kept secret",
  },
  'extra-body': { ...TEXT, group: TARGET, describe: 'A JSON object of fields to add to each request' },
  fault: { ...TEXT, group: TARGET, describe: 'Make the reference wrong in one named way' },
  'model-format': {
    ...TEXT,
    group: PUPPET,
    choices: ['gguf', 'safetensors'],
    defaultDescription: 'gguf',
    describe: 'What {model_path} is: a GGUF file, or a Hugging Face folder',
  },
  gpu: {
    type: 'boolean',
    group: PUPPET,
    describe: "Let the engine run the model's weights, with no plug-in",
  },
  'chat-template': { ...REAL_MODEL_OPTIONS['chat-template'], group: PUPPET },
  like: { ...REAL_MODEL_OPTIONS.like, group: PUPPET },
  ...LIVE_OPTIONS,
  api: {
    ...LIST,
    group: CASES,
    choices: API_NAMES,
    defaultDescription: DEFAULT_API,
    describe: 'The APIs to speak',
  },
  client: {
    ...TEXT,
    group: CASES,
    choices: PROFILED_CLIENTS,
    describe: 'Send what this client sends, fail only on what harms it, and say whether it works',
  },
  corpus: {
    ...REPEATED,
    group: CASES,
    describe: 'A folder of cases to run instead of the built-in ones. Repeat it for more',
  },
  dialect: {
    ...LIST,
    group: CASES,
    describe: "Run only these dialects' cases, and requests/ in one of them",
  },
  only: { ...LIST, group: CASES, describe: 'Run only the cases whose id matches one of these globs' },
  tools: { ...TOOLS_OPTION, group: CASES },
  seed: {
    ...NUMBER,
    group: CASES,
    default: DEFAULT_SEED,
    describe: 'Seeds the random split, and generated cases',
  },
  shard: { ...TEXT, group: CASES, describe: 'I/N: run part I of N, for callproof merge to join' },
  strict: { type: 'boolean', group: RESULTS, describe: 'Make warnings failures' },
  baseline: { ...TEXT, group: RESULTS, describe: 'A file of known failures' },
  'update-baseline': { type: 'boolean', group: RESULTS, describe: 'Write the baseline from this run' },
  out: { ...TEXT, group: RESULTS, default: 'callproof-report', describe: 'The folder for the reports' },
} as const;

/** The target that the flags and the target file describe together. */
export function targetOf(args: Partial<Omit<RunArguments, 'dialect'>>): TargetSettings {
  const { via, url, start, model, timeout, like, gguf, repeat, concurrency, 'extra-body': extra } = args;
  const extraBody = extra === undefined ? undefined : parseJson(extra);
  if (extra !== undefined && !isObject(extraBody)) {
    throw new CallproofError('usage', `--extra-body must be a JSON object, such as '{"temperature": 0.6}'.`);
  }
  return readTarget(args.target, {
    ...{ via, url, start, model, timeout, like, gguf, repeat, concurrency },
    claims: args.claim,
    upstream_port: args['upstream-port'],
    chat_template: args['chat-template'],
    model_format: args['model-format'],
    gpu: args.gpu,
    max_tokens: args['max-tokens'],
    request_budget: args['request-budget'],
    token_budget: args['token-budget'],
    headers: args.header && Object.fromEntries(args.header.map(splitHeader)),
    extra_body: isObject(extraBody) ? extraBody : undefined,
  });
}

const ABOUT_THE_TARGET = [
  'target',
  'via',
  'url',
  'start',
  'model',
  'upstream-port',
  'claim',
  'timeout',
  'concurrency',
  'fault',
  'model-format',
  'chat-template',
  'like',
  'gguf',
  'repeat',
  'max-tokens',
  'request-budget',
  'token-budget',
  'extra-body',
] as const;

const ONE_API = {
  ...TEXT,
  group: CASES,
  choices: API_NAMES,
  default: DEFAULT_API,
  describe: 'The API to speak',
} as const;

type FlagName = keyof typeof RUN_OPTIONS;

/** Some of the flags of `run`, for another command that runs a case. */
export function runOptions(
  ...names: FlagName[]
): Record<string, (typeof RUN_OPTIONS)[FlagName] | typeof ONE_API> {
  const shared = ['target', 'start', 'model', 'claim', 'timeout', 'header', 'extra-body'] as const;
  const puppet = ['model-format', 'chat-template', 'like', 'gpu'] as const;
  return {
    ...Object.fromEntries([...shared, ...puppet, ...names].map((name) => [name, RUN_OPTIONS[name]])),
    api: ONE_API,
  };
}

/** The command that runs one case of this run again. */
export function repeatCommand(args: RunArguments, caseIds: string[], borrowed?: string): string {
  const flags: [string, string | number | string[] | undefined][] = [
    ...ABOUT_THE_TARGET.map((name): (typeof flags)[number] => [name, args[name]]),
    ...(args.corpus ?? []).map((folder): (typeof flags)[number] => ['corpus', folder]),
    ['header', args.header?.map((header) => `${splitHeader(header)[0]}: [value]`)],
    ['client', args.client],
    ['api', String(args.api) === DEFAULT_API ? undefined : args.api],
    ['seed', args.seed === DEFAULT_SEED ? undefined : args.seed],
    ['tools', args.tools],
    ['dialect', borrowed ?? (args.tools === undefined ? undefined : args.dialect)],
    ['only', caseIds],
  ];
  const words = flags.flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, value].flat().map(String),
  );
  if (args.strict) words.unshift('--strict');
  if (args.gpu) words.unshift('--gpu');
  // Without the flag, npx would offer to fetch whichever package has this name.
  return `npx --no-install callproof run ${words.map(shellQuote).join(' ')}`;
}
