import type { Exchange } from '../exchange.ts';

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
