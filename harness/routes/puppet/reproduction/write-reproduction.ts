import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Case } from '../../../corpus/case.ts';
import { scriptsOfCase } from '../../../puppet/case-scripts.ts';
import { MODEL_NAMES, writePuppet } from '../../../puppet/formats/write-puppet.ts';
import { compilePuppet } from '../../../puppet/network/compile-puppet.ts';
import type { Persona } from '../../../puppet/persona.ts';
import { phrasesOf } from '../../../puppet/phrases.ts';
import type { CaseResult, Results } from '../../../results/format.ts';
import { LOOPBACK } from '../../../support/http-server.ts';
import { redact, secretsIn } from '../../../support/secrets.ts';
import { shellQuote } from '../../../support/text.ts';
import { APIS } from '../../../wire/apis.ts';
import { fillIn, type Placeholders } from '../../target/commands.ts';
import { apiKeyFor, targetSecrets } from '../../target/endpoint.ts';
import type { TargetSettings } from '../../target/settings.ts';
import { PLUGIN_FOLDER, withPluginOnPath } from '../plugin.ts';
import { profileSettings } from '../puppet-settings.ts';
import { bugReport, type ShownRequest } from './bug-report.ts';

const PORT = '18080';
const KEY_FILE = 'api-key';

export interface Failure {
  target: TargetSettings;
  testCase: Case;
  persona: Persona;
  results: Results;
  result: CaseResult;
}

/** Writes a one-case model, a script that starts the server on it, the requests and a bug report. */
export function writeReproduction(folder: string, failure: Failure): void {
  const { testCase, persona, results, result } = failure;
  const target = withPluginOnPath(failure.target, './plugin');
  if (target.puppet?.plugin) {
    const filter = (path: string): boolean => basename(path) !== '__pycache__';
    cpSync(PLUGIN_FOLDER, join(folder, 'plugin'), { recursive: true, filter });
  }
  const format = target.model_format ?? 'gguf';
  writePuppet(
    compilePuppet(persona.traits, scriptsOfCase(testCase, persona), phrasesOf(persona, [testCase])),
    format,
    join(folder, MODEL_NAMES[format]),
  );

  // Relative paths let the folder be sent to someone else.
  const modelPath = `./${MODEL_NAMES[format]}`;
  const values = {
    ...profileSettings(target.puppet ?? {}, persona)?.values,
    model_path: modelPath,
    dir: '.',
    port: PORT,
  };
  const url = fillIn(target.url ?? `http://${LOOPBACK}:{port}/v1`, values).replace(/\/+$/, '');
  // Some servers name a model by its path, which was another one in the run.
  const listed = results.target.model ?? '';
  const model = fillIn(target.model ?? (/callproof-puppet-/.test(listed) ? modelPath : listed), values);

  const write = (name: string, content: string, mode?: number): void => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), redact(content, targetSecrets({ target, apiKey: apiKeyFor(target) })), {
      mode,
    });
  };
  for (const [name, content] of Object.entries(target.files ?? {})) write(name, fillIn(content, values));
  write('start.sh', startScript(target, values, url), 0o755);
  const requests = result.variants.flatMap((variant): ShownRequest[] => {
    const { evidence, mode, split, step } = variant;
    const findings = result.findings.filter(
      (one) => one.mode === mode && one.split === split && one.step === step,
    );
    if (!evidence || findings.length === 0) return [];
    const way = split === 'token-groups' ? `${mode}-in-groups` : mode;
    const name = testCase.steps.length > 1 ? `${way}-turn-${step + 1}` : way;
    write(`${name}.request.json`, `${JSON.stringify({ ...evidence.request, model }, null, 2)}\n`);
    write(`${name}.response.txt`, evidence.events.map(({ text }) => `${text.trimEnd()}\n`).join('\n'));
    return [{ name, variant, findings }];
  });
  write('README.md', bugReport(results, result, requests, url + APIS[results.api].path, keyHeader(target)));
}

/** A shell script that starts the target as a run does, and keeps it up until it is interrupted. */
export function startScript(target: TargetSettings, values: Placeholders, url: string): string {
  const command = (text: string): string => fillIn(text, values, shellQuote).trim();
  // The folder is for other people, who give a secret of their own.
  const environment = Object.entries(target.env ?? {}).map(([name, value]) =>
    secretsIn({ [name]: value }).some(Boolean) && /^[a-z_]\w*$/i.test(name)
      ? `export ${name}="\${${name}?is a secret, which is left out here. Set it first.}"`
      : // A server may make links from a path in its environment, so there the folder is named in full.
        `export ${`${name}=${value}`
          .split('{dir}')
          .map((part) => (part === '' ? '' : shellQuote(fillIn(part, values))))
          .join('"$PWD"')}`,
  );
  const { api_key_after: keyLabel, ready_line: readyLine } = target;
  const awaited = [keyLabel, readyLine].filter((text) => text !== undefined);
  const until = (test: string): string[] => [`until ${test}; do`, '  kill -0 $server', '  sleep 0.2', 'done'];
  const readyUrl = target.ready === undefined ? `${url}/models` : new URL(url).origin + target.ready;
  return [
    '#!/usr/bin/env bash',
    // Job control gives the server a process group of its own, so that its children end with it.
    'set -em',
    'cd "$(dirname "$0")"',
    ...environment,
    ...(target.before_start ?? []).map(command),
    ...(awaited.length > 0 ? [': >server.log'] : []),
    `(\n  ${command(target.start ?? '')}\n) </dev/null${awaited.length > 0 ? ' >server.log 2>&1' : ''} &`,
    'server=$!',
    'set +m',
    `trap 'kill -- -$server 2>/dev/null' EXIT`,
    ...awaited.flatMap((text) => until(`grep -qF -e ${shellQuote(text)} server.log`)),
    ...(keyLabel ? [`${printKey(keyLabel)} >${KEY_FILE}`] : []),
    ...until(`curl --silent --fail --output /dev/null ${shellQuote(readyUrl)}${keyHeader(target)}`),
    ...(target.after_start ?? []).map(command),
    "echo 'Ready. Ctrl-C stops the server.'",
    'wait $server',
    '',
  ].join('\n');
}

function printKey(label: string): string {
  const rest = `line=$(grep -F -m 1 -e ${shellQuote(label)} server.log); echo "\${line#*${shellQuote(label)}}"`;
  return `${rest} | sed $'s/\\x1b\\[[0-9;]*m//g' | grep -oE '[[:alnum:]_.~+/=:-]+' | head -n 1`;
}

/** The flag with which curl sends a key that the server printed. */
function keyHeader({ api_key_after }: TargetSettings): string {
  return api_key_after === undefined ? '' : ` -H "authorization: Bearer $(cat ${KEY_FILE})"`;
}
