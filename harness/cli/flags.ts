import { CallproofError } from '../support/errors.ts';

export const TEXT = { type: 'string', requiresArg: true, coerce: lastValue<string> } as const;
export const NUMBER = { type: 'number', requiresArg: true, coerce: lastValue<number> } as const;
export const LIST = { type: 'string', array: true, requiresArg: true } as const;
/** It may be given several times. Unlike a list, it leaves the words after its value alone. */
export const REPEATED = {
  type: 'string',
  requiresArg: true,
  coerce: (value: string | string[]): string[] => [value].flat(),
} as const;

/** yargs makes a list of a flag that is given twice. As in most tools, the later one wins. */
function lastValue<Value>(value: Value | Value[]): Value {
  return Array.isArray(value) ? (value.at(-1) as Value) : value;
}

/** The flags that make a puppet look like a real model. */
export const REAL_MODEL_OPTIONS = {
  'chat-template': { ...TEXT, describe: "A Jinja file to use instead of the puppet's own template" },
  like: {
    ...TEXT,
    describe: 'Borrow the template and token flags of a GGUF file, a Hugging Face folder or a repository id',
  },
} as const;

/** The flags of the commands that serve the reference. */
export const SERVER_OPTIONS = {
  port: { ...NUMBER, default: 0, describe: '0 picks a free port' },
  host: { ...TEXT, describe: 'Address to listen on', defaultDescription: '127.0.0.1' },
  fault: { ...TEXT, describe: 'Be wrong in one named way, such as tool-call/id-present' },
} as const;

export function checkPort(port: number): void {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new CallproofError('usage', '--port must be a whole number from 0 to 65535.');
  }
}

export function upstreamUrl(upstream: string): URL {
  const url = URL.canParse(upstream) ? new URL(upstream) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new CallproofError('usage', '--upstream must be a URL such as http://127.0.0.1:8080/v1');
  }
  return url;
}

export const BORROWED_DIALECT = {
  ...TEXT,
  describe: 'The dialect for a case that has none of its own',
} as const;

export const TOOLS_OPTION = {
  ...TEXT,
  describe: 'Your own tools: an OpenAI or Anthropic tool list, an MCP tools/list reply, or a saved request',
} as const;
