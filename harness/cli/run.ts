import type { Argv, CommandModule } from 'yargs';
import type { ModelFormat } from '../puppet/write-puppet.ts';
import {
  DEFAULT_TIMEOUT_SECONDS,
  DEFAULT_UPSTREAM_PORT,
  ROUTE_NAMES,
  type RouteName,
} from '../routes/target/settings.ts';
import { DEFAULT_SEED } from '../run/plan.ts';
import { API_NAMES, type ApiName } from '../wire/apis.ts';
import { LIVE_OPTIONS, type LiveArguments } from './live-options.ts';
import { LIST, NUMBER, TEXT } from './option-types.ts';
import { REAL_MODEL_OPTIONS } from './real-model-options.ts';

export interface RunArguments extends LiveArguments {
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
  api: ApiName;
  corpus?: string;
  dialect?: string[];
  only?: string[];
  seed: number;
  shard?: string;
  strict?: boolean;
  baseline?: string;
  'update-baseline'?: boolean;
  out: string;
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
  fault: { ...TEXT, group: TARGET, describe: 'Make the reference wrong in one named way' },
  'model-format': {
    ...TEXT,
    group: PUPPET,
    choices: ['gguf', 'safetensors'],
    defaultDescription: 'gguf',
    describe: 'What {model_path} is: a GGUF file, or a Hugging Face folder',
  },
  'chat-template': { ...REAL_MODEL_OPTIONS['chat-template'], group: PUPPET },
  like: { ...REAL_MODEL_OPTIONS.like, group: PUPPET },
  ...LIVE_OPTIONS,
  api: {
    ...TEXT,
    group: CASES,
    choices: API_NAMES,
    default: 'chat',
    describe: 'Chat Completions or Responses',
  },
  corpus: { ...TEXT, group: CASES, describe: 'A folder of cases to run instead of the built-in ones' },
  dialect: { ...LIST, group: CASES, describe: "Run only these dialects' cases" },
  only: { ...LIST, group: CASES, describe: 'Run only the cases whose id matches one of these globs' },
  seed: { ...NUMBER, group: CASES, default: DEFAULT_SEED, describe: 'Seeds the random split' },
  shard: { ...TEXT, group: CASES, describe: 'I/N: run part I of N, for callproof merge to join' },
  strict: { type: 'boolean', group: RESULTS, describe: 'Make warnings failures' },
  baseline: { ...TEXT, group: RESULTS, describe: 'A file of known failures' },
  'update-baseline': { type: 'boolean', group: RESULTS, describe: 'Write the baseline from this run' },
  out: { ...TEXT, group: RESULTS, default: 'callproof-report', describe: 'The folder for the reports' },
} as const;

export const runCommand: CommandModule<object, RunArguments> = {
  command: 'run',
  describe: 'Replay the corpus through a target and write the reports',
  builder: (yargs) =>
    yargs
      .options(RUN_OPTIONS)
      .example('$0 run', 'Replay everything through the reference server')
      .example('$0 run --target llama-server --dialect hermes', 'Start llama-server on a puppet and test it')
      .example(
        "$0 run --via gateway --start 'my-proxy --port {port} --upstream {upstream}'",
        'Start a gateway and test it',
      )
      .example(
        '$0 run --via live --url http://127.0.0.1:8080/v1 --repeat 10',
        'Rate a server that has a real model',
      )
      .example("$0 run --via adapter --start 'node my-adapter.mjs'", 'Test a parser library, with no server')
      .example(
        '$0 run --target proxy.yaml --baseline known.yaml',
        'Fail only on what is new',
      ) as unknown as Argv<RunArguments>,
  handler: async (args) => (await import('./run-action.ts')).runAction(args),
};
