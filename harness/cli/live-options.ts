import { LIVE_DEFAULTS, type LiveSettings } from '../routes/target/settings.ts';
import { CallproofError } from '../support/errors.ts';
import { isObject, parseJson } from '../support/json.ts';
import { LIST, NUMBER, TEXT } from './option-types.ts';

export interface LiveArguments {
  gguf?: string;
  repeat?: number;
  concurrency?: number;
  'max-tokens'?: number;
  'request-budget'?: number;
  'token-budget'?: number;
  header?: string[];
  'extra-body'?: string;
}

const group = 'Live:';
const text = { ...TEXT, group } as const;
const number = { ...NUMBER, group } as const;

export const LIVE_OPTIONS = {
  gguf: { ...text, describe: 'A model for the reference to run. Needs node-llama-cpp' },
  repeat: {
    ...number,
    defaultDescription: String(LIVE_DEFAULTS.repeat),
    describe: 'Trials of each scenario in each mode',
  },
  concurrency: {
    ...number,
    defaultDescription: String(LIVE_DEFAULTS.concurrency),
    describe: 'Trials at a time',
  },
  'max-tokens': {
    ...number,
    defaultDescription: String(LIVE_DEFAULTS.max_tokens),
    describe: 'The token limit of a request',
  },
  'request-budget': { ...number, describe: 'The most requests that the run may send' },
  'token-budget': { ...number, describe: 'The most tokens that the run may use, prompts included' },
  header: { ...LIST, group, describe: "'Name: value'. The value is kept secret" },
  'extra-body': { ...text, describe: 'A JSON object of fields to add to each request' },
} as const;

export function liveSettingsOf(args: LiveArguments): LiveSettings {
  const { gguf, repeat, concurrency, header, 'extra-body': extra } = args;
  const extra_body = extra === undefined ? undefined : parseJson(extra);
  if (extra !== undefined && !isObject(extra_body)) {
    throw new CallproofError('usage', `--extra-body must be a JSON object, such as '{"temperature": 0.6}'.`);
  }
  return {
    gguf,
    repeat,
    concurrency,
    max_tokens: args['max-tokens'],
    request_budget: args['request-budget'],
    token_budget: args['token-budget'],
    headers: header && Object.fromEntries(header.map(splitHeader)),
    extra_body: isObject(extra_body) ? extra_body : undefined,
  };
}

export function splitHeader(header: string): [string, string] {
  const colon = header.indexOf(':');
  if (colon < 1) throw new CallproofError('usage', "--header takes the form 'Name: value'.");
  return [header.slice(0, colon).trim(), header.slice(colon + 1).trim()];
}
