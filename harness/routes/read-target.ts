import { existsSync, readdirSync } from 'node:fs';
import { validateHeaderName, validateHeaderValue } from 'node:http';
import { basename, join } from 'node:path';
import { dataFileReader } from '../support/data-file.ts';
import { didYouMean } from '../support/did-you-mean.ts';
import { CallproofError } from '../support/errors.ts';
import { packagePath } from '../support/package.ts';
import { schemaChecker } from '../support/schema-checker.ts';
import { apiBase } from '../wire/api-base.ts';
import { checkChatRequest } from '../wire/chat-request.ts';
import { routeProblem } from './routes.ts';
import type { TargetSettings } from './target/settings.ts';
import { TARGET_SCHEMA } from './target/target.schema.ts';

const readTargetFile = dataFileReader<TargetSettings>(TARGET_SCHEMA);
const checkFlags = schemaChecker(TARGET_SCHEMA);

/** The settings of a preset or target file, if there is one, with the flags laid over them. */
export function readTarget(path: string | undefined, flags: TargetSettings): TargetSettings {
  const given = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  const problem = checkFlags(given);
  if (problem) throw new CallproofError('usage', `--${problem.message.replaceAll('_', '-')}.`);
  const named = path === undefined ? {} : readNamed(path, flags);
  const target: TargetSettings = { ...named, ...given };
  // A target may need its own headers to reach the model at all.
  if (named.headers && flags.headers) target.headers = { ...named.headers, ...flags.headers };

  // With one model and a command of their own, users have chosen its parser, also for a dialect that is new.
  if (flags.start && (flags.like ?? flags.chat_template) && named.puppet?.profiles)
    target.puppet = { ...named.puppet, profiles: { '*': {}, ...named.puppet.profiles } };

  const misuse = routeProblem(target) ?? clientProblem(target);
  if (misuse) throw new CallproofError('usage', misuse);
  return target.url === undefined ? target : { ...target, url: apiBase(target.url) };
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
  return { name: settings.name, via: settings.via, headers: settings.headers, puppet: settings.puppet };
}

const FOLDERS = ['puppet', 'gateway', 'adapter'].map((route) =>
  packagePath(`harness/routes/${route}/presets`),
);

function presetFiles(): string[] {
  return FOLDERS.flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)));
}

export function presetNames(): string[] {
  return presetFiles().map((file) => basename(file, '.yaml'));
}

/** The target file that ships under this name. */
function presetPath(name: string): string | undefined {
  return presetFiles().find((file) => basename(file, '.yaml') === name);
}

// With these, a case would no longer test what it says.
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

function clientProblem({ headers = {}, extra_body = {} }: TargetSettings): string | undefined {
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
