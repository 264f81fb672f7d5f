import { CallproofError, FileProblems, messageOf } from '../../support/errors.ts';
import { readBytes, readText, tooLarge, withoutByteOrderMark } from '../../support/files.ts';
import { asObject, isObject, type JsonObject, parseJson } from '../../support/json.ts';
import { excerpt } from '../../support/text.ts';
import { API_NAMES, APIS, type ApiName, apiOfRequest, DEFAULT_API } from '../apis.ts';
import { exceededLimit } from '../decode-body.ts';
import type { Exchange } from '../exchange.ts';
import { failureIn, isSuccess } from '../failure.ts';
import { type Reply, readReply } from '../read-reply.ts';
import { readHar } from './read-har.ts';
import { checkNothingIsBuried, type Unlogged, withoutLogging } from './read-log.ts';
import { readWireCase, type WireCase } from './read-wire-case.ts';

const MAX_BYTES = 128 * 2 ** 20;

export interface Transcript {
  exchange: Exchange;
  generation?: WireCase['generation'];
  /** The line of the file on which a line of the body stands. In an archive, the line of the body itself. */
  lineInFile(line: number): number;
  /** Which entry of an archive it is, from 1. */
  entry?: number;
}

export interface Transcripts {
  transcripts: Transcript[];
  /** A message for each entry of an archive that cannot be judged. */
  unreadable: string[];
}

/** Reads a saved response, a wire case or an HTTP archive. The path `-` is standard input. */
export function readTranscripts(path: string, requestPath?: string): Transcripts {
  const bytes = readBytes(path, MAX_BYTES);
  return transcriptsIn(bytes, path, requestPath === undefined ? undefined : readRequestFile(requestPath));
}

/** The same for bytes at hand. `path` is what messages call them. */
export function transcriptsIn(saved: Buffer, path: string, request?: JsonObject): Transcripts {
  if (saved.length > MAX_BYTES) throw tooLarge(path, MAX_BYTES);
  const bytes = withoutByteOrderMark(saved);
  checkLimits(bytes, path);
  const archive = readHar(bytes);
  if (!archive) return { transcripts: [transcriptOf(bytes, path, request)], unreadable: [] };
  if (request) {
    throw new CallproofError('usage', `${path} is an archive, which holds its own requests. Drop --request.`);
  }
  if (archive.length === 0) {
    const paths = API_NAMES.map((name) => APIS[name].path).join(' or ');
    throw new CallproofError('file', `${path}: the archive has no POST to ${paths}.`);
  }
  const transcripts = archive.flatMap(({ entry, exchange }) => {
    if (exchange) checkLimits(exchange.body, `${path}#${entry}`);
    return exchange ? { exchange, entry, lineInFile: (line: number) => line } : [];
  });
  const unreadable = archive.flatMap(({ entry, exchange }) =>
    exchange ? [] : `${path}#${entry}: the archive lacks this response's body. Save it with its content.`,
  );
  if (transcripts.length === 0) throw new FileProblems(unreadable);
  return { transcripts, unreadable };
}

/** The same, where only one response will do. */
export function readTranscript(path: string, requestPath?: string): Transcript {
  const { transcripts, unreadable } = readTranscripts(path, requestPath);
  const count = transcripts.length + unreadable.length;
  if (count > 1) throw new CallproofError('file', `${path}: it holds ${count} responses. Save just one.`);
  return transcripts[0] as Transcript;
}

function checkLimits(bytes: Buffer, place: string): void {
  const excess = exceededLimit(bytes);
  if (excess !== undefined) throw new CallproofError('file', `${place}: ${excess}`);
}

function transcriptOf(bytes: Buffer, path: string, given?: JsonObject): Transcript {
  const wireCase = isWireCase(bytes) ? readWireCase(path, bytes).value : undefined;
  const sent: Unlogged = wireCase ? { bytes: Buffer.from(wireCase.response) } : withoutLogging(bytes, path);
  const { headLines, ...message } = splitHttpHead(sent.bytes);
  const request = given ?? wireCase?.request;
  const above = headLines + (wireCase ? linesThroughResponseKey(bytes.toString()) : 0);
  const lineInFile = (line: number): number => sent.lines?.[line + above - 1] ?? line + above;

  const reply = readReply(message);
  // A wire case holds the server's bytes alone, and an error page may quote anything.
  if (!wireCase && isSuccess(message.status ?? 200)) {
    checkNothingIsBuried(reply, sent.lines !== undefined, (line) => `${path}:${lineInFile(line)}`);
  }
  const spoken = spokenIn(reply);
  if (!spoken && message.status === undefined && !isBrokenReply(reply)) {
    throw new CallproofError('file', `${path}${faultyLine(reply)}: ${whyNoResponse(reply)}`);
  }
  const asked = request && apiOfRequest(request);
  if (request && asked && spoken && !APIS[spoken].recognisesRequest(request)) {
    const advice = `It speaks ${APIS[spoken].title}, and the request ${APIS[asked].title}. Give the request that it answers.`;
    throw new CallproofError(
      'file',
      `${path}: the response and the request do not belong together. ${advice}`,
    );
  }
  const api = spoken ?? apiOfRequest(request, reply) ?? DEFAULT_API;
  return {
    exchange: { api, request, ...message, ending: 'saved' },
    generation: wireCase?.generation,
    lineInFile,
  };
}

export function isWireCase(bytes: Buffer): boolean {
  if (bytes.includes('"breaks"') && 'breaks' in asObject(parseJson(bytes.toString()))) return true;
  const text = bytes.toString('latin1');
  return /^response:/m.test(text) && /^(title|breaks):/m.test(text) && !/^data:/m.test(text);
}

function linesThroughResponseKey(text: string): number {
  return text.split('\n').findIndex((line) => line.startsWith('response:')) + 1;
}

export function readRequestFile(path: string): JsonObject {
  const text = readText(path, MAX_BYTES);
  const request = parseJson(text);
  if (!isObject(request) || spokenIn(readReply({ body: Buffer.from(text) }))) {
    throw new CallproofError(
      'file',
      `${path}: not a request. --request takes the JSON object that was sent.`,
    );
  }
  return request;
}

function spokenIn(reply: Reply): ApiName | undefined {
  return API_NAMES.find((name) => APIS[name].recognisesReply(reply) === true);
}

/** An error or a broken stream, which could be of any API. */
function isBrokenReply({ form, events }: Reply): boolean {
  return events.some(
    (event) =>
      failureIn(event) ||
      isObject(asObject(event.json).usage) ||
      (form === 'stream' && event.data !== undefined && !event.carrier),
  );
}

/** Such as `:7`, where a body that is meant as JSON has a fault that the parser can place. */
function faultyLine({ form, events }: Reply): string {
  const text = events[0]?.text ?? '';
  try {
    if (form === 'other' && /^\s*[[{]/.test(text)) JSON.parse(text);
  } catch (error) {
    const position = / at position (\d+)/.exec(messageOf(error))?.[1];
    if (position !== undefined) return `:${text.slice(0, Number(position)).split('\n').length}`;
  }
  return '';
}

function whyNoResponse({ form, events }: Reply): string {
  const text = events[0]?.text.trim() ?? '';
  const advice = 'Save the body as the server sent it, for example with curl -iN.';
  if (text === '') return `the file is empty. ${advice}`;
  if (text.includes('\0')) return 'not valid UTF-8 text. Save the file as UTF-8.';
  if (form === 'other' && /^[[{]/.test(text)) return `not valid JSON; it may be cut off. ${advice}`;
  if (apiOfRequest(asObject(events[0]?.json)))
    return 'this is a request. Give the response, and this file to --request.';
  const titles = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    API_NAMES.map((name) => APIS[name].title),
  );
  return `not a ${titles} reply; it begins ${excerpt(text, 40)}. ${advice}`;
}

const MAX_HEAD_BYTES = 64 * 1024;
const STATUS_LINE = /^\s*HTTP\/[\d.]+ (\d{3})\b/;

type Message = Pick<Exchange, 'status' | 'headers' | 'body'>;

/** Takes off the headers that `curl -i` saves. After a `100 Continue` or a redirect, the last set counts. */
export function splitHttpHead(bytes: Buffer): Message & { headLines: number } {
  let message: Message = { body: bytes };
  let headLines = 0;
  for (;;) {
    const start = message.body.toString('latin1', 0, MAX_HEAD_BYTES);
    const statusLine = STATUS_LINE.exec(start);
    if (!statusLine) return { ...message, headLines };
    const blankLine = /\n\r*\n|\r\r(?!\n)|$/g;
    blankLine.lastIndex = statusLine[0].length;
    const end = blankLine.exec(start);
    const head = start.slice(0, (end?.index ?? 0) + (end?.[0].length ?? 0));
    const fields = [...head.matchAll(/^([\w-]+):(.*)$/gm)];
    message = {
      status: Number(statusLine[1]),
      headers: Object.fromEntries(
        fields.map(([, name = '', value = '']) => [name.toLowerCase(), value.trim()]),
      ),
      body: message.body.subarray(head.length),
    };
    headLines += head.split(/\r\n|\n|\r/).length - 1;
  }
}
