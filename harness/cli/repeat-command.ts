import { DEFAULT_SEED } from '../run/plan.ts';
import { shellQuote } from '../support/text.ts';
import { splitHeader } from './live-options.ts';
import type { RunArguments } from './run.ts';

const ABOUT_THE_TARGET = [
  'target',
  'via',
  'url',
  'start',
  'model',
  'upstream-port',
  'claim',
  'timeout',
  'fault',
  'model-format',
  'chat-template',
  'like',
  'corpus',
  'gguf',
  'repeat',
  'max-tokens',
  'request-budget',
  'token-budget',
  'extra-body',
] as const;

/** The command that runs one case of this run again. */
export function repeatCommand(args: RunArguments, caseId: string): string {
  const flags: [string, string | number | string[] | undefined][] = [
    ...ABOUT_THE_TARGET.map((name): (typeof flags)[number] => [name, args[name]]),
    ['header', args.header?.map((header) => `${splitHeader(header)[0]}: [value]`)],
    ['api', args.api === 'chat' ? undefined : args.api],
    ['seed', args.seed === DEFAULT_SEED ? undefined : args.seed],
    ['only', caseId],
  ];
  const words = flags.flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, value].flat().map(String),
  );
  if (args.strict) words.unshift('--strict');
  // Without the flag, npx would offer to fetch whichever package has this name.
  return `npx --no-install callproof run ${words.map(shellQuote).join(' ')}`;
}
