import type { IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import { CallproofError, messageOf } from '../../support/errors.ts';
import { excerpt } from '../../support/text.ts';
import type { ApiName } from '../../wire/apis.ts';
import { DECODERS } from '../../wire/decode-body.ts';

interface CapturedBody {
  bytes: Uint8Array;
  /** Its `content-encoding`. */
  encoding?: string;
}

/** One exchange as it went through the proxy. It crosses to another thread, so it is plain data. */
export interface Capture {
  api: ApiName;
  /** The path of the API base, such as `/v1`. */
  basePath: string;
  request: CapturedBody;
  /** The keys that the request carried, so that they can be masked wherever else they show. */
  secrets: string[];
  bearer?: string;
  status: number;
  contentType?: string;
  response: CapturedBody;
  /** `reset`: the server broke off. `hung-up`: the client did. */
  ending: 'complete' | 'reset' | 'hung-up';
}

export function decodeBody({ bytes, encoding = '' }: CapturedBody): Buffer {
  const names = encoding.toLowerCase().match(/[^\s,]+/g) ?? [];
  return names.reduceRight<Buffer>(
    (body, name) => {
      const decode = DECODERS.get(name);
      if (!decode) throw new CallproofError('setup', `the encoding ${excerpt(name, 20)} cannot be read`);
      try {
        return decode(body);
      } catch (error) {
        throw new CallproofError('setup', `the compressed body cannot be read (${messageOf(error)})`);
      }
    },
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
  );
}

const HOLDS_A_SECRET = /authorization|key|token|secret|cookie|password/i;

/** The credentials in a request's headers and query. */
export function secretsOf({ headers, url = '' }: IncomingMessage): string[] {
  const query = new URLSearchParams(url.split('?')[1]);
  return [...Object.entries(headers), ...query]
    .filter(([name]) => HOLDS_A_SECRET.test(name))
    .flatMap(([name, value = '']) =>
      name === 'cookie'
        ? String(value).split(/(?:^|;)[^=;]*=/)
        : String(value).replace(/^(Bearer|Basic|Token) +/i, ''),
    )
    .filter(Boolean);
}

/** The bytes that all exchanges together may still keep in memory. */
interface Budget {
  free: number;
}

/** Keeps copies of what streams carry, without ever holding them up. Over budget, it lets go of everything. */
export class Tap {
  overflowed = false;
  readonly #budget: Budget;
  readonly #copies = new Map<Readable, Buffer[]>();
  #cost = 0;
  #released = false;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  watch(stream: Readable): void {
    this.#copies.set(stream, []);
    stream.on('data', (block: Buffer) => this.#keep(stream, block));
  }

  bytesOf(stream: Readable): Buffer {
    return Buffer.concat(this.#copies.get(stream) ?? []);
  }

  release(): void {
    this.#released = true;
    this.#budget.free += this.#cost;
    this.#cost = 0;
    this.#copies.clear();
  }

  #keep(stream: Readable, block: Buffer): void {
    if (this.#released) return;
    // A block costs memory of its own, which matters when a body comes a byte at a time.
    const cost = Math.max(block.length, 128);
    if (cost > this.#budget.free) {
      this.overflowed = true;
      this.release();
      return;
    }
    this.#budget.free -= cost;
    this.#cost += cost;
    this.#copies.get(stream)?.push(block);
  }
}
