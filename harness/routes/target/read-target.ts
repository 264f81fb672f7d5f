import { existsSync } from 'node:fs';
import { CallproofError } from '../../support/callproof-error.ts';
import { dataFileReader } from '../../support/data-file.ts';
import { didYouMean } from '../../support/did-you-mean.ts';
import { schemaChecker } from '../../support/schema-checker.ts';
import { apiBase } from '../../wire/api-base.ts';
import { checkAdapterTarget } from '../adapter/check-adapter-target.ts';
import { checkLiveTarget } from '../live/check-live-target.ts';
import { presetNames, presetPath } from './presets.ts';
import schema from './target.schema.json' with { type: 'json' };
import type { TargetSettings } from './target-settings.ts';

const readTargetFile = dataFileReader<TargetSettings>(schema);
const checkFlags = schemaChecker(schema);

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
