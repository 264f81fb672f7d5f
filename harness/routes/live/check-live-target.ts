import { validateHeaderName, validateHeaderValue } from 'node:http';
import { CallproofError } from '../../support/callproof-error.ts';
import { checkChatRequest } from '../../wire/check-chat-request.ts';
import type { TargetSettings } from '../target/target-settings.ts';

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
