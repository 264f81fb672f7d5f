import { CallproofError, messageOf } from '../../support/errors.ts';
import { readBytes, readText, withoutByteOrderMark } from '../../support/files.ts';
import { asObject, isObject, type JsonObject, parseJson } from '../../support/json.ts';
import { excerpt } from '../../support/text.ts';
import type { ApiName } from '../apis.ts';
import type { Exchange } from '../exchange.ts';
import { type Reply, readReply } from '../read-reply.ts';
import { exceededLimit } from '../response-limits.ts';
import { readWireCase, type WireCase } from './read-wire-case.ts';
import { recogniseApi } from './recognise-api.ts';
import { splitHttpHead } from './split-http-head.ts';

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
  const spoken = recogniseApi(reply) ?? (message.status === undefined ? undefined : 'either');
  if (!spoken) throw new CallproofError('file', `${path}${faultyLine(reply)}: ${whyNoResponse(reply)}`);
  const asked = request && apiOfRequest(request);
  if (asked && spoken !== 'either' && asked !== spoken) {
    const advice =
      'One is for Chat Completions and the other for Responses. Give the request that it answers.';
    throw new CallproofError(
      'file',
      `${path}: the response and the request do not belong together. ${advice}`,
    );
  }
  const api = spoken === 'either' ? (asked ?? 'chat') : spoken;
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
  const request = parseJson(readText(path, MAX_BYTES));
  if (!isObject(request) || 'choices' in request || request.object === 'response') {
    throw new CallproofError(
      'file',
      `${path}: not a request. --request takes the JSON object that was sent.`,
    );
  }
  return request;
}

function apiOfRequest(request: JsonObject): ApiName | undefined {
  if ('messages' in request) return 'chat';
  return 'input' in request ? 'responses' : undefined;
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
  return `not a Chat Completions or Responses reply; it begins ${excerpt(text, 40)}. ${advice}`;
}
