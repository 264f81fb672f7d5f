import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { isatty } from 'node:tty';
import colours from 'picocolors';
import type { Argv } from 'yargs';
import { type Dialect, loadDialects } from '../corpus/dialect.ts';
import { recordText } from '../record/draft-case.ts';
import { startProxy } from '../record/proxy/start-proxy.ts';
import { recordExchange } from '../record/record-exchange.ts';
import { startRecorder } from '../record/recorder.ts';
import type { Recording, RecordSettings } from '../record/recording.ts';
import { counted } from '../report/wording.ts';
import { MAX_DATA_FILE_BYTES } from '../support/data-file.ts';
import { unknownName } from '../support/did-you-mean.ts';
import { CallproofError, cannotWrite } from '../support/errors.ts';
import { readText } from '../support/files.ts';
import { printable, shellQuote } from '../support/text.ts';
import { readRequestFile, readTranscript } from '../wire/saved/read-transcript.ts';
import { checkPort, NUMBER, TEXT, upstreamUrl } from './flags.ts';
import { EXIT_CODES, printError, printOut, stopSignal } from './process.ts';

interface RecordArguments {
  upstream?: string;
  port?: number;
  all?: boolean;
  'raw-completion'?: boolean;
  response?: string;
  text?: string;
  request?: string;
  dialect?: string;
  'keep-prompts'?: boolean;
  out: string;
}

const PROXY = 'As a proxy:';
const FILE = 'From a file:';
const CASES = 'Cases:';

export function builder(yargs: Argv): Argv {
  return yargs
    .options({
      upstream: {
        ...TEXT,
        group: PROXY,
        describe: "Your server's API base, such as http://127.0.0.1:8080/v1",
      },
      port: {
        ...NUMBER,
        group: PROXY,
        defaultDescription: 'a free one',
        describe: 'The port to listen on, at 127.0.0.1',
      },
      all: { type: 'boolean', group: PROXY, describe: 'Save exchanges that break no rule too' },
      'raw-completion': {
        type: 'boolean',
        group: PROXY,
        describe: 'Send llama-server the prompt of each saved exchange again, to get the raw emission',
      },
      response: { ...TEXT, group: FILE, describe: 'A saved SSE or JSON body of any API' },
      text: {
        ...TEXT,
        nargs: 1,
        group: FILE,
        describe: 'A file with what the model wrote, or - for standard input',
      },
      request: { ...TEXT, group: FILE, describe: 'The JSON request that it answers' },
      dialect: { ...TEXT, group: CASES, defaultDescription: 'detected', describe: "The model's markup" },
      'keep-prompts': {
        type: 'boolean',
        group: CASES,
        describe: 'Save messages and tool descriptions too',
      },
      out: { ...TEXT, group: CASES, default: 'callproof-cases', describe: 'The folder for the cases' },
    })
    .conflicts({
      upstream: ['response', 'text', 'request'],
      text: 'response',
    })
    .implies({ port: 'upstream', 'raw-completion': 'upstream' })
    .example(
      '$0 record --upstream http://127.0.0.1:8080/v1 --port 8081',
      'Then point your client at port 8081',
    )
    .example('$0 record --response reply.sse --request request.json', 'Make a case of a saved reply')
    .example('$0 record --text -', 'Paste what the model wrote, then press Ctrl-D');
}

export async function handler(args: RecordArguments): Promise<void> {
  const { upstream, response, text, dialect, out } = args;
  const file = response ?? text;
  if (upstream === undefined && file === undefined) {
    throw new CallproofError(
      'usage',
      'Give --upstream URL to run as a proxy, or --response FILE or --text FILE.',
    );
  }
  try {
    mkdirSync(out, { recursive: true });
  } catch (error) {
    throw cannotWrite(out, error);
  }
  const dialects = loadDialects(out);
  if (dialect !== undefined && !dialects.has(dialect)) {
    throw unknownName('dialect', dialect, dialects.keys());
  }
  const settings: RecordSettings = {
    out,
    dialect,
    all: args.all === true || file !== undefined,
    keepPrompts: args['keep-prompts'] === true,
    secrets: [process.env.CALLPROOF_API_KEY?.trim() ?? ''],
  };
  if (file === undefined) return recordUntilStopped(args, settings);

  const recording = await recordFile(file, args, dialects, settings);
  if (!recording.wireCase && !recording.draftCase) {
    printError(describeRecording(file, recording));
    process.exitCode = EXIT_CODES.inconclusive;
    return;
  }
  printOut(describeRecording(file, recording) + nextSteps([recording], settings));
}

async function recordFile(
  file: string,
  { response, request }: RecordArguments,
  dialects: ReadonlyMap<string, Dialect>,
  settings: RecordSettings,
): Promise<Recording> {
  if (response !== undefined) {
    const { exchange } = readTranscript(file, request);
    return recordExchange({ exchange, cutByClient: false, secrets: [] }, dialects, settings);
  }
  const sent = request === undefined ? undefined : readRequestFile(request);
  if (file === '-' && isatty(0)) printError('Paste the text, then press Enter and Ctrl-D.\n');
  const text = readText(file, MAX_DATA_FILE_BYTES);
  if (text.trim() === '') throw new CallproofError('file', `${file}: there is no text in it.`);
  if (/^data: ?\{|^HTTP\/\d|"choices": ?\[/m.test(text) && /^\s*(data:|event:|:|HTTP\/|\{)/.test(text)) {
    throw new CallproofError('usage', `${file}: this is a server's response. Give it to --response.`);
  }
  return recordText(text, sent, dialects, settings);
}

async function recordUntilStopped(args: RecordArguments, settings: RecordSettings): Promise<void> {
  const upstream = upstreamOf(args);
  const stop = stopSignal();
  const recorder = startRecorder({
    ...settings,
    rawCompletionFrom: args['raw-completion'] ? upstream.origin : undefined,
  });
  const tally = { exchanges: 0, saved: 0 };
  const latest: Partial<Record<'wireCase' | 'draftCase', Recording>> = {};

  function report(label: string, recording: Recording): void {
    if (recording.wireCase || recording.draftCase) tally.saved++;
    if (recording.wireCase) latest.wireCase = recording;
    if (recording.draftCase) latest.draftCase = recording;
    printOut(describeRecording(`#${++tally.exchanges} ${label}`, recording));
  }

  try {
    const proxy = await startProxy({
      upstream,
      port: args.port,
      onCapture: async (capture) =>
        report(`${capture.api} ${capture.status}`, await recorder.record(capture)),
      onMiss: (api, reason) => report(api, { masked: [], remarks: [`${reason}.`] }),
    });
    printOut(
      `Listening on ${proxy.url}\nPoint your client there. Ctrl-C stops. Prompts are ${settings.keepPrompts ? 'saved' : 'dropped'} and ` +
        'what looks like personal data is masked, but read each file before you share it.\n',
    );
    if (!stop.aborted) await once(stop, 'abort');
    recorder.hurry();
    await proxy.close();
  } finally {
    await recorder.close();
  }
  const summary = `\nSaved ${tally.saved} of ${counted(tally.exchanges, 'exchange')}.\n`;
  printOut(summary + nextSteps(Object.values(latest), settings));
}

function upstreamOf({ upstream = '', port = 0 }: RecordArguments): URL {
  checkPort(port);
  const url = upstreamUrl(upstream);
  if (url.username || url.password || url.search) {
    throw new CallproofError(
      'usage',
      'Take the credentials or query out of --upstream. What your client sends is passed on.',
    );
  }
  if (['127.0.0.1', 'localhost'].includes(url.hostname) && port > 0 && url.port === String(port)) {
    throw new CallproofError('usage', "--port is the upstream's own. The proxy needs another.");
  }
  return url;
}

function describeRecording(label: string, recording: Recording): string {
  const { findings, wireCase, draftCase, masked, remarks } = recording;
  const standing = findings ? (findings.length > 0 ? '' : ' no rule broken') : draftCase ? '' : ' not judged';
  const broken = (findings ?? []).map(({ rule, severity, message }) => {
    const paint = severity === 'error' ? colours.red : colours.yellow;
    return `${paint(severity)} ${colours.bold(rule)}: ${printable(message)}`;
  });
  const facts = [
    ...(wireCase ? [`Wire case: ${wireCase}`] : []),
    ...(draftCase ? [`Draft case: ${draftCase}`] : []),
    ...(masked.length > 0 ? [`Masked: ${masked.join(', ')}`] : []),
    ...remarks,
  ];
  return `${[`${printable(label)}:${standing}`, ...broken, ...facts.map(printable)].join('\n  ')}\n`;
}

function nextSteps(recordings: readonly Recording[], { out }: RecordSettings): string {
  if (recordings.length === 0) return '';
  const hasDraft = recordings.some(({ draftCase }) => draftCase);
  const steps = [
    'Read the files before you share them. Masking finds only e-mail addresses, home paths and well-known tokens.',
    hasDraft
      ? 'In a draft case, correct "expect" and delete the line "draft". Until then runs skip it.'
      : 'No raw emission was seen, so nothing can be replayed. Logprobs, --raw-completion or --text would give one.',
    `Then: npx --no-install callproof validate ${shellQuote(out)}`,
  ];
  return `\n${printable(steps.join('\n'))}\n`;
}
