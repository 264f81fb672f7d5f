import { appendFileSync } from 'node:fs';
import type { Argv } from 'yargs';
import { ApiError } from '../reference/api-error.ts';
import type { Backend } from '../reference/backend.ts';
import { upstreamBackend } from '../reference/backends/upstream-backend.ts';
import type { ReferenceSettings } from '../reference/context.ts';
import { PARSED_DIALECTS } from '../reference/parse/create-turn-parser.ts';
import { startReferenceServer } from '../reference/start-reference-server.ts';
import type { LogRecord } from '../reference/turn/log-record.ts';
import { unknownName } from '../support/did-you-mean.ts';
import { CallproofError, messageOf } from '../support/errors.ts';
import { readChatTemplate } from '../support/files.ts';
import { keysInUrl, redact } from '../support/secrets.ts';
import { printable } from '../support/text.ts';
import { apiBase, otherBaseHint } from '../wire/api-base.ts';
import { checkPort, NUMBER, SERVER_OPTIONS, TEXT, upstreamUrl } from './flags.ts';
import { printError, printOut } from './process.ts';

interface ServeArguments {
  port: number;
  host?: string;
  dialect: string;
  upstream?: string;
  gguf?: string;
  'context-size'?: number;
  'chat-template'?: string;
  'reasoning-open'?: boolean;
  healing?: boolean;
  log?: string;
  fault?: string;
}

export function builder(yargs: Argv): Argv {
  return yargs
    .options({
      upstream: {
        ...TEXT,
        describe: 'API base of the model server. Its key: CALLPROOF_API_KEY',
      },
      gguf: { ...TEXT, conflicts: 'upstream', describe: 'A model to run here. Needs node-llama-cpp' },
      dialect: {
        ...TEXT,
        default: 'auto',
        describe: "The model's markup. auto goes by model id and chat template",
      },
      ...SERVER_OPTIONS,
      'chat-template': {
        ...TEXT,
        describe: 'File with the Jinja template that the upstream renders, or that --gguf is to use',
      },
      'reasoning-open': {
        type: 'boolean',
        conflicts: 'gguf',
        describe: "The upstream's prompt already opens the reasoning block",
      },
      'context-size': {
        ...NUMBER,
        conflicts: 'upstream',
        describe: 'Tokens of prompt and answer for --gguf',
        defaultDescription: 'what fits, up to 32768',
      },
      healing: {
        type: 'boolean',
        describe: '--no-healing, or CALLPROOF_NO_HEALING=1, leaves call markup as text',
      },
      log: { ...TEXT, describe: 'File to which a JSON line is added for each reply' },
    })
    .example(
      '$0 serve --port 8081 --dialect hermes --upstream http://127.0.0.1:8080/v1',
      'Turn markup into calls',
    )
    .example('$0 serve --port 8081 --gguf model.gguf', 'Run a model with its own chat template')
    .example(
      '$0 serve --upstream http://127.0.0.1:8080/v1 --fault finish/present',
      'Test a client against a bug',
    );
}

const MIN_CONTEXT_SIZE = 256;

interface Source extends Pick<ReferenceSettings, 'backend' | 'chatTemplate'> {
  close?(): Promise<void>;
}

export async function handler(args: ServeArguments): Promise<void> {
  checkArguments(args);
  const log = args.log === undefined ? undefined : openLog(args.log);
  const { close, ...source } = await openSource(args);
  try {
    const server = await startReferenceServer({
      ...source,
      dialect: args.dialect,
      port: args.port,
      host: args.host || undefined,
      fault: args.fault,
      healing: args.healing !== false && !/^(1|true|yes)$/i.test(process.env.CALLPROOF_NO_HEALING ?? ''),
      log,
      onError: warn,
    });
    const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
    printOut(`Listening on ${server.url}\n`);
    await stopped;
    await server.close();
  } finally {
    await close?.();
  }
}

async function openSource(args: ServeArguments): Promise<Source> {
  const { upstream: url, gguf, 'chat-template': templateFile } = args;
  const chatTemplate = templateFile === undefined ? undefined : readChatTemplate(templateFile);
  if (url !== undefined) {
    checkUpstream(url);
    const base = apiBase(url);
    const backend = upstreamBackend({ url: base, apiKey: apiKey(), reasoningOpen: args['reasoning-open'] });
    return { backend: withPathAdvice(backend, base), chatTemplate };
  }
  if (!gguf) throw new CallproofError('usage', 'Name the model: --upstream URL or --gguf FILE.');
  const { openGgufBackend } = await import('../reference/backends/gguf/open-gguf-backend.ts');
  const backend = await openGgufBackend(gguf, { chatTemplate, contextSize: args['context-size'] });
  const { modelId, libraryVersion, device, contextSize } = backend;
  const loaded = `Loaded ${modelId} with node-llama-cpp ${libraryVersion} on ${device}, ${contextSize} tokens of context`;
  printError(`${printable(loaded)}\n`);
  return { backend, close: backend.close };
}

/** The client gets the upstream's 404, but it is the operator who can mend the path. */
function withPathAdvice(backend: Backend, base: string): Backend {
  return {
    ...backend,
    async generate(request, signal) {
      try {
        return await backend.generate(request, signal);
      } catch (error) {
        const hint = error instanceof ApiError && otherBaseHint(base, error.status, '--upstream');
        if (hint) warn(`The upstream answered ${error.status}.${hint}`);
        throw error;
      }
    },
  };
}

function checkArguments({ port, dialect, 'context-size': contextSize }: ServeArguments): void {
  checkPort(port);
  const dialects = ['auto', ...PARSED_DIALECTS];
  if (!dialects.includes(dialect)) throw unknownName('dialect', dialect, dialects);
  if (contextSize !== undefined && !(Number.isSafeInteger(contextSize) && contextSize >= MIN_CONTEXT_SIZE)) {
    throw new CallproofError('usage', `--context-size must be a whole number, ${MIN_CONTEXT_SIZE} or more.`);
  }
}

function checkUpstream(upstream: string): void {
  const url = upstreamUrl(upstream);
  if (url.username || url.password) {
    throw new CallproofError('usage', 'Take the credentials out of --upstream, and set CALLPROOF_API_KEY.');
  }
}

function apiKey(): string | undefined {
  return process.env.CALLPROOF_API_KEY?.trim() || undefined;
}

function withoutKey(text: string): string {
  return redact(text, [apiKey(), ...process.argv.flatMap(keysInUrl)]);
}

function warn(error: unknown): void {
  const cause = error instanceof Error && error.cause ? ` (${messageOf(error.cause)})` : '';
  printError(`callproof: ${printable(withoutKey(messageOf(error) + cause))}\n`);
}

function openLog(path: string): (record: LogRecord) => void {
  try {
    appendFileSync(path, '');
  } catch (error) {
    throw new CallproofError(
      'file',
      `Cannot write the log (${messageOf(error)}). Pick another path for --log.`,
    );
  }
  return (record) => {
    const line = JSON.stringify(record, (_name, value) =>
      typeof value === 'string' ? withoutKey(value) : value,
    );
    try {
      appendFileSync(path, `${line}\n`);
    } catch (error) {
      warn(error);
    }
  };
}
