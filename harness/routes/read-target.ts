import { existsSync, readdirSync } from 'node:fs';
import { validateHeaderName, validateHeaderValue } from 'node:http';
import { basename, join } from 'node:path';
import { dataFileReader } from '../support/data-file.ts';
import { didYouMean } from '../support/did-you-mean.ts';
import { CallproofError } from '../support/errors.ts';
import { packagePath } from '../support/package.ts';
import { schemaChecker } from '../support/schema-checker.ts';
import { apiBase } from '../wire/api-base.ts';
import { checkChatRequest } from '../wire/check-chat-request.ts';
import type { TargetSettings } from './target/settings.ts';
import { TARGET_SCHEMA } from './target/target.schema.ts';

const readTargetFile = dataFileReader<TargetSettings>(TARGET_SCHEMA);
const checkFlags = schemaChecker(TARGET_SCHEMA);

/** The settings of a preset or target file, if there is one, with the flags laid over them. */
export function readTarget(path: string | undefined, flags: TargetSettings): TargetSettings {
  const given = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  const problem = checkFlags(given);
  if (problem) throw new CallproofError('usage', `--${problem.message.replaceAll('_', '-')}.`);
  const target: TargetSettings = { ...(path === undefined ? {} : readNamed(path, flags)), ...given };

  checkLiveTarget(target);
  if (target.gguf !== undefined) return target;

  const { via = 'reference', url, start } = target;
  if (via === 'adapter') return checkAdapterTarget(target);
  const isOutside = url !== undefined || start !== undefined;
  if (via === 'reference' && (isOutside || target.upstream_port)) {
    throw new CallproofError(
      'usage',
      'To test a server of your own, say how to reach it, such as --via gateway.',
    );
  }
  if (via !== 'reference' && !isOutside) {
    throw new CallproofError('usage', `--via ${via} needs --url for a running target, or --start 'COMMAND'.`);
  }
  if (via !== 'puppet' && (target.like ?? target.chat_template ?? target.model_format) !== undefined) {
    throw new CallproofError(
      'usage',
      '--like, --chat-template and --model-format go only with --via puppet.',
    );
  }
  if (url !== undefined) checkUrl(start === undefined ? url : url.replace('{port}', '1'));
  if (start !== undefined && url === undefined && !JSON.stringify(target).includes('{port}')) {
    throw new CallproofError(
      'usage',
      'Put {port} where the --start command takes its port, or give its --url.',
    );
  }
  return url === undefined ? target : { ...target, url: apiBase(url) };
}

function readNamed(name: string, flags: TargetSettings): TargetSettings {
  const preset = presetPath(name);
  if (preset === undefined) {
    if (existsSync(name) || /[./\\]/.test(name)) return readTargetFile(name).value;
    throw new CallproofError(
      'usage',
      `--target ${name} is neither a file nor a preset.${didYouMean(name, presetNames())} Presets: ${presetNames().join(', ')}.`,
    );
  }
  const settings = readTargetFile(preset).value;
  if (flags.url === undefined || flags.start !== undefined) return settings;
  // The user's own server is running, so only the preset's knowledge of how to talk to it applies.
  return { name: settings.name, via: settings.via, puppet: settings.puppet };
}

function checkUrl(text: string): void {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new CallproofError('usage', '--url must be an API base such as http://127.0.0.1:8080/v1.');
  }
  if (url.username || url.password) {
    throw new CallproofError('usage', '--url must hold no password. Put an API key in CALLPROOF_API_KEY.');
  }
}

const FOLDERS = ['puppet', 'adapter'].map((route) => packagePath(`harness/routes/${route}/presets`));

function presetFiles(): string[] {
  return FOLDERS.flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)));
}

export function presetNames(): string[] {
  return presetFiles().map((file) => basename(file, '.yaml'));
}

/** The target file that ships under this name. */
export function presetPath(name: string): string | undefined {
  return presetFiles().find((file) => basename(file, '.yaml') === name);
}

const LIVE_ONLY = [
  'gguf',
  'repeat',
  'concurrency',
  'max_tokens',
  'request_budget',
  'token_budget',
  'headers',
  'extra_body',
] as const;
// With these, a scenario would no longer test what it says.
const OWN_FIELDS = [
  'model',
  'messages',
  'input',
  'stream',
  'tools',
  'tool_choice',
  'n',
  'max_tokens',
  'max_completion_tokens',
  'max_output_tokens',
];
const OWN_HEADERS = ['content-length', 'transfer-encoding', 'connection', 'keep-alive', 'upgrade', 'expect'];

/** Refuses live settings that make no sense together, or on another route. */
export function checkLiveTarget(target: TargetSettings): void {
  const problem = problemWith(target);
  if (problem) throw new CallproofError('usage', problem);
}

function problemWith(target: TargetSettings): string | undefined {
  const { via, gguf, url, start, headers = {}, extra_body = {} } = target;
  const stray = via === 'live' ? undefined : LIVE_ONLY.find((name) => target[name] !== undefined);
  if (stray)
    return `--${stray === 'headers' ? 'header' : stray.replace('_', '-')} goes only with --via live.`;
  if (gguf !== undefined && (url ?? start) !== undefined) {
    return '--gguf runs the model in the reference, so it cannot go with --url or --start.';
  }
  const own = OWN_FIELDS.find((field) => field in extra_body);
  if (own) {
    const instead = own === 'model' ? ' Use --model.' : own.startsWith('max_') ? ' Use --max-tokens.' : '';
    return `--extra-body cannot set "${own}", which callproof sets itself.${instead}`;
  }
  const malformed = checkChatRequest(extra_body);
  if (malformed) return `In --extra-body, ${malformed.message}.`;
  const unfit = Object.entries(headers).findIndex(([name, value]) => !canBeSent(name, value));
  // The text may be a secret typed in the wrong place, so it is not shown.
  return unfit < 0
    ? undefined
    : `Header ${unfit + 1} cannot be sent: its name or value is not allowed in a request.`;
}

function canBeSent(name: string, value: string): boolean {
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
    return !OWN_HEADERS.includes(name.toLowerCase());
  } catch {
    return false;
  }
}

const SETTINGS = [
  '$schema',
  'name',
  'via',
  'start',
  'env',
  'requires',
  'timeout',
  'start_timeout',
  'claims',
  'unsupported',
  'rules',
  'api_key_env',
];

/** Refuses what would be ignored, since an adapter is a command and no server. */
export function checkAdapterTarget(target: TargetSettings): TargetSettings {
  const stray = Object.keys(target).find((setting) => !SETTINGS.includes(setting));
  if (stray !== undefined) {
    throw new CallproofError('usage', `An adapter is no server, so it takes no "${stray}". Leave that out.`);
  }
  if (target.start === undefined) {
    throw new CallproofError('usage', "--via adapter needs --start 'COMMAND', which runs the adapter.");
  }
  return target;
}
