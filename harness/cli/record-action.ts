import { isUtf8 } from 'node:buffer';
import { mkdirSync } from 'node:fs';
import type { Dialect } from '../corpus/dialect.ts';
import { loadDialects } from '../corpus/load-dialects.ts';
import { recordExchange } from '../record/record-exchange.ts';
import { recordText } from '../record/record-text.ts';
import type { Recording, RecordSettings } from '../record/recording.ts';
import { MAX_DATA_FILE_BYTES } from '../support/data-file.ts';
import { unknownName } from '../support/did-you-mean.ts';
import { CallproofError, cannotWrite } from '../support/errors.ts';
import { readFileAsUtf8, toUtf8 } from '../support/files.ts';
import { readRequestFile, readTranscript } from '../wire/saved/read-transcript.ts';
import { EXIT_CODES } from './exit-codes.ts';
import type { RecordArguments } from './record.ts';
import { describeRecording, nextSteps } from './record-output.ts';
import { recordUntilStopped } from './record-until-stopped.ts';

export async function recordAction(args: RecordArguments): Promise<void> {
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
    process.stderr.write(describeRecording(file, recording));
    process.exitCode = EXIT_CODES.inconclusive;
    return;
  }
  process.stdout.write(describeRecording(file, recording) + nextSteps([recording], settings));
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
  const bytes = file === '-' ? await readStandardInput() : readFileAsUtf8(file, MAX_DATA_FILE_BYTES);
  const text = bytes.toString();
  if (!isUtf8(bytes)) throw new CallproofError('file', `${file}: not valid UTF-8. Save the text as UTF-8.`);
  if (text.trim() === '') throw new CallproofError('file', `${file}: there is no text in it.`);
  if (/^data: ?\{|^HTTP\/\d|"choices": ?\[/m.test(text) && /^\s*(data:|event:|:|HTTP\/|\{)/.test(text)) {
    throw new CallproofError('usage', `${file}: this is a server's response. Give it to --response.`);
  }
  return recordText(text, sent, dialects, settings);
}

async function readStandardInput(): Promise<Buffer> {
  if (process.stdin.isTTY) process.stderr.write('Paste the text, then press Enter and Ctrl-D.\n');
  const blocks: Buffer[] = [];
  let size = 0;
  for await (const block of process.stdin as AsyncIterable<Buffer>) {
    size += block.length;
    if (size > MAX_DATA_FILE_BYTES) {
      throw new CallproofError('file', `The text is over the limit of ${MAX_DATA_FILE_BYTES / 2 ** 20} MiB.`);
    }
    blocks.push(block);
  }
  return toUtf8(Buffer.concat(blocks));
}
