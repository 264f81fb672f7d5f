import { shellQuote } from '../../../support/shell-quote.ts';
import { fillIn, type Placeholders } from '../../target/placeholders.ts';
import type { TargetSettings } from '../../target/target-settings.ts';

/** A shell script that starts the target as a run does, and keeps it up until it is interrupted. */
export function startScript(target: TargetSettings, values: Placeholders, url: string): string {
  const command = (text: string): string => fillIn(text, values, shellQuote).trim();
  const environment = Object.entries(target.env ?? {}).map(
    ([name, value]) => `export ${shellQuote(`${name}=${fillIn(value, values)}`)}`,
  );
  const readyUrl = target.ready === undefined ? `${url}/models` : new URL(url).origin + target.ready;
  return [
    '#!/usr/bin/env bash',
    // Job control gives the server a process group of its own, so that its children end with it.
    'set -em',
    'cd "$(dirname "$0")"',
    ...environment,
    ...(target.before_start ?? []).map(command),
    `(\n  ${command(target.start ?? '')}\n) </dev/null &`,
    'server=$!',
    'set +m',
    `trap 'kill -- -$server 2>/dev/null' EXIT`,
    `until curl --silent --fail --output /dev/null ${shellQuote(readyUrl)}; do`,
    '  kill -0 $server',
    '  sleep 0.2',
    'done',
    ...(target.after_start ?? []).map(command),
    "echo 'Ready. Ctrl-C stops the server.'",
    'wait $server',
    '',
  ].join('\n');
}
