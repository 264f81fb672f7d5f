import { CallproofError } from '../../support/errors.ts';
import { excerpt } from '../../support/text.ts';
import { DONE, type Reply } from '../read-reply.ts';

/** A response as the server sent it, taken from a file that may also hold what a logger or curl wrote. */
export interface Unlogged {
  bytes: Buffer;
  /** For each of its lines, the line of the file. Absent when nothing was taken out. */
  lines?: number[];
}

const TIME = String.raw`(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?|1\d{9}\.\d+`;
const STAMP = new RegExp(String.raw`^(?:\[(?:${TIME})\]|${TIME})(?:[ \t]|$)`, 'm');
const VERBOSE = /^(?:< HTTP\/\d|> [A-Z]+ \S+ HTTP\/\d)/m;
const CURL_LINE = /^(?:[*>](?: |$)|[{}] \[\d+ bytes data\]|Note: )/;
// A body that ends in no line break has curl's next remark on its last line.
const CURL_FAREWELL = /(?<=\})\* (?:Connection #\d+ to [^"]*|Closing connection[^"]*)$/;
const METER = '% Total    % Received';
const STATUS_LINE = /^HTTP\/[\d.]+ \d{3}\b/m;
const PAYLOAD_LINE = /^(?:data:|event:|[ \t]*\{)/m;
const STREAM_LINE = /^(?:(?:data|event|id|retry|error)?:|\{)/;
const BURIED = /data: ?(?:\{|\[DONE)|event: ?[\w.]+$|"choices"|"type": ?"response\.|HTTP\/[\d.]+ \d{3}\b/;
const ADVICE = 'Save the response alone, for example with curl -isN and no 2>&1.';

/** Takes out the times that begin lines, what `curl -v` adds, and any title above the status line. */
export function withoutLogging(bytes: Buffer, path: string): Unlogged {
  // In Latin-1 a character is a byte, so whatever is kept stays exactly as it was.
  const text = bytes.toString('latin1');
  const meter = new RegExp(`^ *${METER}`, 'm').exec(text);
  if (meter) {
    const line = text.slice(0, meter.index).split('\n').length;
    throw new CallproofError('file', `${path}:${line}: curl's progress meter is mixed in. ${ADVICE}`);
  }
  const status = text.search(STATUS_LINE);
  const above = text.slice(0, Math.max(status, 0));
  const hasTitle = above.trim() !== '' && !PAYLOAD_LINE.test(above) && !BURIED.test(above);
  if (!hasTitle && !STAMP.test(text) && !VERBOSE.test(text)) return { bytes };

  const plain = text.replace(new RegExp(STAMP, 'gm'), '');
  const isVerbose = VERBOSE.test(plain);
  // With both -v and -i, the headers are there twice.
  const hasOwnHead = STATUS_LINE.test(plain);
  const kept: string[] = [];
  const lines: number[] = [];
  let number = 0;
  let hasBegun = !isVerbose && !hasTitle;
  for (const [, whole = ''] of plain.matchAll(/([^\r\n]*)(?:\r{0,2}\n|\r|$)/g)) {
    number++;
    const isEchoed = isVerbose && /^<(?: |$)/.test(whole);
    if ((isVerbose && CURL_LINE.test(whole)) || (isEchoed && hasOwnHead)) continue;
    const line = isEchoed ? whole.slice(2) : isVerbose ? whole.replace(CURL_FAREWELL, '') : whole;
    hasBegun ||= STATUS_LINE.test(line) || PAYLOAD_LINE.test(line);
    if (!hasBegun || (line === '' && kept.at(-1) === '' && kept.at(-2) === '')) continue;
    kept.push(line);
    lines.push(number);
  }
  return { bytes: Buffer.from(kept.join('\n'), 'latin1'), lines };
}

/**
 * Refuses a stream in which an event is buried under other text, where it would go unjudged. In a log, broken framing
 * is refused too, since the logger may have broken it. `placeOf` names a line of the body.
 */
export function checkNothingIsBuried(reply: Reply, isLog: boolean, placeOf: (line: number) => string): void {
  if (reply.form === 'json') return;
  const refuse = (line: number, problem: string): never => {
    throw new CallproofError('file', `${placeOf(line)}: ${problem}. ${ADVICE}`);
  };
  for (const event of reply.events) {
    if (reply.form === 'other' && /^\s*[[{]\s*["{]/.test(event.text)) return;
    for (const [index, line] of event.text.split('\n').entries()) {
      if (STREAM_LINE.test(line) || !BURIED.test(line)) continue;
      refuse(event.line + index, `other text stands before a part of the response: ${excerpt(line, 60)}`);
    }
    const isBroken = event.data !== undefined && event.data.trim() !== DONE && event.json === undefined;
    const runsOn = !event.terminated && event !== reply.events.at(-1);
    if (isLog && reply.form === 'stream' && (isBroken || runsOn)) {
      refuse(
        event.line,
        'this event is broken, and a log cannot show whether the server or the logger broke it',
      );
    }
  }
}
