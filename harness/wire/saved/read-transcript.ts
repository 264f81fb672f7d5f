import { CallproofError, messageOf } from '../../support/errors.ts';
import { readBytes, readText, withoutByteOrderMark } from '../../support/files.ts';
import { asObject, isObject, type JsonObject, parseJson } from '../../support/json.ts';
import { excerpt } from '../../support/text.ts';
import { API_NAMES, APIS, type ApiName, apiOfRequest, DEFAULT_API } from '../apis.ts';
import { exceededLimit } from '../decode-body.ts';
import type { Exchange } from '../exchange.ts';
import { failureIn } from '../failure.ts';
import { type Reply, readReply } from '../read-reply.ts';
import { readWireCase, type WireCase } from './read-wire-case.ts';

const MAX_BYTES = 128 * 2 ** 20;

export interface Transcript {
  exchange: Exchange;
  generation?: WireCase['generation'];
  /** How many lines of the file come before the body. */
  lineOffset: number;
}

/** Reads a saved response or a wire case. A file that is neither is refused. */
export function readTranscript(path: string, requestPath?: string): Transcript {
  const bytes = withoutByteOrderMark(readBytes(path, MAX_BYTES));
  const excess = exceededLimit(bytes);
  if (excess !== undefined) throw new CallproofError('file', `${path}: ${excess}`);
  const wireCase = isWireCase(bytes) ? readWireCase(path).value : undefined;
  const { headLines, ...message } = splitHttpHead(wireCase ? Buffer.from(wireCase.response) : bytes);
  const request = requestPath === undefined ? wireCase?.request : readRequestFile(requestPath);

  const reply = readReply(message);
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
    lineOffset: headLines + (wireCase ? linesThroughResponseKey(bytes.toString()) : 0),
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
